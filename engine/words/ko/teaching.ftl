## Names that are given until people choose others

our-deck = 우리 집 { $game }
our-numbered-deck = 우리 집 { $game } { $number }
hand = 손가락 { $count }개
holder = 카드 { $count }장을 든 소년

## Laying out

tip-symbols = 스무 장쯤이면 충분해요. 그 안에 거의 모든 그림이 나와요.
tip-cards = 카드를 빠짐없이 보여 주세요. 한 장은 뒤집어서 뒷면을 보여 주고, 그 앞면은 다음에 펼칠 때 보여 주세요.
tip-party = 똥 카드만 빼고 모두 보여 주세요. 한 장은 뒤집어서 뒷면을 보여 주고, 그 앞면은 다음에 펼칠 때 보여 주세요.
no-picture = 카메라에서 아직 화면이 오지 않았어요.
no-whole-card = 온전히 보이는 카드가 없어요. 앞면이 보이게 조금씩 띄워 놓고, 손을 치워 주세요.
too-many-spreads = 벌써 { $most }번 펼쳤어요. 덱을 저장한 다음에 카드를 더해 주세요.
too-many-cards = 카드가 벌써 { $most }가지예요. 덱을 저장한 다음에 더해 주세요.
cannot-restore = 그사이 카드가 바뀌어서 되살릴 수 없어요. 다시 펼쳐서 세어 주세요.

## Putting right

box-is-over = 이 덱은 이미 저장했거나, 다른 덱을 가르치기 시작했어요.
not-there = 그건 이제 없어요. 다른 화면에서 바꿨을 수 있어요.
choose-another = 다른 카드를 골라 주세요.
both-were-stored = 둘 다 덱에 이미 있던 카드예요. 하나는 빼고, 다른 하나의 장수를 고쳐 주세요.
choose-differing = 나머지와 다른 카드만 골라 주세요.
lacks-cards = 먼저 카드를 펼쳐 주세요.
lacks-meanings = 아이콘이 각각 무슨 뜻인지 알려 주세요.
lacks-weapons = { PARTICLE($emoji, pair: "을/를") } 물리치는 무기를 골라 주세요.
weapon-left-out = { PARTICLE($weapon, pair: "이/가") } 무기에서 빠지면 이 이모지들의 무기가 하나씩 줄어요: { $emojis }.
