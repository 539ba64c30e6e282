"""What an entry, orders or a request by mail changes, and the answer to each."""
