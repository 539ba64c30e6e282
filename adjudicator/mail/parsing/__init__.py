"""From a message to its texts, and from those to lines with their quote depth. It knows no game."""
