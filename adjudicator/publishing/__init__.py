"""What follows from a change: the site, the reports, the outbox and the upload."""
