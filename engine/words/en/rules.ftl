yes = Yes
no = No
on = On
off = Off
cards =
    { $count ->
        [0] no cards
        [1] one card
        [2] two cards
        [3] three cards
        [4] four cards
        [5] five cards
        [6] six cards
        [7] seven cards
        [8] eight cards
        [9] nine cards
        [10] ten cards
       *[other] { $count } cards
    }
cards-to =
    { $heads ->
        [1] { $cards } to { $players }
       *[other] { $cards } each to { $players }
    }
cards-from =
    { $heads ->
        [1] { $cards } from { $players }
       *[other] { $cards } each from { $players }
    }
shares = { $parts }
a-card = a card
count = { $player } { $count }
tally = { $parts }
rough-count = { $player } about { $count }
counts = { $counts }
final-counts = The game is over: { $counts }
standings = { CAPITAL($counting) }: { $scores }.
winner =
    { $heads ->
        [1] { $players } wins!
       *[other] { $players } share the win!
    }
buzzed = { $player } buzzed first.

## Questions

joined-late = The game was under way when I first saw it, so my counts are a guess. Tap Counts to set them.
was-blind = I could not see the table for a while. Are the counts still right?
miscount = The table does not agree with my counts.
ran-out = The cards ran out sooner than I counted on. Is the game over?
lost-track = Cards moved, and I could not follow.
what-is-right = What is right?
leave-it = Leave it as it is
told-buzzed = { $player } buzzed
told-switched = { $rule }: { $value }
told-interrupted = I did not see the table for a while
told-unexplained = Cards moved, and I could not follow
told-other = Something else happened
seems-over = The game seems to be over. Are these counts right: { $counts }?
confirm = Yes, that is right

## Why a game cannot start

player-count = { $game } takes { $fewest } to { $most } players, not { $count }.
same-name = Two players are called { $player }. Give each a name of their own.
same-seat = Two players sit in the same place. Give each a seat of their own.
head-starts-too-large = The head starts come to more than half of the cards. Make them smaller.
too-few-cards = { $cards } cards are too few for { $players } players. Check the deck's size.
unknown-switch = { $game } has no house rule { $name }. It has { $known }.
no-switches = none
unknown-value = { $name } cannot be { $value }. Choose one of: { $known }.

## Why practice cannot start

too-few-symbols = Practice needs five symbols, and this deck has { $count }. Practise with its real cards first.
too-few-smileys = The drill needs { $needed } smileys, and this deck has { $count }. Teach it more.
