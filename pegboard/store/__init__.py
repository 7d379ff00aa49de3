"""Where games are kept: SQLite on a computer, IndexedDB in a browser."""
