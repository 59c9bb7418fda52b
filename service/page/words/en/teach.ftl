### Teaching a box.

title = Teach a box
why = Show me your own cards once, and I will know them in every game. It takes a few minutes.
which-box = Which game is in your box?
no-need = A Dobble or Spot It! box needs no teaching. Just set up a game.
go-on =
    { $count ->
        [one] Go on with { $deck } (1 card)
       *[other] Go on with { $deck } ({ $count } cards)
    }
or-another = Or begin again, which drops those cards
begin-again = Begin again
drop-question =
    { $count ->
        [one] Drop { $deck }, and the 1 card counted so far?
       *[other] Drop { $deck }, and the { $count } cards counted so far?
    }
keep-them = Keep them
drop-them = Drop them
stage-show = Show
stage-check = Check
stage-play = Play

## Laying out

how-lay = Lay cards out, face up and a little apart.
how-count = Take your hands away, and count them.
how-repeat = Sweep them off, and lay out more.
count = Count these cards
add-photos = Add photos of spreads
counting = Counting…
photo = Photo { $number } of { $count }…
no-cards = No cards yet
tally =
    { $count ->
        [one] 1 card
       *[other] { $count } cards, { $different } different
    }
backs =
    { $count ->
        [one] And 1 back, counted apart from these.
       *[other] And { $count } backs, counted apart from these.
    }
no-back-yet = No back has been shown yet.
small-print = The print is small from here. Closer photos are read better.
counted =
    { $count ->
        [one] 1 card counted.
       *[other] { $count } cards counted.
    }
seen-before = { $count } seen before.
hidden = { $count } covered or cut off: bring into view, and count again.
outline-tip = Each card that I saw has an outline. If one has none, nudge it and count that spread again.
spread = Spread { $number }
spread-removed = That spread is removed.
are-others = They are other cards
were-seen = Undo: they were seen before
that-is-all = That is all of them
reading = Reading the cards. This takes a few seconds…

## Questions

questions-left =
    { $count ->
        [0] No questions left
        [one] 1 question for you
       *[other] { $count } questions for you
    }
icon = Icon { $number }
what-icon = What is this icon?
icon-is-on =
    { $count ->
        [one] It is on 1 kind of card.
       *[other] It is on { $count } kinds of card.
    }
not-an-icon = Not an icon
doubt-alike = Are these the same card?
doubt-unreadable = I could not read this card back. Is it whole, sharp and free of glare?
doubt-miscut = This is not the size or shape of the others. Is it one whole card?
doubt-these-weapons = Are these the weapons that kill it?
doubt-which-weapons = Which weapons kill it?
doubt-which-kind = What is this card?
doubt-which-text = I could not read all of this. What does it do?
doubt-another-back = This looks like another back, so I left it out. Is that right?
same = The same
different = Different
yes = Yes
no = No
yes-keep = Yes, keep it
no-leave-out = No, leave it out
choose-weapons = Choose them
type-text = Type its text
which-smoke = Which card shows a puff of smoke?
which-nauseous = Which card shows a green, sick face?
which-lips = Which card shows lips?
which-ghost = Which card shows a ghost?
why-smoke = The rules take one out with 3 or 4 players, and all of them in Fiesta.
why-leaflet = The rules take one out with 3 or 4 players.
none-of-these = None of these

## Checking and saving

tap-to-put-right = This is what I will remember. Tap a card to put it right.
no-back-found = I found no back. If it is below, tap it and say so. Otherwise show it with More cards.
no-reader = To have English titles and texts read for you, install cardref[text] on the computer.
merge = It is the same as another
split = Some copies are another card
which-is-same = Which card is the same?
tap-others = Tap those that are another card
copy = Copy { $number }
set-apart = Set them apart
regrouping = Regrouping…
more-cards = More cards
save = Save the deck
saving = Saving…
saved = { $deck } is saved.
saved-ready = { $deck } is saved, and ready to play.

## Special symbols

tap-specials = Tap each special symbol
hand = A hand showing fingers
holder = A boy holding cards
tongue = The face with its tongue out
mark-the-clearer = If one is here twice, mark the clearer.
scraps =
    { $count ->
        [one] Is one missing? Look at 1 unclear picture
       *[other] Is one missing? Look at { $count } unclear pictures
    }
symbol = Symbol { $number }
the-symbol = The symbol
what-symbol = What is this symbol?
nothing-special = Nothing special
