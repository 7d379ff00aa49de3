"""The first screen: who plays, and by what rules."""
