"""Which lines of a reply are its writer's, and which are new. A reply comes by mail, or saved in a file."""
