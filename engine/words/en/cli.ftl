stored-game = { $game }: { $players }; { $result }
won-by = won by { $players }
unfinished = unfinished
no-games = No games are stored in { $folder }.
unlocked = The lock is off.
error = Error: { $cause }
warning = Warning: { $cause }

## Games

seating-hint = Give --player NAME@HOUR for each; halves such as 6.5 are fine.
bad-player = --player { $given } should be NAME@HOUR with an hour up to 12, such as South@6.
south = South
west = West
north = North
east = East
judged-cut-off = { $video } seems to be cut off. It was judged as far as it goes.
site-is-ready = Put { $folder } on any HTTPS web server. Once opened on a phone, it plays offline.

## Watching

would-overwrite = --draw would write over { $video } itself. Give another name.
saved = Saved { $file }.
watched-cut-off = { $video } seems to be cut off. It was watched as far as it goes.
covered = The picture is black or covered.
face-up = Cards face up: { $cards }.
face-down = Face down: { $cards }.
hands = Hands: { $hands }.
hand = { $id } from { $hour } o'clock
nothing-seen = No cards or hands.

## Photos

cards-in-photo =
    { $count ->
        [0] { $photo }: no cards
        [1] { $photo }: 1 card
       *[other] { $photo }: { $count } cards
    }
unsure = { $line } (unsure)
cannot-draw = Cannot save in { $folder }: { $cause }. Choose another folder for --draw.

## Decks

unchanged = Already in the deck, and unchanged: { $names }.
deck-lists = { $file } lists { $cards }.
give-copies = Scores are "about" until you give each card its copies there.
confirm-copies = Scores are "about" until you give each card its copies there and set copies_confirmed = true.
stored-card = { $name }: stored as { $file }, { $size } pixels
look-at-sheet = Look at { $file }: each number should be one whole card.
cannot-write = Cannot write { $file }: { $cause }. Choose another place with --to.
exported = { $file } holds the whole deck.
printed = Print { $file } at actual size, on both sides, flipping on the long edge.

## Training

needs-training-libraries = Training needs more libraries. In the checkout, run: pip install '.[train]'
no-weights = { $folder } has no { $file }. Give a folder such as { $example }.
trained = { $file } is ready. To play with it, copy it over { $shipped }.
