## House rules

wrong-claim = Wrong claims
wrong-claim-help = What a wrong claim costs
wrong-claim-free = Nothing
wrong-claim-sit-out = Sit the round out
wrong-claim-return-card = Return a card
specials = Special symbols
specials-help = Whether special symbols do anything

## Verdicts

the-symbol = the { $symbol }
this-symbol = this symbol
match = Both cards show { $symbol }.
answer = It is { $symbol }.
guess = My best guess is { $symbol }.
tie = A tie. Both cards go under the draw pile.
right = Right!
take = { $player } takes the pair.
was-sitting-out = { $player } was sitting this round out: tap another name to pass it on.
special = It was the { $symbol }!
return-cards = Return { $shares } to the draw pile.
take-cards = Take { $shares }.
nothing-to-give = But nobody else has a card to give.
is-sitting-out = { $player } is sitting this round out.
wrong = Wrong, { $player }: that symbol is not on both cards.
keep-looking = Keep looking.
sit-out = Sit this round out.
return-a-card = Return a card to the draw pile.

## Questions and offers

who-took = Who took that pair?
who-took-earlier = Who took the pair before this one?
tie-choice = Tie
unread-pair = I am not sure which symbol these cards share. Go by your own eyes.
was-it = Was the shared symbol { $symbol }?
is-claim-right = I cannot tell. Is { $player }'s symbol on both cards?
stuck = Stuck?
show-answer = Show the answer
reassign = Give the last round to

## Notes and events

sits-out = Sits this round out
specials-left-out = Every pair scores two cards. I leave out special symbols until you mark them under Decks.
left-to-deal = { CAPITAL($cards) } left to deal.
entry-dealt = A pair was dealt
entry-taken = A pair was taken
entry-claim = A claim
told-take = { $player } took a pair
told-tie = A tie
told-claim = { $player } tapped a symbol
told-answer = The answer was shown
told-split = Who pays was changed
