"""The game in progress, and what people do to their history. No Flet."""
