### Setting a game up.
