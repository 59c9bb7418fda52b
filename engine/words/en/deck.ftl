built-in = { $game } (cardref's own cards)
emojinks = Emojinks
untaught = An untaught deck
untaught-box = An untaught box
numbered = { $name } ({ $number })
no-such-game = There is no game { $name }. Choose one of: { $known }.
no-such-deck = There is no deck { $name }. Give a deck's folder or zip, or one of: { $known }.
for-another-game = { $deck } is a deck for { $its_game }, not for { $game }. Choose another deck, or none.
no-such-card = The deck has no card called { $name }.
no-such-entry = The deck has nothing called { $name }.
name-is-taken = The deck already has one called { $name }. Choose another name.
left-as-it-was = The deck was left as it was, because { $fault }.
cannot-save = Cannot save the deck in { $folder }: { $cause }. Choose another folder, or make room.

## The deck's list

what-a-deck-is = A deck is a folder with a { $file }.
list-too-large = { $source } is larger than { $megabytes } MB, which no deck's list is.
not-utf-8 = { $source } is not UTF-8 text. Save it again as UTF-8.
bad-toml = { $source } is not valid TOML. Look for a value, a quote or a bracket that was left unfinished.
bad-toml-line = { $source } is not valid TOML at line { $line }. Write each key once, as key = value, with text in quotes.
fault = { $source }: { $fault }.
newer-format = format { $format } is from a newer cardref. Upgrade to open it
nth-card = card { $number }{ $name }
nth-symbol = symbol { $number }{ $name }
but-given = { $cause }, not { $given }
key-is-missing = is missing
unknown-key = is not a key that decks have
wants-text = should be text in quotes
wants-whole-number = should be a whole number
wants-true-or-false = should be true or false
wants-list = should be a list in square brackets
wants-table = should be a table with a name and a picture
wants-one-of = should be one of { $values }
wants-at-least = should be at least { $least }
wants-at-most = should be at most { $most }
wants-some-text = should be one letter or more
wants-shorter-text = should be at most { $most } letters long
wants-shorter-list = should have at most { $most } entries
wants-another-value = should be another value
needs-count = a { $special } symbol needs a count
one-kind = a card has only one of reward, action, weapons and weapon
needs-action = an effect needs an action text
listed-twice = { $name } is listed twice
not-a-weapon = { $card } lists { $weapon }, which is not one of the deck's weapon cards

## Its pictures

card = card { $name }
symbol = symbol { $name }
picture-missing = the picture { $picture } is missing.
picture-outside = the picture { $picture } is outside the deck's folder. Copy it in.
picture-outside-zip = the picture { $picture } is outside the deck's folder. Copy it in, and zip the deck again.
picture-too-large = the picture { $picture } is larger than { $megabytes } MB. Save a smaller copy.
picture-unusable = the picture { $picture } cannot be used. { $cause }
too-many-pixels = the picture { $picture } takes the deck past { $megapixels } megapixels in all. Save smaller copies.

## Zipped decks

zip-too-large = { $source } is larger than { $megabytes } MB, which no deck is.
not-a-zip = { $source } is not a zip file, or is damaged. Export or zip the deck again.
cannot-unpack = Cannot unpack { $source }: { $cause }.
zip-holds-too-much = { $source } holds more than { $files } files or { $megabytes } MB, which no deck does. Zip the deck's folder alone.
zip-has-no-list = { $source } has no { $file } in it. Zip a deck's folder, or export the deck.
zip-has-several = { $source } holds { $count } decks. Zip each deck's folder by itself.
zip-has-password = { $source } has a password. Zip the deck without one.
zip-is-unusual = { $source } is compressed in an unusual way. Unzip it, and zip it again plainly.
