## Commands

cardref = A webcam referee for physical card games. To see it work, run `cardref demo`.
serve = Watch a table, and print the tablet's link. With players, the game starts at once.
demo = Referee a simulated table. No camera or cards are needed.
referee = Judge a recording, as fast as possible. With no --player the seats are found from the hands, and with no --game it is the deck's game that fits best.
watch = Print what the referee sees in a recording, with no game: cards at rest, and hands. Each has a number such as #3, which it keeps while it is in view. A pile is one card: its top.
match = Find the shared symbol of every pair of cards in each photo.
read = List the face-up cards in each photo.
deck = Make, export and print decks.
learn = Make a deck from one photo a card, each named by its file, and check that each reads back as itself.
export = Save a deck as one zip file, which `--deck` and the tablet take.
print = Make a print-and-play PDF of a built-in deck, a deck folder or a zipped one.
history = List the stored games, or one game's verdicts.
unlock = Remove the grown-up lock, if its PIN is forgotten.
practice = Practise spotting on screen. No camera is needed.
train = Train the segmenter and the detector on generated scenes, on a GPU if there is one, and export them as ONNX.

## Options

language = Of all text for people.  [default: this computer's, or en]
game = { $games }.  [default: the deck's, or { $first }]
player = Once per player, in turn order. 12 is the top of the picture.
cards = How many cards are in play.  [default: the deck's size]
rule = A house rule or variant.
game-deck = A deck's folder or zip, or a built-in deck.  [default: your own box]
data = Where games and taught decks are kept.
json = One JSON object a line.
port = 0 takes any free port.
host = The address to listen on.  [default: all, so that a tablet can join]
browser = Open the page on this computer too.
new-link = Shut out the screens that have the old link.
plain-http = Let a device that cannot manage HTTPS do without. Others on the network can then see all that it sees.
source = A camera's number or name, a stream's URL, a video file, or `browser` for a phone.
seed = Another number plays another game.
record = Save the game as an MP4 video instead of serving it.
keep-recording = Also store the game in this data folder's history, where it can be disputed.  [default: not stored]
report = Also write the game's page here, as index.html with a marked video. It opens with no server.
draw-video = Also save a marked MP4 video.
photo-deck = A deck's folder or zip, or a built-in deck, to take names from.
photo-json = One JSON object a photo.
draw-photos = Save marked copies here.
one-card = Match only this card against the rest. Cards are numbered from the left, as --draw shows.
together = Match the cards of all the photos with each other, as when each photo has one.
deck-folder = The deck's folder. A deck already there is added to.
deck-game = The game that the deck is for.
replace = Give a card that the deck already has the new picture.
new-file = { "[" }default: a new file here, named after the deck]
practice-deck = A deck's folder or zip, to offer beside the others.
export-site = Write a static site here, which plays offline.
work = Keeps artwork and checkpoints. Run again to resume.
model = Train only this one.  [default: both, in turn]
minutes = For each model.
hands = Green-screen photos of hands, to add to the drawn ones.
photos = Any photos without cards, to add to the made-up tables.
start = A folder of ONNX weights to train on from, such as those that ship.
