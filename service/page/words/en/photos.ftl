### Checking a photo.

check = Check a photo
looking = Looking at the photo…
found =
    { $cards ->
        [0] No cards found
        [one] 1 card
       *[other] { $cards } cards, { $sure ->
            [one] 1 sure match
           *[other] { $sure } sure matches
        }
    }
get-closer = Get closer, with whole cards in view.
one-card = Add a photo of another card, and I will find the symbol that they share.
add = Add a photo
new = New photo
photo = The photo
all = All
which-card = Which card to match against the rest
against-the-rest = Card { $number } against the rest
pair = What cards { $first } and { $second } share
not-sure = Not sure
tap-two = To compare any two symbols, tap them in the photo.
tap-another = Now tap another symbol.
aligned = The two symbols, aligned
same = They are the same.
different = They are different.
unsure = I am not sure. Go by your own eyes.
