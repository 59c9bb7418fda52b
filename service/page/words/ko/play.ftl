### The main screen, and the buzzer.

menu-label = 게임
verdict-label = 마지막 판정
seats-label = 참가자
choices-label = 고를 수 있는 것
no-game = 지금 하고 있는 게임이 없어요.

## The first screen

welcome = 한 판 할까요?
point-the-camera = 카메라로 테이블을 비춰 주세요. 점수는 제가 셀게요.
set-up = 게임 준비하기
watching = 지켜보는 중이에요
watching-means = 마지막 1분을 기억해요. 궁금하면 ‘판정 다시 보기’를 눌러요.
practising = 연습 시간이에요
practising-means = 지금은 카메라로 진짜 카드 연습을 하고 있어요.
teach = 덱 가르치기
resume = { $game } 이어서 하기
put-aside = 하던 { PARTICLE($game, pair: "은/는") } 잠시 치워 뒀어요.

## The bar

simulated = { $title } · 가상 테이블
pause = 잠깐 멈춤
go-on = 계속하기
counts = 카드 수
dispute = 판정 다시 보기
more = 더 보기
mute = 소리 끄기
unmute = 소리 켜기
tap-for-sound = 소리 켜기
listening = 마이크가 듣고 있어요

## More

playing = 게임
between-games = 쉬는 시간에
devices = 화면, 카메라, 잠금
how-to-play = 게임 방법
our-house-rules = 우리 집 규칙
use-as-buzzer = 버저로 쓰기
new-game = 새 게임
just-watch = 지켜보기만 하기
practice = 연습
history = 기록
decks = 덱
add-screen = 화면 추가
camera = 카메라
microphone-on = 마이크 켜기
microphone-off = 마이크 끄기
needs-https = 마이크를 쓰려면 보안 링크가 필요해요
why-https = 이 컴퓨터가 인증서를 직접 만들어서 브라우저가 경고를 한 번 보여 줘요. ‘고급’이나 ‘세부사항 보기’를 누르고 계속하세요.
open-https = 보안 링크 열기

## What just happened

deal = 준비되면 카드를 나눠 주세요.
call-and-move = 다 나눴나요? 같은 그림을 외치고 카드를 옮겨요!
begin = 카드를 다 나눴으면 시작해요!
play-on = 계속해요!
find-it = 두 카드에 똑같이 있는 그림은 뭘까요?
earlier = 지난 라운드: { $verdict }
turn-of = { $player } 차례
paused = 잠깐 멈췄어요
paused-means = 계속하기를 누를 때까지 아무것도 세지 않아요.
shared-symbol = 같은 그림
both-cards = 두 카드
choose = { $prompt }
set-counts = 아니요, 카드 수 고치기

## Scores

most-wins = { $counting } · 많으면 이겨요
fewest-wins = { $counting } · 적으면 이겨요
about = 약
leads = 앞서고 있어요
has-won = 이긴 사람
to-play = 할 차례예요
tap-to-claim = 눌러서 맞히기
unread-card = 읽지 못한 카드
pile-of = { $count }장이 쌓여 있어요
dead = 쓰러짐

## The winner

again = 한 판 더
last-move = 마지막 장면: { $verdict }
another-game = 다른 게임
place = { $place }등

## Claims and special symbols

tap-the-symbol = { $player }, 두 카드에 모두 있는 그림을 눌러요
card-number = { $card }번 카드
symbol-of-card = { $card }번 카드의 { $symbol }번 그림
no-cards = 지금은 맞춰 볼 카드 두 장이 안 보여요.
cards-changed = 카드가 바뀌었어요. 다시 찾아봐요!
show-me = 알려 주세요
not-sure = 이번에는 저도 잘 모르겠어요. 직접 보고 정해 주세요.
in-the-middle = 가운데 카드
other-cards = 다른 카드
change-who-pays = 카드 낼 사람 바꾸기
how-many-from-each = 누구에게서 몇 장씩 가져올까요?
save = 저장
is-special = 특별한 그림이에요
what-symbol = 어떤 그림인가요?
special-fingers = 손가락을 편 손
special-tongue = 메롱 얼굴
special-holder = 카드를 든 소년
how-many = 손가락이나 카드가 몇 개인가요?
remember = 기억해 두기
name-fingers = 손가락 { $count }개
name-tongue = 메롱 얼굴
name-holder = 카드 { $count }장을 든 소년

## The buzzer

whose-buzzer = 누구의 버저인가요?
buzzer-of = { $player }의 버저
buzz = 눌러요!
wait-for-cards = 카드를 기다려요
now-tap-it = 제일 빨랐어요! 이제 그림을 눌러요.
answer-elsewhere = 대답은 게임 화면에서 해 주세요.
too-late = 늦었어요!
game-over = 게임이 끝났어요

## The evening's scoreboard

evening = 지금까지 { $games }판
wins = { $count }승
everyone = 모두 보기
fresh-evening = 처음부터 세기
evening-is-fresh = 다음 게임부터 새로 세요.
look-at-the-camera = 카메라 살펴보기
