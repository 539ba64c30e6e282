"""Fish Race: teams of twelve fish race down a river and eat each other on the way."""
