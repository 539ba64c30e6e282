"""From bytes to text, and from text to keys and values with line numbers."""
