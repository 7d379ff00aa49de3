"""Counting from the cards: a hand, the play, and the calculator."""
