"""Everyone who has played, and renaming or merging them."""
