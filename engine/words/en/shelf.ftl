any-game = Any game
practice-cards = Your practice cards
that-file = That file
no-such-deck = There is no deck { $id }.
no-such-deleted-deck = There is no deleted deck { $id }.
cannot-delete = Only a deck that was taught or imported here can be deleted.
nothing-to-delete = That deck has learnt nothing, so there is nothing to delete.
cannot-change = Cannot change the decks in { $folder }: { $cause }.
built-in = A built-in deck cannot be changed.
gone = { $deck } has been deleted or moved. Bring it back, or choose another deck.

## What a game would go without

no-specials = No special symbol is marked, so the scores will leave specials out. Mark them under Decks.
counts-are-about = Its counts will be “about” until you confirm its copies under Decks.
no-emojis = It has no Emoji with weapons, so it cannot be played yet. Add cards under Decks.
