"""Play by mail: reading what arrives, answering it, IMAP and SMTP, and running a game by the clock."""
