### Setting a game up.

which-game = What shall we play?
player-range = { $fewest } to { $most } players
unfinished = { $game } with { $players } is not finished.
go-back = Go back to it
will-put-aside = Starting puts your game of { $game } aside. You can go back to it.

## Players

who-plays = Who is playing?
name = Name
player = Player { $number }
add-player = Add a player
remove-player = Remove this player
name-everyone = Everyone needs a name.
too-many = This game takes { $most } players at most. Remove { $extra }, or choose another game.
tap-the-starter = { $question } Tap their name.

## Seats

type-names = Type everyone's name
then-wave = Then each of you waves to take a seat.
wave = { $player }, wave over the table!
or-drag = Or drag your name to where you sit.
one-at-a-time = One at a time, please. I see more than one of you waving.
seat-is-taken = That hand comes from { $player }'s seat. If that is wrong, drag the names.
all-seated = Everyone has a seat!
drag-to-change = Moved? Drag your name, or tap it and wave again.
cannot-see = I cannot see the table
choose-a-camera = Choose a camera
sits-here = { $player } sits here
may-sit-here = Does { $player } sit here?
are-seats-right = Look at the picture. Is each name where that player sits?
seats-are-right = Yes, start
not-yet = Not yet
camera = Camera
piles = Piles
centre = Centre
drag-markers = Drag a marker onto its pile
markers-are-optional = Only if a pile is not in front of its owner, or the centre is off to one side.
clear-markers = Clear them

## Other choices

choices = Cards and house rules
deck = Which cards?
count-cards = Play with only some of the cards
cards-in-play = Cards in play
card-count = { $count } cards
under-way = We have already begun
house-rules = House rules
rule-is = { $rule }: { $value }
head-start = A head start for the young
head-start-of = Head start for { $player }: { $amount }
needs-teaching = Playing with your own box? I need to learn its cards first.
teach = Teach it
how-to-play = How to play
done = Done
start = Start
