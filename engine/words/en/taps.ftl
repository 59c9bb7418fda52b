two-symbols = Tap two different symbols, each on a card that is outlined.
bare-card = That is bare card. Tap a symbol.
