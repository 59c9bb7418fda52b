title = Emoji Party
tagline = See two of the same smiley? Grab the eggplant!
counting = cards in each deck
head-start = Extra cards, given before the deal
starter = Who is the oldest? They start.
how-deal = Deal all the cards face down, except the poop card, and lay the eggplant in the middle. In turn, flip your top card away from you onto your own discard pile. Do what an action card says.
how-race = When two top discards show the same smiley, race for the eggplant. The winner takes cards by the smiley's icon. One person: their own discards, or any one pile if they have none. A group: any one pile. A gold eggplant: every pile. They put the cards under their deck, put the eggplant back, and flip next. If two hands hold it, the one nearer the purple tip wins.
how-false-grab = Grab with no pair showing, and you give two cards to each other player who has a deck. If your deck runs out, put your discards under the eggplant, for the next winner. You may still grab your way back in, but a false grab then bars you from the next race.
how-win = The last player with a deck wins, and hands the poop card to anyone for the next deal.
how-small-table = With 3 or 4 players, take out the group smileys and one each of smoke, nauseous, lips and ghost. The winner of a race then always takes any one pile.

## House rules

standing-pair = A pair left showing
standing-pair-help = A pair that is still showing after it was won
standing-pair-race-again = Race again
standing-pair-spent = It counts only once
small-gold = Gold eggplant
small-gold-help = What the gold eggplant takes with 3 or 4 players
small-gold-one-pile = One pile
small-gold-all-piles = Every pile
ending = How to win
ending-help = What the winner must hold
ending-last-deck = The last deck
ending-every-card = Every card
fiesta = Fiesta
fiesta-help = Everyone flips at once
stampede = Stampede
stampede-help = The eggplant goes anywhere in the room, and grabs are entered here
faces = Faces
faces-help = Make the face that you play
on-fire = On fire
on-fire-help = Three grabs in a row take every pile
elimination = Elimination
elimination-help = No grabbing back in
hints = Hints
hints-help = Screens show a pair as soon as it appears

## The deal

deal = Deal { $cards }.
take-out = With { $players } players, first take out: { $cards }.
take-out-fiesta = With { $players } players in Fiesta, first take out: { $cards }.
copies = { $count } of { $card }
known-by = { $copies } ({ $mark })
group-icon = group icon

## Verdicts

flip = { $player } flips { $card }.
make-that-face = Make that face!
match = The pair is { $card }: { $players }.
wins = { $player } wins the race.
wins-by = { $player } wins the race by { $seconds } s.
wins-by-tip = { $player } wins the race by the purple tip.
take-prize = Take { $prize }, put the eggplant back and flip next.
pair-was =
    { $count ->
        [one] The pair was { $cards }.
       *[other] The pairs were { $cards }.
    }
prize-own = your own discards
prize-all = every discard pile
prize-any = any one discard pile
prize-and-under = { $prize } and the { $cards } under the eggplant
sits-race-out = { $player } sits this race out.
is-out = { $player } is out of the game.
race-is-still-on = Put the eggplant back: the race is still on.
false-grab = False grab by { $player }.
close-call = A close call: the pair had just been covered.
no-pair = No pair was showing.
give = Give { $shares }.
nobody-to-pay = Nobody else has a deck, so it costs nothing.
sit-next-race-out = Sit the next race out.
out-of-turn = It was { $due }'s turn, not { $player }'s. The card stays; play on from { $player }.
shuffle = { $player }, shuffle your discards into a new deck.
no-deck-left = { $player } has no deck left. Put those discards under the eggplant.

## The photo finish

covered-before = The pair was covered { $seconds } s before the eggplant moved.
hand-before = { $player }'s hand came { $seconds } s before { $rival }'s.
hand-after = { $player }'s hand came { $seconds } s after { $rival }'s.
no-other-hand = No other hand was seen to reach it.
hand-unseen = I did not see { $player }'s hand reach it.
too-close = Too close to call.
tie-rule = Hands that both keep hold go by the purple tip; otherwise the arm that carries it off wins.
covered-rule = A pair that was covered first is no pair.
frame-time = The camera sees a frame every { $seconds } s, so no time here is closer than that.

## Questions and offers

unread-flip = I could not read { $player }'s card for certain.
missed-flip = Did { $player } flip a card that I missed?
whose-turn = Was it { $due }'s turn? Either way, play on from { $player }.
missed-race = Who won the race that I missed?
nobody = Nobody
who-took-pile = I saw no race. Who took { $pile }'s pile?
who-grabbed = Who took the eggplant?
was-pair-showing = Was a pair showing when { $player } grabbed?
whose-pile = Whose pile did { $player } take?
hand-poop = The winner hands the poop card to
who-got-eggplant = Who got the eggplant?
takes-pile-of = { $player } takes the pile of
which-icon = Which icon is on this card?
icon-own = One person
icon-any = A group
icon-all = A gold eggplant
icon-action = An action card
overrule-pair = A pair was showing
overrule-no-pair = No pair was showing
overrule-turn = It was their turn

## Notes and events

in-discards =
    { $count ->
        [one] 1 card is in the discards.
       *[other] { $count } cards are in the discards.
    }
under-eggplant =
    { $count ->
        [one] 1 card is under the eggplant.
       *[other] { $count } cards are under the eggplant.
    }
note-barred = Sits the next race out
note-poop = Has the poop card
entry-flipped = A card was flipped
entry-grabbed = A grab
entry-collected = A pile was taken
told-flipped = { $player } flipped { $card }
told-grabbed = { $player } grabbed
told-good-grab = { $player } grabbed with a pair showing
told-false-grab = { $player } grabbed with no pair showing
told-collected = { $pile }'s pile was taken
told-put-back = The eggplant was put back
told-ran-out = { $player }'s deck ran out
told-poop = { $player } got the poop card
