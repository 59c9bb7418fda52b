a-symbol = a symbol
share = cards { $first } and { $second } share { $symbol }: at the { $on_first } of { $first }, and the { $on_second } of { $second }
card = { $number }. { $card }, at the { $where }
try-together = Each photo has one card. To match them with each other, give --together.
try-deck = To have the cards named, give --deck.
no-such-card =
    There is no card { $number }: { $count ->
        [0] none was found.
        [one] only 1 was found.
       *[other] only { $count } were found.
    }
none-given = No photo was given.
that-file = That file
gone = That photo is no longer kept. Take it again.
too-many = No more than { $most } photos can be matched together. Start again with a new one.

## Whereabouts on a card or in a photo

top-left = top left
top = top
top-right = top right
left = left
middle = middle
right = right
bottom-left = bottom left
bottom = bottom
bottom-right = bottom right
