"""The first screen, and getting from it to the table."""
