"""Has the system run `tick`. One job serves all of a user's games, since they may share a mailbox."""
