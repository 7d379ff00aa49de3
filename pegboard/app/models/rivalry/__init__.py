"""Who leads whom: rivalries, standings, opening tallies and club cards."""
