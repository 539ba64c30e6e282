"""Play by mail. A message passes once through `transport`, `parsing`, `replies` and `handling`."""
