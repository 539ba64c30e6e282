"""Speed, measured side by side with other packages. `python -m benchmarks` prints the table."""
