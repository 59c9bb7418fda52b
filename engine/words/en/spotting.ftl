## Emojinks

one-title = Emojinks, game one
one-tagline = Spot the symbol on both cards first, and take them.
cards-won = cards won
one-head-start = Cards won already, from the draw pile
one-how-cards = Any two cards share exactly one symbol. Play with the purple sides up, or the harder yellow ones.
one-how-round = Lay two cards from the draw pile in the centre. Whoever first names the symbol on both takes them. On a tie, both go under the draw pile. When fewer than two cards are left, most cards wins.
one-how-specials = Three symbols do more. A hand: every other player returns as many cards as it shows fingers. The winking face with its tongue out: take ten cards in all from the others. A boy holding cards: take that many from each other player. Nobody gives more than they have.

two-title = Emojinks, game two
two-tagline = Match the centre cards, and be first to run out.
cards-left = cards left
fewer-cards = Fewer cards
two-how-deal = Deal the cards equally, face up, and set any left over aside. Each player lays one card in the centre.
two-how-play = All play at once. Name the symbol that your top card shares with a centre card, and put yours on it. Special symbols do nothing.
two-how-win = A card that was called wrongly goes back. The first player with no cards wins.

## Games for a Dobble or Spot It! box

dobble = Dobble or Spot It!
box = Cards in the box
box-help = How many cards you play with, if the deck does not say
box-55 = 55 cards
box-30 = 30 cards (junior)
box-57 = 57 cards (Emojinks)
cards-held = cards held
cards-kept = cards kept
extra-cards = Cards added to their score
cards-let-off = Cards taken off their score

tower-title = The Tower
tower-tagline = Match the middle card, and pile up the most.
tower-how-deal = Deal one card to each player. Put the rest face up in the middle, as one pile.
tower-how-play = All play at once. Name the symbol that your top card shares with the middle card, and put that card on your own pile.
tower-how-win = When the middle is empty, most cards wins.

well-title = The Well
well-tagline = Match the middle card, and be first to run out.
well-how-deal = Put one card face up in the middle. Share out all the rest, face up. Spare cards go to the first players.
well-how-play = All play at once. Name the symbol that your top card shares with the middle card, and put yours on it.
well-how-win = The first player with no cards wins.
ending = The end
ending-help = What happens when a player runs out
ending-first-out = The game ends
ending-places = Play on for places

gift-title = The Poisoned Gift
gift-tagline = Match a rival's card, and give them one more.
gift-how-play = All play at once. Name the symbol that the middle card shares with a rival's top card, and put the middle card on their pile.
gift-how-win = When the middle is empty, fewest cards wins.

catch-title = Catch Them All
catch-tagline = Snatch the cards that lie round the middle one.
catch-how-deal = Each round, lay one card in the middle, and one for each player round it.
catch-how-play = All play at once. Name the symbol that an outer card shares with the middle one, and take the outer card. Never take the middle one: it goes under the draw pile when it is left alone.
catch-how-win = When no round can be dealt, most cards wins.

potato-title = Hot Potato
potato-tagline = Pass your cards on, and don't be left holding them.
potato-how-deal = Each round, lay one card face up on the table in front of each player.
potato-how-play = All play at once. Name the symbol that your top card shares with a rival's, and put your whole stack on theirs. Whoever ends up with every card keeps them, and puts them aside.
potato-how-win = After five rounds, fewest cards wins.
