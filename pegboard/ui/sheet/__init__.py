"""The score sheet and its corrections."""
