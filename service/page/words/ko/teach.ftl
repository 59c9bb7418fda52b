### Teaching a box.

title = 덱 가르치기
why = 우리 집 카드를 한 번만 보여 주면 게임마다 알아볼게요. 몇 분이면 돼요.
which-box = 어떤 게임의 카드예요?
no-need = 도블은 가르치지 않아도 돼요. 바로 게임을 준비하세요.
go-on = { $deck } 이어서 하기 ({ $count }장)
or-another = 새로 시작하기 (센 카드는 사라져요)
begin-again = 새로 시작하기
drop-question = { $deck }에서 지금까지 센 { $count }장을 버릴까요?
keep-them = 그대로 두기
drop-them = 버리기
stage-show = 보여 주기
stage-check = 확인하기
stage-play = 게임하기

## Laying out

how-lay = 앞면이 보이게 조금씩 띄워서 펼쳐요.
how-count = 손을 치우고 ‘이 카드 세기’를 눌러요.
how-repeat = 다 걷어 내고 다음 카드를 펼쳐요.
count = 이 카드 세기
add-photos = 펼쳐서 찍은 사진 넣기
counting = 세는 중이에요…
photo = 사진 { $count }장 중 { $number }번째…
no-cards = 아직 카드가 없어요
tally = 카드 { $count }장, { $different }가지
backs = 뒷면 { $count }장은 따로 셌어요.
no-back-yet = 뒷면은 아직 못 봤어요.
small-print = 여기서는 글씨가 작아요. 가까이서 찍은 사진이 더 잘 읽혀요.
counted = { $count }장을 셌어요.
seen-before = { $count }장은 아까 본 카드예요.
hidden = { $count }장은 가려지거나 잘렸어요. 잘 보이게 놓고 다시 세어 주세요.
outline-tip = 제가 본 카드에는 테두리가 있어요. 테두리가 없는 카드는 살짝 옮기고 다시 세어 주세요.
spread = { $number }번째로 펼친 카드
spread-removed = 펼친 카드를 뺐어요.
are-others = 아까와 다른 카드예요
were-seen = 아까 본 카드가 맞아요
that-is-all = 다 보여 줬어요
reading = 카드를 읽고 있어요. 몇 초만 기다려 주세요…

## Questions

questions-left =
    { $count ->
        [0] 더 물어볼 게 없어요
       *[other] { $count }가지만 물어볼게요
    }
icon = { $number }번 아이콘
what-icon = 이 아이콘은 뭐예요?
icon-is-on = 카드 { $count }가지에 그려져 있어요.
not-an-icon = 아이콘이 아니에요
doubt-alike = 둘이 같은 카드예요?
doubt-unreadable = 이 카드를 다시 알아보지 못했어요. 카드 전체가 번쩍임 없이 또렷하게 보이나요?
doubt-miscut = 다른 카드와 크기나 모양이 달라요. 온전한 한 장이 맞나요?
doubt-these-weapons = 이 무기들로 물리치는 게 맞아요?
doubt-which-weapons = 어떤 무기로 물리쳐요?
doubt-which-kind = 이건 어떤 카드예요?
doubt-which-text = 글씨를 다 읽지 못했어요. 이 카드가 나오면 무슨 일이 생겨요?
doubt-another-back = 이것도 뒷면 같아서 빼 두었어요. 맞나요?
same = 같아요
different = 달라요
yes = 맞아요
no = 아니에요
yes-keep = 네, 그대로 둬요
no-leave-out = 아니요, 빼요
choose-weapons = 무기 고르기
type-text = 적힌 말 입력하기
which-smoke = 연기가 그려진 카드는 어느 거예요?
which-nauseous = 메스꺼운 초록 얼굴 카드는 어느 거예요?
which-lips = 입술이 그려진 카드는 어느 거예요?
which-ghost = 유령이 그려진 카드는 어느 거예요?
why-smoke = 3~4명이 할 때는 한 장을, 피에스타에서는 전부 빼는 카드예요.
why-leaflet = 3~4명이 할 때는 한 장을 빼는 카드예요.
none-of-these = 여기 없어요

## Checking and saving

tap-to-put-right = 이렇게 기억할게요. 틀린 카드는 눌러서 고쳐 주세요.
no-back-found = 뒷면을 찾지 못했어요. 아래에 있으면 눌러서 알려 주고, 없으면 ‘카드 더 보여 주기’를 눌러 주세요.
no-reader = 컴퓨터에 cardref[text] 기능을 설치하면 영어로 적힌 이름과 글을 읽어 줘요. 한글은 읽지 못해요.
merge = 다른 카드와 같은 카드예요
split = 다른 카드가 섞여 있어요
which-is-same = 어느 카드와 같아요?
tap-others = 섞여 있는 다른 카드를 눌러 주세요
copy = { $number }번째
set-apart = 따로 나누기
regrouping = 다시 나누는 중이에요…
more-cards = 카드 더 보여 주기
save = 덱 저장하기
saving = 저장하는 중이에요…
saved = { PARTICLE($deck, pair: "을/를") } 저장했어요.
saved-ready = { PARTICLE($deck, pair: "을/를") } 저장했어요. 바로 할 수 있어요!

## Special symbols

tap-specials = 특별한 그림을 찾아 눌러요
hand = 손가락을 편 손
holder = 카드를 든 소년
tongue = 메롱 얼굴
mark-the-clearer = 같은 그림이 두 번 나오면 더 또렷한 쪽을 눌러 주세요.
scraps = 찾는 그림이 없나요? 잘려 나온 그림 { $count }개 보기
symbol = { $number }번 그림
the-symbol = 고른 그림
what-symbol = 이건 어떤 그림이에요?
nothing-special = 특별한 그림이 아니에요
