## Players, by where they sit in the picture

top = Top
top-right = Top right
right = Right
bottom-right = Bottom right
bottom = Bottom
bottom-left = Bottom left
left = Left
top-left = Top left
numbered = { $position } { $number }
seat = { $player } ({ $hour } o'clock)
seats = Found { $count } players. In turn order: { $seats }.
no-hands = No hand reaches over the table in this video, so the players cannot be found.
seats-unfit =
    { $found ->
        [one] The hands show only one player,
       *[other] The hands show { $found } players,
    } but { $game } is for { $fewest } to { $most }.
nothing-seen = The table never shows in this video: the picture is black or covered.

## Whether the play fits

recognised = The play looks like { $game }.
another-game = The play does not fit { $game }. It fits { $better }.
no-game-fits = The play does not fit { $game }: most of the cards that were laid make no sense in it. Check the game and the deck.
no-play = No play was seen. Check the game and the deck, and that the cards show whole and from above.
rival-games = This was judged as { $game }, but the play fits { $rivals } about as well.
from-to = { $fewest } to { $most }
another-count = The play does not fit the number of cards. It would fit { $cards } cards.
unfinished-or-count = The video ends before the game does. If the game was played to its end, it had { $cards } cards.
played-on = Play went on after the game had ended. Check the number of cards, and give each game a video of its own.
unfinished = The video ends before the game does.
give-game = To judge it so, give --game { $game }.
give-cards = To judge it so, give --cards { $cards }.
again-with-cards = To see how it ends then, judge the video again with { $cards } cards (--cards { $cards } on the command line).

## Uploading

busy = { $video } is still being judged. Wait for it, or stop it first.
gone = That video is no longer being judged. Choose it again.
no-room = { $folder } on the referee's computer has no room for { $video }. Make room, or send a shorter video.
cannot-receive = The referee's computer cannot take the video: { $cause }.
part-out-of-place = The video did not arrive in order. Choose it again.
stopped = Judging { $video } stopped before its end. If it is very long or large, try a shorter or smaller copy.

## In the history

stored = It is game { $game } in the history of { $folder }.
on-the-table = This game is from the video { $video }. Tap Dispute to look back or to correct it.
not-a-recording = That game was not judged from a video.
one-name-each = Give { $count } names, one for each seat.
name-of-a-card = { $name } is also the name of a card in this deck, so the two could not be told apart.

## Reports

reported = Open { $file } in a browser. To pass it on, send its whole folder.
report-would-overwrite = --report would write over { $file }. Choose another folder.
cannot-report = Cannot write the report in { $folder }: { $cause }. Choose another folder.
