several-cards = The photo shows { $count } cards. Take a photo of each card by itself.
left-out = { $photo } was left out. { $cause }
second-photo = { $photo } is a second photo named { $name }, and was left out. Give each card its own name.
deck-is-full = { $photo } was left out: a deck has at most { $most } different cards.
name-is-taken = { $photo } was left out, because the deck already has a card called { $name }. Rename the photo, or give --replace if it is a better one of that card.

## Warnings

seems-several = { $photo } seems to show { $count } cards, and { $name } is only one picture. Take each alone.
reads-unsurely = { $photo } reads back as { $name }, but not surely.
reads-as-other = { $photo } reads back as { $other }, not as { $name }.
does-not-read = { $photo } does not read back as { $name }.
take-again = Take it again, flat, whole and on a plain table, and give --replace.
may-be-a-part = What was cut from { $photo } is { $oddity } the other cards. It may be only part of one.
odd-shape = not the shape of
blurred = much more blurred than
too-alike = { $first } and { $second } are too alike to tell apart. If they are one card, keep one and set its copies.
