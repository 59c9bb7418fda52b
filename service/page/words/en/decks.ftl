### The shelf of decks.
