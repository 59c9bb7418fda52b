## What people entered

undone = Undone: { $entry }.
entry-struck = striking out “{ $event }”
entry-ruled = the ruling “{ $event }”
entry-added = { $event }
entry-counts = the counts ({ $counts })
entry-switched = the house rule “{ $rule }”
entry-described = what was said about { $name }
counted = Counts were entered: { $counts }
now-struck = “{ $event }” no longer counts.
now-noted = Noted: { $event }.

## Questions

who-was-first = Who was first?
who-played = Who played it?
was-pair = Was there a pair?
which-card = Which card was it?
which-symbol = Which symbol was it?
a-tie = A tie
ordinary-symbol = An ordinary symbol
another-symbol = Another symbol
was-on-both = Did { $player } call a symbol that is on both cards?
on-both = Yes, it is on both
not-on-both = No, it is not

## Cards to move

gives = { $giver } gives { $cards } to { $taker }.
puts-on-pile = { $player } puts { $cards } on { $owner }'s discards.
takes-from-pile = { $player } takes { $cards } from { $owner }'s discards.
puts-back = { $player } puts back { $cards }.
picks-up = { $player } takes { $cards } from the table.

## Refusals

too-many = Those counts come to { $total }, and this game has only { $most }. Count again.
no-such-field = That kind of event has no “{ $field }”.
not-in-game = { $value } is not a { $field } in this game.
event-gone = That event is no longer in the game.
not-struck = That event has not been struck out.
cannot-change = That event cannot be changed. Strike it out instead.
cannot-add = { $label } is not something that can be added to this game.
over-by-then = The game was over by then. Add it before an earlier moment, or reopen the game in Counts.
frame-gone = That frame is no longer kept.
sound-out-of-step = That sound is stamped over a minute from now. Set the device's clock by “clock” again.
