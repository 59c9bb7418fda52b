"""What is told of stored games: each one's page, its races and clips, and the evening's scores."""
