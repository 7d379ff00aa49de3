"""Games going to another player, and pictures for anyone."""
