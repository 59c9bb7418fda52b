two-symbols = Tap two different symbols, each on a card that is outlined.
bare-card = That is bare card. Tap a symbol.
round-over = That round is over.
too-late = Too late: that round is over.
cards-moved = Too late: those cards have moved.
answer-hidden = The answer is hidden until the round is settled, or someone asks for it.
no-tongue = That round was not won with the tongue.
