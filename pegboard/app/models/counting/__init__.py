"""Counting from the cards: a hand in the show, a dispute in the play, the calculator."""
