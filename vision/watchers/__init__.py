"""One watcher a game: it turns views of the table, and the state of the game, into events."""
