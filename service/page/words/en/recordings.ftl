### Judging a video.

title = Judge a video
choose = Choose a video
or-drop = or drop one anywhere on this page
wrong-file = { $name } is not a video or a photo, so I cannot look at it.
tip-above = Film from above, with the phone still and every pile in view.
tip-whole = Start once the cards are dealt, and film one game to its end.
tip-private = The video goes only to the referee's computer, and is deleted once it has been judged.
game = Game
deck = Deck
cards = Cards
work-it-out = Work it out
any-cards = Any cards
deck-for = { $deck } ({ $game })
whole-deck = The whole deck
options-note = Set what you know. I find the players by their hands, and tell you if the play does not fit.
judge = Judge it

sending = Sending the video
watching = Watching it
judging = Finding the players, and judging
keeping = Keeping the replays
keep-open = Keep this page open until the video has been sent.
may-close = You can close this and play. It goes on meanwhile.
stop = Stop
stopped = The video is no longer being judged.
is-being-judged = I am judging { $name }…
has-failed = { $name } could not be judged.
is-done = { $name } has been judged. It is in History.
has-a-question = There is a question about { $name }. Open “Judge a video”.
judge-as = Judge it as { $game }
judge-with = Judge it with { $cards } cards
keep-as-it-is = Keep it as it is

who-played = Who played?
table = The table in the video
found = I found { $count } players. Name them now, or later in History.
name-of = New name for { $name }
see-the-game = See the game
delete-frames = Delete the replays
really-delete = Delete the pictures that were kept from this video? Its verdicts stay, but they can no longer be replayed.
frames-deleted = The replays have been deleted.
name-players = Name the players

judged-from = Judged by cardref from { $name }
whole-game = The whole game, as the referee saw it
