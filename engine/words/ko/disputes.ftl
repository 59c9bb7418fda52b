## What people entered

undone = { PARTICLE($entry, pair: "을/를") } 되돌렸어요.
entry-struck = “{ $event }” 지우기
entry-ruled = “{ $event }” 판정
entry-added = “{ $event }” 기록
entry-counts = 카드 수({ $counts }) 입력
entry-switched = “{ $rule }” 규칙 바꾸기
entry-described = { $name }에 대해 알려 준 내용
counted = 카드 수를 입력했어요: { $counts }
now-struck = “{ $event }” 기록은 없던 일로 했어요.
now-noted = “{ $event }” 내용을 적어 두었어요.

## Questions

who-was-first = 누가 먼저였나요?
who-played = 누가 냈나요?
was-pair = 짝이 있었나요?
which-card = 어떤 카드였나요?
which-symbol = 어떤 그림이었나요?
a-tie = 비겼어요
ordinary-symbol = 보통 그림
another-symbol = 다른 그림
was-on-both = { PARTICLE($player, pair: "이/가") } 외친 그림이 두 카드에 다 있나요?
on-both = 네, 둘 다 있어요
not-on-both = 아니요, 없어요

## Cards to move

gives = { PARTICLE($giver, pair: "이/가") } { $taker }에게 { PARTICLE($cards, pair: "을/를") } 줘요.
puts-on-pile = { PARTICLE($player, pair: "이/가") } { PARTICLE($cards, pair: "을/를") } { $owner }의 버린 더미에 놓아요.
takes-from-pile = { PARTICLE($player, pair: "이/가") } { $owner }의 버린 더미에서 { PARTICLE($cards, pair: "을/를") } 가져가요.
puts-back = { PARTICLE($player, pair: "이/가") } { PARTICLE($cards, pair: "을/를") } 돌려놓아요.
picks-up = { PARTICLE($player, pair: "이/가") } 테이블에서 { PARTICLE($cards, pair: "을/를") } 가져가요.

## Refusals

too-many = 모두 더하면 { $total }장인데, 이 게임에는 { $most }장뿐이에요. 다시 세어 보세요.
no-such-field = 그 일에는 “{ $field }” 항목이 없어요.
not-in-game = 이 게임에서는 { $field } 값으로 { PARTICLE($value, pair: "을/를") } 쓸 수 없어요.
event-gone = 그 일은 이제 게임에 없어요.
not-struck = 그 일은 지워지지 않았어요.
cannot-change = 그 일은 바꿀 수 없어요. 대신 지워 주세요.
cannot-add = { PARTICLE($label, pair: "은/는") } 이 게임에 넣을 수 없어요.
over-by-then = 그때는 이미 게임이 끝났어요. 더 앞의 순간에 넣거나, 카드 수에서 게임을 다시 열어 주세요.
frame-gone = 그 장면은 이제 남아 있지 않아요.
sound-out-of-step = 소리에 찍힌 시각이 지금과 1분 넘게 달라요. “clock”으로 기기의 시계를 다시 맞춰 주세요.
