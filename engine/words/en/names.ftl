numbered = { $noun } { $number }
in-a-sentence =
    { $id ->
        [grin] the grinning face
        [wink] the winking face
        [neutral] the straight face
        [surprise] the surprised face
        [angry] the angry face
        [tears-of-joy] the laughing face
        [rolling-eyes] the eye-rolling face
        [blush] the blushing face
        [beam] the beaming face
        [zipped] the zipped-up face
        [heart-eyes] the face with heart eyes
        [sunglasses] the face with sunglasses
        [smoke] the smoke card
        [nauseous] the nauseous card
        [lips] the lips card
        [cool] the cool face
        [joy] the laughing face
        [halo] the face with a halo
        [sleepy] the sleepy face
        [queasy] the queasy face
        [rage] the raging face
        [smitten] the smitten face
        [scream] the screaming face
        [restock] the restock card
        [spy] the spy card
        [disarm] the disarm card
       *[other] the { $name }
    }

## Emojinks

two-fingers = two fingers
three-fingers = three fingers
four-fingers = four fingers
five-fingers = five fingers
winking-tongue = winking tongue
boy-with-one-card = boy with one card
boy-with-two-cards = boy with two cards
boy-with-three-cards = boy with three cards
red-apple = red apple
banana = banana
grapes = grapes
watermelon = watermelon
carrot = carrot
pizza = pizza
soft-ice-cream = soft ice cream
doughnut = doughnut
cactus = cactus
four-leaf-clover = four leaf clover
sunflower = sunflower
mushroom = mushroom
maple-leaf = maple leaf
rainbow = rainbow
fire = fire
droplet = droplet
high-voltage = high voltage
crescent-moon = crescent moon
star = star
snowman = snowman
soccer-ball = soccer ball
guitar = guitar
rocket = rocket
automobile = automobile
anchor = anchor
key = key
light-bulb = light bulb
scissors = scissors
crown = crown
wrapped-gift = wrapped gift
balloon = balloon
bomb = bomb
red-heart = red heart
gem-stone = gem stone
alarm-clock = alarm clock
umbrella = umbrella
turtle = turtle
octopus = octopus
butterfly = butterfly
lady-beetle = lady beetle
penguin = penguin
frog = frog
pig-face = pig face
spouting-whale = spouting whale
cookie = cookie
robot = robot
pile-of-poo = pile of poo
smiling-face-with-sunglasses = smiling face with sunglasses
smiling-face-with-heart-eyes = smiling face with heart eyes
grinning-face = grinning face
beaming-face-with-smiling-eyes = beaming face with smiling eyes
face-with-tears-of-joy = face with tears of joy
winking-face = winking face
smiling-face-with-halo = smiling face with halo
face-blowing-a-kiss = face blowing a kiss
thinking-face = thinking face
zipper-mouth-face = zipper mouth face
neutral-face = neutral face
face-with-rolling-eyes = face with rolling eyes
sleeping-face = sleeping face
face-with-medical-mask = face with medical mask
nauseated-face = nauseated face
cowboy-hat-face = cowboy hat face
partying-face = partying face
nerd-face = nerd face
face-with-open-mouth = face with open mouth
flushed-face = flushed face
loudly-crying-face = loudly crying face
face-screaming-in-fear = face screaming in fear
angry-face = angry face
enraged-face = enraged face
smiling-face-with-horns = smiling face with horns
clown-face = clown face
star-struck = star struck
money-mouth-face = money mouth face

## Emoji Party

grin = grin
wink = wink
neutral = neutral
surprise = surprise
angry = angry
tears-of-joy = tears of joy
rolling-eyes = rolling eyes
blush = blush
beam = beam
zipped = zipped
heart-eyes = heart eyes
sunglasses = sunglasses
smoke = smoke
nauseous = nauseous
lips = lips
ghost = ghost

## Kill Them All

cool = cool
joy = joy
nerd = nerd
halo = halo
devil = devil
clown = clown
cowboy = cowboy
sleepy = sleepy
queasy = queasy
rage = rage
smitten = smitten
scream = scream
axe = axe
dagger = dagger
hammer = hammer
lightning = lightning
bow = bow
restock = restock
spy = spy
disarm = disarm

## What action cards say

smoke-action = Everyone flips at once.
nauseous-action = The next player misses a turn.
lips-action = You sit the next race out.
ghost-action = Play turns the other way.
restock-action = Draw two more cards from the deck.
spy-action = Look at another player's hand.
disarm-action = Take a weapon from below an opponent's Emoji.
