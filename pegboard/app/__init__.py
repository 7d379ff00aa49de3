"""The commands that change anything, and a model for each screen. No Flet."""
