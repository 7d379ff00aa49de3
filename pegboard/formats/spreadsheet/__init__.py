"""Results in rows and columns: the sheets that people keep, and our own."""
