### Decks, and their cards.

title = 덱
yours = 우리 집 덱
none-yet = 아직 없어요. 우리 집 덱을 가르쳐 주거나, 친구의 덱을 가져와 보세요.
built-in = 인쇄해서 바로 쓰는 기본 카드
bin = 지운 덱
cards = 카드 { $count }장
summary = { $box } · { $count }장
import = 덱 가져오기
importing = 푸는 중이에요…
imported = { PARTICLE($deck, pair: "을/를") } 가져왔어요.
imported-ready = { PARTICLE($deck, pair: "을/를") } 가져왔어요. 바로 할 수 있어요!
deleted = { PARTICLE($deck, pair: "을/를") } 지웠어요.
restore = 되살리기
restored = { PARTICLE($deck, pair: "이/가") } 돌아왔어요.

## One deck

deck-name = 덱 이름
print-a4 = A4로 인쇄
print-letter = 레터지로 인쇄
export = 내보내기
delete = 덱 지우기
add-cards = 카드 더하기
mark-specials = 특별한 그림 표시
play = 이 덱으로 하기
empty = 이 덱은 아직 비어 있어요.
tap-to-change = 고치고 싶은 것을 눌러 보세요.
unconfirmed = 카드 장수가 맞나요? 확인하기 전까지는 게임에서 카드 수를 어림해서 세요.
confirm = 장수가 맞아요
set-size = 게임에 쓰는 카드 수 직접 정하기
size = 덱의 카드 수

## One card

put-right = 카드 고치기
name = 이름
copies = 장수
in-the-box = 상자에 든 장수
turn = 돌리기
it-is = 어떤 카드예요?
it-says = 적힌 말
it-does = 무슨 일이 생겨요?
killed-by = 어떤 무기로 물리쳐요?
thinned = 빼고 할 때가 있어요?
thinned-never = 없어요
thinned-small-table = 3~4명이면 한 장
thinned-fiesta = 거기에 피에스타에서는 전부
forget = 게임 중에 고쳐 준 것 잊기
forgotten = 고쳐 준 것을 잊었어요.
saved-at-once = 고치면 바로 저장되고, 다음 게임부터 적용돼요.
done = 다 됐어요
remove = 빼기
remove-question = 이 덱에서 { PARTICLE($card, pair: "을/를") } 뺄까요? 다시 넣으려면 새로 가르쳐야 해요.
keep-it = 그대로 두기
remove-it = 뺄게요
removed = { PARTICLE($card, pair: "을/를") } 뺐어요.

## What a card can be, and all the cards that are

role-own = 한 사람
role-any = 여러 사람
role-all = 황금 가지
role-emoji = 이모지
role-weapon = 무기
role-action = 액션 카드
role-card = 보통 카드
role-back = 뒷면
role-nothing = 빼 두기
all-unknown = 아직 모르는 카드
all-own = 한 사람이 그려진 표정
all-any = 여러 사람이 그려진 표정
all-all = 황금 가지가 그려진 표정
all-emoji = 이모지
all-weapon = 무기
all-action = 액션 카드
all-card = 카드
all-nothing = 빼 둔 카드
effect-reverse = 순서가 반대로
effect-skip = 다음 사람은 쉬어요
effect-swap-decks = 다음 사람과 더미 바꾸기
effect-bar-next-race = 다음 잡기는 쉬어요
effect-race = 모두 잡기
effect-all-flip = 모두 뒤집기
effect-none = 심판이 챙길 건 없어요
fingers = 손가락 { $count }개
holds = 카드 { $count }장
tongue = 메롱
