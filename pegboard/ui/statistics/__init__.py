"""The rivalry in figures."""
