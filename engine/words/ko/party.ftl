title = 이모지 파티
tagline = 같은 얼굴이 둘 보이면 가지를 잡아요!
counting = 카드 더미에 남은 카드
head-start = 나누기 전에 더 받는 카드
starter = 나이가 가장 많은 사람이 먼저 해요. 누구인가요?
how-deal = 똥 카드를 뺀 모든 카드를 엎어서 나누고, 가지를 가운데에 놓아요. 차례대로 맨 위 카드를 바깥쪽으로 뒤집어 내 버린 더미에 올려요. 액션 카드가 나오면 적힌 대로 해요.
how-race = 버린 더미 두 곳의 맨 위에 같은 표정이 보이면 얼른 가지를 잡아요. 잡은 사람은 카드의 아이콘에 따라 카드를 가져가요. 한 사람: 내 버린 더미(없으면 아무 더미 하나). 여러 사람: 아무 더미 하나. 황금 가지: 모든 더미. 가져간 카드는 내 카드 더미 밑에 넣고, 가지를 제자리에 놓은 뒤 먼저 뒤집어요. 둘이 함께 잡았다면 보라색 끝에 더 가까운 손이 이겨요.
how-false-grab = 짝이 없는데 잡으면, 카드 더미가 있는 사람들에게 두 장씩 줘요. 내 카드 더미가 떨어지면 버린 더미를 가지 밑에 넣어요. 다음에 잡는 사람이 가져가요. 그래도 가지를 잡으면 다시 들어올 수 있지만, 이때 잘못 잡으면 다음 잡기는 쉬어야 해요.
how-win = 끝까지 카드 더미가 남은 사람이 이겨요. 이긴 사람은 다음 판에 똥 카드를 가질 사람을 골라요.
how-small-table = 3명이나 4명이 할 때는 여러 사람 아이콘이 있는 표정 카드를 모두 빼고, 연기, 메스꺼움, 입술, 유령 카드를 한 장씩 빼요. 이때 가지를 잡은 사람은 언제나 아무 더미 하나를 가져가요.

## House rules

standing-pair = 남아 있는 짝
standing-pair-help = 가지를 잡은 뒤에도 짝이 그대로 보일 때
standing-pair-race-again = 또 잡기
standing-pair-spent = 한 번만 인정
small-gold = 황금 가지
small-gold-help = 3명이나 4명이 할 때 황금 가지로 가져가는 것
small-gold-one-pile = 더미 하나
small-gold-all-piles = 모든 더미
ending = 이기는 방법
ending-help = 이기려면 가지고 있어야 하는 것
ending-last-deck = 마지막 카드 더미
ending-every-card = 모든 카드
fiesta = 피에스타
fiesta-help = 모두 동시에 뒤집어요
stampede = 우르르 달리기
stampede-help = 가지를 방 아무 데나 두고, 누가 잡았는지 여기에 입력해요
faces = 표정 따라 하기
faces-help = 내가 낸 카드의 표정을 지어요
on-fire = 불붙었다
on-fire-help = 세 번 연달아 잡으면 모든 더미를 가져가요
elimination = 탈락
elimination-help = 카드가 떨어지면 다시 들어올 수 없어요
hints = 힌트
hints-help = 짝이 나오면 화면에 바로 보여 줘요

## The deal

deal = { PARTICLE($cards, pair: "을/를") } 나눠 주세요.
take-out = { $players }명이 할 때는 먼저 이 카드를 빼요: { $cards }.
take-out-fiesta = { $players }명이 피에스타로 할 때는 먼저 이 카드를 빼요: { $cards }.
copies = { $card } { $count }장
known-by = { $copies } ({ $mark })
group-icon = 여러 사람 아이콘

## Verdicts

flip = { PARTICLE($player, pair: "이/가") } { PARTICLE($card, pair: "을/를") } 뒤집었어요.
make-that-face = 그 표정을 지어 보세요!
match = { $card } 짝이 나왔어요: { $players }.
wins = { PARTICLE($player, pair: "이/가") } 먼저 잡았어요.
wins-by = { PARTICLE($player, pair: "이/가") } { $seconds }초 먼저 잡았어요.
wins-by-tip = { PARTICLE($player, pair: "이/가") } 보라색 끝에 더 가까워서 가지를 차지했어요.
take-prize = { PARTICLE($prize, pair: "을/를") } 가져가고, 가지를 돌려놓은 뒤 다음 카드를 뒤집으세요.
pair-was = { $cards } 짝이었어요.
prize-own = 자기가 버린 카드 더미
prize-all = 모든 버린 더미
prize-any = 원하는 버린 더미 하나
prize-and-under = { PARTICLE($prize, pair: "과/와") } 가지 밑의 { $cards }
sits-race-out = { PARTICLE($player, pair: "은/는") } 이번 잡기를 쉬어야 해요.
is-out = { PARTICLE($player, pair: "은/는") } 이미 탈락했어요.
race-is-still-on = 가지를 제자리에 놓으세요. 다른 사람은 아직 잡을 수 있어요.
false-grab = { PARTICLE($player, pair: "이/가") } 잘못 잡았어요.
close-call = 아깝네요. 짝이 방금 덮였어요.
no-pair = 짝이 없었어요.
give = { $shares } 주세요.
nobody-to-pay = 카드 더미가 남은 사람이 없어서 카드는 안 줘도 돼요.
sit-next-race-out = 다음 잡기는 쉬어요.
out-of-turn = { PARTICLE($player, pair: "이/가") } 아니라 { $due } 차례였어요. 카드는 그대로 두고, { $player } 다음 사람부터 이어서 해요.
shuffle = { $player }, 버린 더미를 섞어서 새 카드 더미를 만드세요.
no-deck-left = { $player }의 카드 더미가 다 떨어졌어요. 버린 더미를 가지 밑에 넣으세요.

## The photo finish

covered-before = 가지가 움직이기 { $seconds }초 전에 짝이 덮였어요.
hand-before = { $player }의 손이 { $rival }보다 { $seconds }초 빨랐어요.
hand-after = { $player }의 손이 { $rival }보다 { $seconds }초 늦었어요.
no-other-hand = 가지에 닿은 다른 손은 보이지 않았어요.
hand-unseen = { $player }의 손이 가지에 닿는 것은 보지 못했어요.
too-close = 너무 아슬아슬해서 가릴 수 없어요.
tie-rule = 둘 다 잡고 있으면 보라색 끝에 가까운 손이 이기고, 아니면 가지를 가져간 손이 이겨요.
covered-rule = 먼저 덮인 짝은 짝이 아니에요.
frame-time = 카메라는 { $seconds }초마다 한 장면씩 봐서, 그보다 작은 차이는 알 수 없어요.

## Questions and offers

unread-flip = { $player }의 카드를 확실히 읽지 못했어요.
missed-flip = 제가 못 본 사이에 { PARTICLE($player, pair: "이/가") } 카드를 뒤집었나요?
whose-turn = { $due } 차례 아니었나요? 어쨌든 { $player } 다음 사람부터 이어서 해요.
missed-race = 제가 못 본 사이에 누가 가지를 잡았나요?
nobody = 아무도 안 잡았어요
who-took-pile = 가지를 잡는 건 못 봤어요. { $pile }의 더미는 누가 가져갔나요?
who-grabbed = 누가 가지를 가져갔나요?
was-pair-showing = { PARTICLE($player, pair: "이/가") } 잡았을 때 짝이 있었나요?
whose-pile = { PARTICLE($player, pair: "은/는") } 누구의 더미를 가져갔나요?
hand-poop = 이긴 사람은 똥 카드를 누구에게 줄까요?
who-got-eggplant = 누가 가지를 잡았나요?
takes-pile-of = { PARTICLE($player, pair: "은/는") } 누구의 더미를 가져갈까요?
which-icon = 이 카드에는 어떤 아이콘이 있나요?
icon-own = 한 사람
icon-any = 여러 사람
icon-all = 황금 가지
icon-action = 액션 카드
overrule-pair = 짝이 있었어요
overrule-no-pair = 짝이 없었어요
overrule-turn = 그 사람 차례가 맞았어요

## Notes and events

in-discards = 버린 더미에 카드 { $count }장이 있어요.
under-eggplant = 가지 밑에 카드 { $count }장이 있어요.
note-barred = 다음 잡기는 쉬어요
note-poop = 똥 카드를 가졌어요
entry-flipped = 카드를 뒤집었어요
entry-grabbed = 잡기
entry-collected = 더미를 가져갔어요
told-flipped = { PARTICLE($player, pair: "이/가") } { PARTICLE($card, pair: "을/를") } 뒤집었어요
told-grabbed = { PARTICLE($player, pair: "이/가") } 잡았어요
told-good-grab = 짝이 있을 때 { PARTICLE($player, pair: "이/가") } 잡았어요
told-false-grab = 짝이 없을 때 { PARTICLE($player, pair: "이/가") } 잡았어요
told-collected = { $pile }의 더미를 가져갔어요
told-put-back = 가지를 제자리에 놓았어요
told-ran-out = { $player }의 카드 더미가 다 떨어졌어요
told-poop = { PARTICLE($player, pair: "이/가") } 똥 카드를 받았어요
