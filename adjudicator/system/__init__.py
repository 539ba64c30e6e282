"""The GM's computer: its shell, its folders, its passwords and certificates, and its scheduler."""
