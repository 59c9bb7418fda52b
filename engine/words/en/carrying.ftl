too-few-cards = { $game } needs at least { $cards } cards for { $players } players. Check the deck's size.

## Verdicts

place = { $player } has { $cards } left.
take = { $player } takes a card.
give = { $player } gives a card to { $target }.
give-stack = { $player } passes to { $target }.
keeps = { $player } keeps { $cards }.
right = Right, { $player }! Move the card.
not-the-middle = { $player }, that is the middle card. Put it back, and take one from round it.
the-covered-card = the one that it covered
the-middle-card = the middle one
shares = The card that { $player } played shares the { $symbol } with { $other }.
shares-marked = The card that { $player } played shares the marked symbol with { $other }.
shares-unseen = I could not see the match on the card that { $player } played. Lift it and look.
stands = { $player }'s card stands.
goes-back = { $player }, take that card back.
put-back = { $player }, put that card back.

## Questions, offers and events

whose-card = Whose card was that?
who-took = Who took that card?
who-got = Who was given that?
who-gave = Who gave that to { $target }?
unseen-round = I did not see the last round end, so I have guessed who kept its cards. Tap Counts to check.
more-than-counted = There are more cards than I counted on. Tap Counts to check.
which-box = I am counting on { $count } cards. Another box?
did-call = Did { $player } call that symbol?
it-stands = Yes, it stands
it-goes-back = No, it goes back
challenge = Challenge the last card of
it-was = It was { $player }
it-went-to = It went to { $player }
entry-placed = A card was placed
entry-taken = A card was taken
entry-given = A card was given
told-place = { $player } placed a card
told-take = { $player } took a card
told-give = { $player } gave to { $target }
told-middle = { $player } took the middle card
told-redealt = New cards were dealt
told-challenged = A card was challenged
told-stands = The card stands
told-goes-back = The card goes back

## Notes

in-place = Out, in place { $place }
holding = Holding { $cards }
has-head-start = Head start of { $cards }
round = Round { $round } of { $rounds }.
left-in-the-middle = { CAPITAL($cards) } left in the middle.
