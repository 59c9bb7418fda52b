### Practice.

page-title = cardref 연습
heading = 연습
referee = 심판
try-again = 다시 해 보기

## Choosing

how-to-play = 두 카드에 똑같은 그림이 하나 있어요. 빨리{ "\u00A0" }찾아봐요!
beginner = 쉬움
beginner-is = 그림이 몇 개 없어요
normal = 보통
normal-is = 진짜 게임처럼
look-alikes = 닮은꼴
look-alikes-is = 다 비슷해 보여요!
drill = 잡아라!
drill-is = 이모지 파티 연습
camera = 진짜 카드
camera-is = 내 카드를 카메라 아래에
how-long = 얼마나 할까요?
sprint = 1분
whole-deck = 카드 끝까지
untimed = 천천히
race-against = 누구와 겨룰까요?
turtle = 거북이
rabbit = 토끼
cheetah = 치타
rocket = 로켓
my-best = 내 기록
nobody = 혼자서
deck = 덱
drill-deck = 잡기에 쓸 덱

## Players

guest = 손님
you = 나
who-plays = 누가 하나요?
change-player = { $player }: 사람 바꾸기
your-name = 내 이름
that-is-me = 저예요

## Playing

task = 두 카드에 다 있는 그림을 눌러요. 한 번이면 돼요!
hint = 힌트
stop = 그만
sound-on = 소리 켜기
sound-off = 소리 끄기
drill-task = 똑같은 카드가 두 장 보이면 잡아요!
grab = 잡기!
grabbed-in = { $time } 만에 잡았어요!
false-grab = 앗, 짝이 아니었어요.
missed-that = 짝을 놓쳤어요.
grabbed = 잡기 { $count }번
missed = 놓침 { $count }번
false-grabs = 잘못 잡기 { $count }번

## Real cards

put-game-aside = 지금 { $game } 게임 중이에요. 진짜 카드로 연습하려면 카메라가 필요해서, 게임은 돌아올 때까지 멈춰 둬야 해요.
leave-the-game = 게임 계속하기
put-it-aside = 잠깐 멈춰 두기
game-waits = { $game } 게임이 기다리고 있어요.
back-to-the-game = 게임으로 돌아가기
table-taken = 카메라를 다른 데 쓰게 되어서 연습을 멈췄어요.
needs-camera = 카드를 볼 수 있는 카메라가 필요해요.
choose-camera = 카메라 고르기
lay-two-cards = 카메라 아래에 카드 두 장을 놓아요.
lay-two-more = 이제 다음 두 장을 놓아요.
spot = { $card }번 카드의 { $symbol }번 그림
shared-symbol = 두 카드에 다 있는 그림
right-in = { $time } 만에 맞혔어요!
it-was-this = 이 그림이었어요. { $time } 걸렸어요.

## Results

pairs = 짝 { $count }개
pairs-in = { $time }에 짝 { $count }개
share-right = { $share } 성공
reaction = 보통 { $time } 만에 잡았어요.
rival-time = { $rival }: 카드 끝까지 { $time }
won = 이겼어요!
lost = 이번에는 { PARTICLE($rival, pair: "이/가") } 이겼어요.
best-stands = 최고 기록에는 못 미쳤어요.
dead-heat = 비겼어요!
finished = 끝까지 했어요!
stopped = 여기까지 했어요!
none-found = 이번에는 짝을 못 찾았어요. 다시 해 봐요!
first-record = 첫 기록이에요!
new-record = 최고 기록이에요!
again = 한 번 더
another-game = 다른 게임
sign = 내 이름 남기기
saved-for = { $player }의 기록으로 저장했어요.
kept-here = 이 기기에 저장했어요. 심판에게는 나중에 보낼게요.
kept-while-open = 브라우저 저장 공간이 막혔거나 가득 차서, 이 페이지가 열려 있는 동안만 결과가 남아요.

## Progress

my-progress = 내 실력
progress-of = { $player }의 실력
nothing-yet = 아직 아무것도 없어요. 한 판 하면 여기에 나와요!
in-all = { $days }일 동안 짝을 { $pairs }개 찾았어요
bests = 최고 기록
no-bests = 1분, 카드 끝까지, 잡기 중 하나를 마치면 트로피를 받아요.
level = 게임
usual-time = 짝 하나에 걸리는 시간
right-first-time = 한 번에 맞힌 비율
slowest = 오래 걸린 그림
most-missed = 자주 놓친 그림
most-confused = 자주 헷갈린 그림
times = { $count }번
none-so-far = 아직 없어요
