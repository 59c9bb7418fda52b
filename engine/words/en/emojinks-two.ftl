title = Emojinks, game two
tagline = Match the centre cards, and be first to run out.
counting = cards left
head-start = Fewer cards
how-deal = Deal the cards equally, face up, and set any left over aside. Each player lays one card in the centre.
how-play = All play at once. Name the symbol that your top card shares with a centre card, and put yours on it. Special symbols do nothing.
how-win = A card that was called wrongly goes back. The first player with no cards wins.
too-few-cards = { $game } needs two cards for each player. Check the deck's size.

## Verdicts

place = { $player } has { $cards } left.
shares = { $player }'s card shares the { $symbol } with the one that it covered.
shares-marked = { $player }'s card shares the marked symbol with the one that it covered.
shares-unseen = I could not see what { $player }'s card shares. Lift it and look.
stands = { $player }'s card stands.
goes-back = { $player }, take that card back.

## Questions, offers and events

whose-card = Whose card was that?
did-call = Did { $player } call that symbol?
it-stands = Yes, it stands
it-goes-back = No, it goes back
challenge = Challenge the last card of
entry-placed = A card was placed
told-place = { $player } placed a card
