### Disputes and corrections.

title = 판정 다시 보기
last-minute = 지난 1분
about-what = 무엇이 궁금한가요?
something-else = 그 밖의 일
earlier = 이전 장면
later = 다음 장면
as-called = 심판의 판정
as-it-stands = 지금의 판정
refreshed = 방금 다른 곳에서 게임을 고쳤어요. 지금은 이렇게 되어 있어요.

## The replay

replay = 다시 보기 화면
no-pictures = 이 순간은 화면이 남아 있지 않아요.
time = 시간
position = 다시 보기 위치
play = 재생
pause = 다시 보기 멈추기
frame-back = 이전 프레임
frame-on = 다음 프레임
slow = 느리게
zoom = 크게 보기
marks = 이름과 표시
compare = 그림 비교하기
photo-finish = 사진 판정
pair-appears = 짝이 나왔어요
pair-covered = 짝이 덮였어요
eggplant-moves = 가지가 움직였어요
hand-arrives = { $player }의 손이 닿았어요

## Shouts

no-microphone = 심판은 누가 카드를 가져갔는지만 봐요. 누가 먼저 외쳤는지 들으려면 더 보기에서 마이크를 켜 주세요.
no-shout = 소리가 있어요. 외치는 소리는 듣지 못했어요.
shouts = 외친 소리
shout = { $number }번째 외침
hear-first = 첫 외침 듣기
your-ears = 누구 목소리인가요? 여러분이 정해요.
table-screen = 테이블의 화면
phone-of = { $player }의 휴대폰
heard-at = +{ $ms } ± { $doubt } ms
did-not-hear = 못 들었어요
loudest = { $device }에 가장 크게 들렸어요.
equally-loud = 어디에나 비슷한 크기로 들렸어요.
earliest = { $device }에 가장 먼저 들렸어요.
clocks-cannot-tell = 어디에 먼저 들렸는지는 시계 오차 때문에 알 수 없어요.
lend-microphone = 누가 먼저 외치는지 듣기
microphone-refused = 이 기기의 마이크를 쓸 수 없어요. 브라우저 설정에서 허용하고 다시 해 보세요.

## What a ruling changed

settled = 해결했어요!
stands = 판정 그대로예요. 바뀌는 것은 없어요.
counted-since = 그 뒤에 카드 수를 직접 알려 주셔서 그대로 뒀어요. 지금 카드를 옮긴다면 다시 세어 주세요.
same-counts = 카드 수는 그대로예요.
others-change = 다른 판정 { $count }개도 이렇게 바뀌어요
move-cards = 카드를 이렇게 옮겨요
unless-there = 이미 그렇게 되어 있으면 그대로 두세요.
back-to-game = 게임으로 돌아가기

## The timeline

timeline = 있었던 일
change = 고치기
strike = 없던 일로 하기
put-back = 되살리기
add = 놓친 일 넣기
keep-clip = 영상 보관
kept = 보관했어요. 기록에서 볼 수 있어요.
what-missed = 무엇을 놓쳤나요?
what-to-change = 맞는 것을 눌러요
ask-player = 누구였나요?
ask-pile = 누구의 더미였나요?
ask-card = 어떤 카드였나요?
ask-receiver = 누구에게 줬나요?
ask-target = 테이블의 어느 카드였나요?
ask-symbol = 어떤 그림이었나요?
ask-when = 언제였나요?
nobody = 아무도 아니에요
not-known = 몰라요
just-now = 방금
just-before = 이 장면 직전
just-after = 이 장면 직후
save = 저장

## Counts

count = { $counting } 세기
game-over = 게임이 끝났어요
played-since = 그동안 바뀐 { $change }도 함께 계산해요
