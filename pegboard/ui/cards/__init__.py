"""Cards on the screen: drawing them, picking them, and showing what they count."""
