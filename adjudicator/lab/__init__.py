"""Many games at once: simulation, odds and the league."""
