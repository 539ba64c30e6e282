"""Whose a message is, and which of its lines are new."""
