"""The coach on the screen: what to throw, and how a game turned."""
