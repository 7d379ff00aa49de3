"""The table: the scores, the news and the keys at each end."""
