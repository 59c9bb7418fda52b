title = Kill Them All
tagline = Collect the weapons that finish off your three Emojis.
counting = Emojis alive
head-start = Fewer Emojis
starter = Who sits left of the dealer? They start.
how-deal = Deal each player three Emojis, face up, and put the spare Emojis away. Each lists the weapons that kill it. The weapons and special actions are a face-down deck, with a discard pile beside it.
how-turn = On your turn, draw from the deck or the discards until you hold four cards. Lay any weapons below your Emojis that list them. Then discard one card if you can.
how-opponents = If you can play on none of your own Emojis, you must play one weapon on an opponent's. Failing that, show your hand.
how-kill = An Emoji with all its weapons is dead: flip it, and put the weapons under the discards. A special action is played onto the discards, and may not be drawn from there. Refill an empty deck from the discards.
how-win = The first player whose three Emojis are dead wins.
too-few-emojis = { $game } needs { $wanted } Emojis with their weapons listed, and this deck has { $known }. Teach the deck first, or use the built-in one.

## Verdicts

weapon = { $player } lays { $weapon } on { $emoji }.
still-needs = It still needs { $weapons }.
kill = { CAPITAL($emoji) } is dead, { $player }. Flip it, and put its weapons under the discards.
special = { $player } plays { $card }.
already-has = Not allowed: { $emoji } already has { $weapon }. { $player }, take it back.
not-listed = Not allowed: { $emoji } does not need { $weapon }. { $player }, take it back.
own-after-opponent = { $player } has played on an opponent this turn, so may not on their own.
opponent-after-own = { $player } has played on their own Emojis this turn, so may not on { $emoji }.
second-on-opponent = { $player } may lay only one weapon on opponents in a turn.
take-it-back = Take it back.
kill-stands = The kill stands.
early-flip = Too early: { $emoji } still needs { $weapons }. Turn it face up again.
idle-discard = { $player } discarded without playing. Lay a weapon, or show your hand.
second-discard = { $player } has discarded already. Take { $card } back.
must-play = { $player } must play { $weapon } on { $emoji }.
nothing-to-play = { $player }'s hand has nothing to play. Discard one.

## Questions

drew-special = If { $player } drew { $card }, it goes back: specials stay discarded.
which-weapon = Which weapon lies below { $emoji }?
which-emoji = Which Emoji is { $weapon } for?
who-laid = Who laid { $weapon } on { $emoji }?
misplaced = It does not belong there.
flipped-unread = I could not read all of { $emoji }'s weapons before it was flipped.

## Notes and events

unseen = { $count } of the Emojis dealt have yet to be seen face up.
on-trust = Taken on trust: what hidden hands hold and could play, how many cards are drawn, and special actions.
entry-laid = A weapon was laid
entry-lifted = A weapon was taken away
entry-flipped = An Emoji was flipped
entry-discarded = A card was discarded
entry-shown = A hand was shown
a-weapon = a weapon
told-laid = { $player } laid { $weapon } on { $emoji }
told-discarded = { $player } discarded { $card }
told-drew = { $player } drew { $card }
told-dealt = The Emojis were dealt
