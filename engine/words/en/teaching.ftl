## Names that are given until people choose others

our-deck = Our { $game }
our-numbered-deck = Our { $game } { $number }
hand = hand with { $count } fingers
holder = boy holding { $count }

## Laying out

tip-symbols = About twenty cards are enough: between them they show nearly every symbol.
tip-cards = Show every card. Turn one over to show its back, and show its face in another spread.
tip-party = Show every card but the poop. Turn one over to show its back, and show its face in another spread.
no-picture = The camera has sent no picture yet.
no-whole-card = No whole card is in view. Lay them face up and a little apart, and take your hands away.
too-many-spreads = That makes { $most } spreads. Save the deck, and then add more cards to it.
too-many-cards = That makes { $most } different cards. Save the deck, and then add more.
cannot-restore = The cards have changed since, so that spread cannot be brought back. Count it again.

## Putting right

box-is-over = That box has been saved, or another has been begun.
not-there = That is no longer there. Another screen may have changed it.
choose-another = Choose another card.
both-were-stored = The deck had both already. Leave one out, and set the other's copies.
choose-differing = Choose the copies that differ from the rest.
lacks-cards = Lay out some cards first.
lacks-meanings = Say what each icon means.
lacks-weapons = Choose the weapons that kill { $emoji }.
weapon-left-out = Without { $weapon } as a weapon, these Emojis have one weapon fewer: { $emojis }.
