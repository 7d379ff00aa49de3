"""`pegboard serve`."""
