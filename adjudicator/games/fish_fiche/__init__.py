"""Fish & fiche: twelve fish on a board, and a sheet of twelve boxes to tick."""
