"""How mail comes and goes: IMAP, SMTP, the accounts for both, and mail saved in files."""
