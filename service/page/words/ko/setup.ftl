### Setting a game up.

which-game = 무슨 게임 할까요?
player-range = { $fewest }~{ $most }명
unfinished = { $players }의 { PARTICLE($game, pair: "이/가") } 아직 안 끝났어요.
go-back = 이어서 하기
will-put-aside = 시작하면 하던 { PARTICLE($game, pair: "은/는") } 잠시 치워 둬요. 나중에 이어서 할 수 있어요.

## Players

who-plays = 누가 하나요?
name = 이름
player = { $number }번 선수
add-player = 한 명 더
remove-player = 이 사람 빼기
name-everyone = 이름을 모두 써 주세요.
too-many = 이 게임은 { $most }명까지 할 수 있어요. { $extra }명을 빼거나 다른 게임을 골라 주세요.
tap-the-starter = { $question } 이름을 눌러 주세요.

## Seats

type-names = 이름을 써 주세요
then-wave = 그다음 한 명씩 손을 흔들어 자리를 알려 줘요.
wave = { $player }, 테이블 위에서 손을 흔들어요!
or-drag = 이름을 내 자리로 끌어도 돼요.
one-at-a-time = 여러 명이 흔들고 있어요. 한 명씩 해 주세요.
seat-is-taken = 그 손은 { $player }의 자리에서 나왔어요. 아니라면 이름을 끌어서 옮겨 주세요.
all-seated = 모두 자리에 앉았어요!
drag-to-change = 자리를 바꿨나요? 이름을 끌거나, 누르고 다시 손을 흔들어요.
cannot-see = 테이블이 안 보여요
choose-a-camera = 카메라 고르기
sits-here = { $player }의 자리
may-sit-here = { $player }의 자리가 맞나요?
are-seats-right = 화면을 봐 주세요. 이름이 모두 앉은 자리에 있나요?
seats-are-right = 네, 시작!
not-yet = 아직요
camera = 카메라
piles = 더미 위치
centre = 가운데
drag-markers = 표시를 카드 더미 위로 끌어요
markers-are-optional = 더미가 주인 앞에 없거나, 가운데가 한쪽으로 치우쳤을 때만 하면 돼요.
clear-markers = 표시 지우기

## Other choices

choices = 카드와 우리 집 규칙
deck = 어떤 카드로 하나요?
count-cards = 카드를 일부만 써요
cards-in-play = 쓰는 카드 수
card-count = 카드 { $count }장
under-way = 벌써 시작했어요
house-rules = 우리 집 규칙
rule-is = { $rule }: { $value }
head-start = 어린이를 위한 핸디캡
head-start-of = { $player } 핸디캡: { $amount }
needs-teaching = 집에 있는 덱으로 하나요? 먼저 카드를 가르쳐 주세요.
teach = 덱 가르치기
how-to-play = 게임 방법
done = 다 됐어요
start = 시작
