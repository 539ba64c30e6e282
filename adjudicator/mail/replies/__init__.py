"""Whose a message is, and which of its texts to go by."""
