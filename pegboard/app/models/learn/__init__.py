"""The guide and the coach."""
