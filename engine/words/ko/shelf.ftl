any-game = 아무 게임
practice-cards = 연습에서 배운 카드
that-file = 이 파일
no-such-deck = { $id } 덱은 없어요.
no-such-deleted-deck = 지운 덱 중에 { $id } 덱은 없어요.
cannot-delete = 여기서 가르쳤거나 가져온 덱만 지울 수 있어요.
nothing-to-delete = 이 덱은 아직 배운 게 없어서 지울 것도 없어요.
cannot-change = { $folder }에 있는 덱을 바꿀 수 없어요. { $cause }.
built-in = 기본 덱은 바꿀 수 없어요.
gone = { PARTICLE($deck, pair: "이/가") } 지워졌거나 옮겨졌어요. 되살리거나 다른 덱을 골라 주세요.

## What a game would go without

no-specials = 특별한 그림을 표시하지 않아서 그 효과는 점수에 들어가지 않아요. ‘덱’에서 표시할 수 있어요.
counts-are-about = ‘덱’에서 카드 장수를 확인하기 전까지는 카드 수를 어림해서 세요.
no-emojis = 무기가 적힌 이모지가 없어서 아직 게임을 할 수 없어요. ‘덱’에서 카드를 더해 주세요.
