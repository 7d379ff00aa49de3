"""How to play, with examples that the rules themselves score."""
