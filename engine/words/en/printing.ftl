no-cards = { $deck } has no cards to print. Teach it some first.
too-many-cards = { $deck } has { $count } cards, and at most { $most } are printed. Check its copies.

## On paper

game = { $game }: { $fewest } to { $most } players
heading = Printing
advice = Print at actual size (100%) on both sides, flipping on the long edge. The bar below should be 100 mm long. Cut along the marks, or round the rim of round cards. Thick matt paper is best: gloss blinds a camera.
credit = Artwork: Noto Emoji, copyright Google Inc., Apache License 2.0.
added = Whatever cardref adds: { $credit }
poop-card = The winner hands this to anyone.
eggplant = The eggplant
folding = Cut it out, fold along the three lines into a tube, and glue the white tab inside. Lay it on its side.
