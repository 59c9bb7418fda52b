"""The live table: the one thread that owns it, what it is doing, and the game that is played on it."""
