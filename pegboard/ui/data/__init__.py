"""Backups and spreadsheets, out and in."""
