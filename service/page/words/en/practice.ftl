### Practice.

page-title = cardref practice
heading = Practice
referee = Referee
try-again = Try again

## Choosing

how-to-play = One picture is on both cards. Find it fast!
beginner = Beginner
beginner-is = Just a few pictures
normal = Normal
normal-is = Like the real game
look-alikes = Look-alikes
look-alikes-is = They all look the same!
drill = Grab it!
drill-is = An Emoji Party drill
camera = Real cards
camera-is = Yours, under the camera
how-long = How long?
sprint = One minute
whole-deck = Whole deck
untimed = No clock
race-against = Race against
turtle = Turtle
rabbit = Rabbit
cheetah = Cheetah
rocket = Rocket
my-best = My best
nobody = Nobody
deck = Deck
drill-deck = Deck to grab with

## Players

guest = Guest
you = You
who-plays = Who is playing?
change-player = { $player }: change player
your-name = Your name
that-is-me = That's me

## Playing

task = Tap the picture that is on both cards. Once is enough!
hint = Hint
stop = Stop
sound-on = Turn the sound on
sound-off = Turn the sound off
drill-task = Two cards the same? Grab!
grab = Grab!
grabbed-in = Got it, in { $time }!
false-grab = Oops, that was no pair.
missed-that = You missed that pair.
grabbed = { $count } grabbed
missed = { $count } missed
false-grabs =
    { $count ->
        [one] 1 false grab
       *[other] { $count } false grabs
    }

## Real cards

put-game-aside = { $game } is being played. Real cards needs the camera, so the game would wait until you go back to it.
leave-the-game = Keep the game going
put-it-aside = Put it aside
game-waits = { $game } is waiting for you.
back-to-the-game = Back to the game
table-taken = The camera is now being used for something else, so practice has stopped.
needs-camera = I need a camera that can see your cards.
choose-camera = Choose a camera
lay-two-cards = Lay two cards under the camera.
lay-two-more = Now lay two more.
spot = Card { $card }, picture { $symbol }
shared-symbol = The picture on both cards
right-in = Right, in { $time }!
it-was-this = It was this one, after { $time }.

## Results

pairs =
    { $count ->
        [one] 1 pair
       *[other] { $count } pairs
    }
pairs-in =
    { $count ->
        [one] 1 pair in { $time }
       *[other] { $count } pairs in { $time }
    }
share-right = { $share } right
reaction = You usually grabbed in { $time }.
rival-time = { $rival }: the whole deck in { $time }
won = You won the race!
lost = { $rival } won this time.
best-stands = Your best run is still ahead.
dead-heat = A dead heat!
finished = Finished!
stopped = That's it for now!
none-found = No pairs this time. Have another go!
first-record = Your first record!
new-record = A personal best!
again = Play again
another-game = Another game
sign = Put your name on it
saved-for = Saved for { $player }.
kept-here = Saved on this device. The referee will get it later.
kept-while-open = This browser's storage is blocked or full, so the result is kept only while this page is open.

## Progress

my-progress = My progress
progress-of = How { $player } is doing
nothing-yet = Nothing here yet. Play a game, and it will show up!
in-all =
    { $pairs ->
        [one] 1 pair
       *[other] { $pairs } pairs
    } found on { $days ->
        [one] 1 day
       *[other] { $days } days
    }
bests = Personal bests
no-bests = Finish a minute, a whole deck or a drill to win a trophy.
level = Game
usual-time = Usual time for a pair
right-first-time = Right first time
slowest = Slowest to find
most-missed = Most missed
most-confused = Most mixed up
times = { $count }×
none-so-far = None so far
