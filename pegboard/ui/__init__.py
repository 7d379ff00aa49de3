"""The Flet screens. They hold no rules."""
