### Decks, and their cards.

title = Decks
yours = Your decks
none-yet = None yet. Teach me your box, or import a friend's deck.
built-in = cardref's own cards, to print and play
bin = Deleted
cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
summary =
    { $count ->
        [one] { $box } · 1 card
       *[other] { $box } · { $count } cards
    }
import = Import a deck
importing = Unpacking…
imported = { $deck } is imported.
imported-ready = { $deck } is imported, and ready to play.
deleted = { $deck } was deleted.
restore = Bring it back
restored = { $deck } is back.

## One deck

deck-name = The deck's name
print-a4 = Print A4
print-letter = Print Letter
export = Export
delete = Delete
add-cards = Add cards
mark-specials = Mark specials
play = Play with it
empty = There is nothing in this deck yet.
tap-to-change = Tap a picture to change it.
unconfirmed = Are these numbers of copies right? Until you say so, games count “about”.
confirm = The copies are right
set-size = Say how many cards are in play
size = Cards in the deck

## One card

put-right = Put this card right
name = Name
copies = Copies
in-the-box = of these in the box
turn = Turn
it-is = What is it?
it-says = It says
it-does = What does it do?
killed-by = Which weapons kill it?
thinned = Is it ever taken out?
thinned-never = Never
thinned-small-table = One, with 3 or 4 players
thinned-fiesta = That, and all in Fiesta
forget = Forget its corrections
forgotten = I have forgotten its corrections.
saved-at-once = Changes are saved at once, and count from the next game.
done = Done
remove = Remove
remove-question = Remove { $card } from this deck? To have it back, you would teach it again.
keep-it = Keep it
remove-it = Remove it
removed = Removed { $card }.

## What a card can be, and all the cards that are

role-own = One person
role-any = A group
role-all = A gold eggplant
role-emoji = An Emoji
role-weapon = A weapon
role-action = An action card
role-card = A plain card
role-back = The back
role-nothing = Leave it out
all-unknown = Not yet known
all-own = Smileys with one person
all-any = Smileys with a group
all-all = Smileys with the gold eggplant
all-emoji = Emojis
all-weapon = Weapons
all-action = Action cards
all-card = Cards
all-nothing = Left out
effect-reverse = Play turns round
effect-skip = The next player is skipped
effect-swap-decks = Swap decks with the next
effect-bar-next-race = Sit the next race out
effect-race = Everyone races
effect-all-flip = Everyone flips
effect-none = Nothing to keep track of
fingers = { $count } fingers
holds = Holds { $count }
tongue = Tongue
