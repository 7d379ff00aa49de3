"""Bytes to values and back: the record, backups, sent games and spreadsheets."""
