"""Players, results, matches, statistics and merging. Pure."""
