"""Solo challenges: reading one, playing it, solving it and making a new one."""
