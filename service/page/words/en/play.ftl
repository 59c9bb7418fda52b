### The main screen, and the buzzer.

menu-label = Game
verdict-label = Last verdict
seats-label = Players
choices-label = Choices
no-game = No game is on the table.

## The first screen

welcome = Ready to play?
point-the-camera = Point the camera at the table. You play, and I keep the score.
set-up = Set up a game
watching = Just watching
watching-means = I keep the last minute. Tap Dispute to look back.
practising = Practice time
practising-means = The camera is being used for practice with real cards.
teach = Teach a box
resume = Resume { $game }
put-aside = Your game of { $game } is put aside, and kept.

## The bar

simulated = { $title } · simulated table
pause = Pause
go-on = Go on
counts = Counts
dispute = Dispute
more = More
mute = Mute
unmute = Unmute
tap-for-sound = Tap for sound
listening = The microphone is listening

## More

playing = Play
between-games = Between games
devices = Screens, camera and lock
how-to-play = How to play
our-house-rules = Our house rules
use-as-buzzer = Use as a buzzer
new-game = New game
just-watch = Just watch
practice = Practice
history = History
decks = Decks
add-screen = Add a screen
camera = Camera
microphone-on = Microphone on
microphone-off = Microphone off
needs-https = The microphone needs a secure link
why-https = Your browser will warn you once, because this computer made the link's certificate itself. Choose Advanced or Show Details, then go on.
open-https = Open the secure link

## What just happened

deal = Deal when you are ready.
call-and-move = Cards dealt? Call a match, and move the card!
begin = Cards dealt? Then play!
play-on = Play on!
find-it = Which symbol is on both cards?
earlier = Last round: { $verdict }
turn-of = { $player }'s turn
paused = Paused
paused-means = Nothing counts until you go on.
shared-symbol = The shared symbol
both-cards = The two cards
choose = { $prompt }…
set-counts = No, set the counts

## Scores

most-wins = { $counting } · highest wins
fewest-wins = { $counting } · lowest wins
about = about
leads = In the lead
has-won = The winner
to-play = To play
tap-to-claim = Tap to claim
unread-card = A card that I could not read
pile-of = A pile of { $count }
dead = dead

## The winner

again = Play again
last-move = Last move: { $verdict }
another-game = Another game
place =
    { $place ->
        [1] 1st
        [2] 2nd
       *[3] 3rd
    }

## Claims and special symbols

tap-the-symbol = { $player }, tap the symbol that is on both cards
card-number = Card { $card }
symbol-of-card = Card { $card }, symbol { $symbol }
no-cards = I see no two cards for you to match just now.
cards-changed = The cards have changed. Look again!
show-me = Show me
not-sure = I am not sure this time. Go by your own eyes.
in-the-middle = In the middle
other-cards = Other cards
change-who-pays = Change who pays
how-many-from-each = How many cards from each?
save = Save
is-special = This symbol is special
what-symbol = What is this symbol?
special-fingers = A hand showing fingers
special-tongue = The winking face with its tongue out
special-holder = A boy holding cards
how-many = How many fingers or cards?
remember = Remember it
name-fingers =
    { $count ->
        [one] hand with 1 finger
       *[other] hand with { $count } fingers
    }
name-tongue = winking tongue
name-holder = boy holding { $count }

## The buzzer

whose-buzzer = Whose buzzer is this?
buzzer-of = { $player }'s buzzer
buzz = Buzz!
wait-for-cards = Wait for the cards
now-tap-it = You were first! Now tap the symbol.
answer-elsewhere = Answer that on the main screen.
too-late = Too late!
game-over = The game is over

## The evening's scoreboard

evening = { $games } games so far
wins =
    { $count ->
        [1] 1 win
       *[other] { $count } wins
    }
everyone = Everyone
fresh-evening = Start afresh
evening-is-fresh = The scoreboard starts again with the next game.
look-at-the-camera = Check or change the camera
