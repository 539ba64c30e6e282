"""One module a command. Each defines `command`, and imports what it needs inside it."""
