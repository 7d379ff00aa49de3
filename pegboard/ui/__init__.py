"""Flet. A screen draws a model and presses its keys, and decides nothing."""
