"""The game folder: its layout, its ledger, its lock, and changes that happen whole or not at all."""
