### Past games, the page of one game, and the grown-up lock.

title = 기록
empty = 아직 게임이 없어요. 게임을 하면 여기에 하나씩 쌓여요.
records = 사람마다 이긴 횟수
record = { $played }판 중 { $won }승
won =
    { $count ->
        [1] { $players } 우승!
       *[other] { $players } 공동 우승!
    }
unfinished = 끝나지 않은 게임
unconfirmed = 끝났지만 카드 수를 확인하지 않았어요
keep-races = 게임마다 가장 아슬아슬한 세 장면 보관하기
stays-here = 게임과 영상은 이 컴퓨터에만 있어요. 영상에는 소리가 없어요.

## One game

about = 약 { $count }
why-about = 카드를 모두 확실하게 알지는 못해서 카드 수가 틀릴 수 있어요.
questions = 이 게임에서 물어볼 게 { $count }개 있어요.
answer = 열어서 대답하기
most-wins = { $counting } · 많으면 이겨요
fewest-wins = { $counting } · 적으면 이겨요
lead = 누가 앞섰나요?
lead-changes =
    { $count ->
        [0] 1등이 한 번도 바뀌지 않았어요.
       *[other] 1등이 { $count }번 바뀌었어요.
    }
closest = 가장 아슬아슬했던 승부
best = 명장면
kept = 보관한 영상
too-close = { PARTICLE($rival, pair: "과/와") } 거의 동시였어요
margin = { PARTICLE($rival, pair: "과/와") } 겨우 { $seconds }초 차이
reaction = { $seconds }초 만에 성공
overruled = 바뀐 판정
no-clip = 이 장면은 영상이 남아 있지 않아요.
making-clip = 영상을 준비하고 있어요…
reactions = 누구 손이 빨랐나요?
reactions-note = 점 하나는 카드가 보이고 손이 닿기까지 걸린 시간이에요. 세로줄은 보통 걸린 시간이에요. 가장 빠른 기록은 { $players }의 { $seconds }초예요.
everything = 있었던 일 모두 보기
slow = 느리게
save = 영상 저장
keep = 보관
drop = 영상 지우기
clip-kept = 영상을 보관했어요.
clip-dropped = 영상을 지웠어요.
download-log = 기록 파일 받기
reopen = 다시 열어서 고치기
play-on = 이어서 하기

## The lock

lock = 어른 잠금
set-lock = 어른 잠금 걸기
change-lock = 어른 잠금 바꾸기
lock-about = 아이들도 게임, 연습, 다시 보기는 할 수 있어요. 판정 바꾸기, 카드 수, 정답, 덱, 기록에는 PIN이 필요해요.
new-pin = 새 PIN
pin-again = 한 번 더
pin-forgotten = 잊어버렸다면 컴퓨터에서 “cardref unlock”을 실행하세요.
pin-digits = PIN은 숫자 4~12자리예요.
pins-differ = 두 PIN이 서로 달라요. 다시 입력해 주세요.
lock-it = 잠그기
remove-lock = 잠금 풀기
locked = 어른 잠금을 걸었어요.
unlocked = 어른 잠금을 풀었어요.
