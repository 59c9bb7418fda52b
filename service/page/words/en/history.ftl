### Past games.
