### Past games, the page of one game, and the grown-up lock.

title = History
empty = No games yet. Every game that you play gets a page here.
records = Each player's wins
record = { $won } of { $played } won
won =
    { $count ->
        [one] { $players } won!
       *[other] { $players } shared the win!
    }
unfinished = Unfinished
unconfirmed = Over, with the counts not confirmed
keep-races = Keep clips of each game's three closest races
stays-here = Games and clips stay on this computer. Clips have no sound.

## One game

about = about { $count }
why-about = I could not be sure of every card, so these counts may be wrong.
questions =
    { $count ->
        [one] I have a question about this game.
       *[other] I have { $count } questions about this game.
    }
answer = Open it and answer
most-wins = { $counting } · highest wins
fewest-wins = { $counting } · lowest wins
lead = Who was ahead
lead-changes =
    { $count ->
        [0] The lead never changed hands.
        [one] The lead changed hands once.
       *[other] The lead changed hands { $count } times.
    }
closest = The closest races
best = The best moments
kept = Clips that you kept
too-close = Too close to call against { $rival }
margin = Only { $seconds } s apart from { $rival }
reaction = Got it in { $seconds } s
overruled = Overruled
no-clip = No clip of this was kept.
making-clip = Getting the clip ready…
reactions = Quick hands
reactions-note = Each dot is one race, from the cards showing to the hand getting there. The line is the usual time. Quickest of all: { $players }, in { $seconds } s.
everything = Everything that happened
slow = Slow
save = Save video
keep = Keep
drop = Drop
clip-kept = The clip is kept.
clip-dropped = The clip is dropped.
download-log = Download the log
reopen = Reopen to correct it
play-on = Play on

## The lock

lock = Grown-up lock
set-lock = Set a grown-up lock
change-lock = Change the grown-up lock
lock-about = Children can still play, practise and watch replays. Rulings, counts, answers, decks and history need the PIN.
new-pin = New PIN
pin-again = The same again
pin-forgotten = If you forget it, run “cardref unlock” on the computer.
pin-digits = A PIN is 4 to 12 digits.
pins-differ = The two PINs differ. Type them again.
lock-it = Lock
remove-lock = Remove the lock
locked = The grown-up lock is on.
unlocked = The grown-up lock is off.
