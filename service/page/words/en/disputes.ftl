### Disputes and corrections.

title = Let's look again
last-minute = The last minute
about-what = What is the argument about?
something-else = Something else
earlier = An earlier moment
later = A later moment
as-called = as I called it
as-it-stands = as it stands now
refreshed = Someone has just changed the game. This is how it stands now.

## The replay

replay = The replay
no-pictures = No pictures of this moment are kept.
time = Time
position = Place in the replay
play = Play
pause = Stop the replay
frame-back = One frame back
frame-on = One frame on
slow = Slow
zoom = Close up
marks = Names and marks
compare = Compare symbols
photo-finish = Photo finish
pair-appears = The pair appears
pair-covered = The pair is covered
eggplant-moves = The eggplant moves
hand-arrives = { $player }'s hand arrives

## Shouts

no-microphone = I only see who took the cards. To hear who shouted first, turn the microphone on under More.
no-shout = With sound. I heard no shout here.
shouts = Shouts
shout = Shout { $number }
hear-first = Hear the first shout
your-ears = Whose voice is it? You decide.
table-screen = The table's screen
phone-of = { $player }'s phone
heard-at = +{ $ms } ± { $doubt } ms
did-not-hear = missed it
loudest = { $device } heard it loudest.
equally-loud = None heard it clearly loudest.
earliest = { $device } heard it first.
clocks-cannot-tell = The clocks cannot tell which heard it first.
lend-microphone = Listen for who shouts first
microphone-refused = This device did not lend its microphone. Allow it in the browser's settings, and try again.

## What a ruling changed

settled = Settled!
stands = The call stands. Nothing changes.
counted-since = You gave the counts after that, so they stand. If cards change hands now, count again.
same-counts = Nobody's count changes.
others-change =
    { $count ->
        [one] That changes another verdict
       *[other] That changes { $count } other verdicts
    }
move-cards = Move these cards
unless-there = If they are there already, leave them.
back-to-game = Back to the game

## The timeline

timeline = Timeline
change = Change
strike = It never happened
put-back = Put it back
add = Add what was missed
keep-clip = Keep clip
kept = Kept. It is in History.
what-missed = What was missed?
what-to-change = Tap what it really was
ask-player = Who?
ask-pile = Whose pile?
ask-card = Which card?
ask-receiver = To whom?
ask-target = Which one on the table?
ask-symbol = Which symbol?
ask-when = When?
nobody = Nobody
not-known = Not known
just-now = Just now
just-before = Just before
just-after = Just after
save = Save

## Counts

count = Count the { $counting }
game-over = The game is over
played-since = { $change } played since, which I will add
