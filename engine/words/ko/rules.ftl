yes = 네
no = 아니요
on = 켜기
off = 끄기
cards = 카드 { $count }장
cards-to =
    { $heads ->
        [1] { $dotted }에게 { $cards }
       *[other] { $dotted }에게 { $cards }씩
    }
cards-from =
    { $heads ->
        [1] { $dotted }에게서 { $cards }
       *[other] { $dotted }에게서 { $cards }씩
    }
shares = { $commas }
a-card = 카드
count = { $player } { $count }장
tally = { $commas }
rough-count = { $player } 약 { $count }장
counts = { $counts }
final-counts = 게임 끝: { $counts }
standings = { $counting }: { $scores }.
winner =
    { $heads ->
        [1] { PARTICLE($players, pair: "이/가") } 이겼어요!
       *[other] { PARTICLE($players, pair: "이/가") } 함께 이겼어요!
    }
buzzed = { PARTICLE($player, pair: "이/가") } 버저를 먼저 눌렀어요.

## Questions

joined-late = 게임 중간부터 봐서 카드 수는 짐작한 거예요. ‘카드 수’를 눌러 맞춰 주세요.
was-blind = 한동안 테이블이 안 보였어요. 카드 수가 아직 맞나요?
miscount = 테이블의 카드가 제가 센 것과 달라요.
ran-out = 제 생각보다 카드가 일찍 떨어졌어요. 게임이 끝났나요?
lost-track = 카드가 움직였는데 제가 놓쳤어요.
what-is-right = 어느 것이 맞나요?
leave-it = 그대로 두기
told-buzzed = { PARTICLE($player, pair: "이/가") } 버저를 눌렀어요
told-switched = { $rule }: { $value }
told-interrupted = 한동안 테이블을 못 봤어요
told-unexplained = 움직인 카드를 제가 놓쳤어요
told-other = 다른 일이 있었어요
seems-over = 게임이 끝난 것 같아요. { PARTICLE($counts, pair: "이/가") } 맞나요?
confirm = 네, 맞아요

## Why a game cannot start

player-count = { PARTICLE($game, pair: "은/는") } { $fewest }명부터 { $most }명까지 할 수 있어요. 지금은 { $count }명이에요.
same-name = 이름이 { $player }인 사람이 둘이에요. 서로 다른 이름을 써 주세요.
same-seat = 두 사람이 같은 자리에 앉아 있어요. 서로 다른 자리를 골라 주세요.
head-starts-too-large = 핸디캡을 합치면 카드의 절반이 넘어요. 조금 줄여 주세요.
too-few-cards = 카드 { $cards }장은 { $players }명이 하기에 너무 적어요. 덱의 카드 수를 확인해 주세요.
unknown-switch = { $game }에는 { $name } 규칙이 없어요. 고를 수 있는 우리 집 규칙: { $known }.
no-switches = 없음
unknown-value = { $name } 규칙은 { PARTICLE($value, pair: "으로/로") } 정할 수 없어요. 이 중에서 골라 주세요: { $known }.

## Why practice cannot start

too-few-symbols = 연습하려면 그림이 5개 필요한데 이 덱에는 { $count }개뿐이에요. 먼저 진짜 카드로 연습해 보세요.
too-few-smileys = 이 연습에는 표정 카드가 { $needed }가지 필요한데 이 덱에는 { $count }가지뿐이에요. 카드를 더 가르쳐 주세요.
