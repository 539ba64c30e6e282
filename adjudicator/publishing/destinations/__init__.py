"""The places that the site can be sent to: a git branch, an FTP server, a folder."""
