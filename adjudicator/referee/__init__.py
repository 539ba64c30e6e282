"""What a GM does. The referee knows turns, orders and secrecy, and nothing of fish."""
