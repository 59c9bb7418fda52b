### What every screen says.

list = { $most } and { $last }
seconds = { $amount } s
back = Back
close = Close
cancel = Cancel
undo = Undo
fewer = One fewer
more = One more
language = Language
english = English
korean = 한국어
pin = PIN
unlock = Unlock
sorry = Sorry, that did not work. Please try again.
unreachable = The referee cannot be reached. Check that it is running, and on this Wi-Fi.
offline = This screen is offline. It will catch up when it is back.
live-table = The table, live
looking = Looking…
cannot-see = I cannot see the table.
seen = I see { $things }. Green is a card or a pile's top, and white a hand.
seen-without-hands = I see { $things }, but no hands. Green is a card or a pile's top.
seen-nothing = I see no cards and no hands.
seen-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
seen-hands =
    { $count ->
        [one] 1 hand
       *[other] { $count } hands
    }
seen-eggplant = the eggplant
