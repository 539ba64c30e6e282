"""From a message to its texts. It knows no game."""
