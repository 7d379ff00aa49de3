"""Results as CSV: the sheets that people keep, and our own."""
