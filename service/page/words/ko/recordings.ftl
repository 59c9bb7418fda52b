### Judging a video.

title = 영상 판정
choose = 영상 고르기
or-drop = 이 화면 아무 데나 끌어다 놓아도 돼요
wrong-file = { $name } 파일은 영상도 사진도 아니어서 볼 수 없어요.
tip-above = 휴대폰을 고정하고, 카드 더미가 모두 보이게 위에서 찍어 주세요.
tip-whole = 카드를 다 나눈 뒤에 시작해서 한 판을 끝까지 찍어 주세요.
tip-private = 영상은 심판 컴퓨터로만 가고, 판정이 끝나면 지워져요.
game = 게임
deck = 덱
cards = 카드 수
work-it-out = 알아서 찾기
any-cards = 아무 카드나
deck-for = { $deck } ({ $game })
whole-deck = 덱 전체
options-note = 아는 것만 골라 주세요. 누가 하는지는 손을 보고 찾고, 맞지 않는 게 있으면 알려 줄게요.
judge = 판정하기

sending = 영상 보내기
watching = 영상 보기
judging = 자리 찾고 판정하기
keeping = 다시 볼 장면 저장하기
keep-open = 영상을 다 보낼 때까지 이 화면을 열어 두세요.
may-close = 이 창을 닫고 놀아도 돼요. 판정은 계속해요.
stop = 그만하기
stopped = 영상 판정을 멈췄어요.
is-being-judged = { $name } 영상을 판정하고 있어요…
has-failed = { $name } 영상을 판정하지 못했어요.
is-done = { $name } 판정이 끝났어요. 기록에서 볼 수 있어요.
has-a-question = { $name } 영상에 물어볼 게 있어요. ‘영상 판정’을 열어 주세요.
judge-as = { $game } 게임으로 판정하기
judge-with = 카드 { $cards }장으로 판정하기
keep-as-it-is = 이대로 두기

who-played = 누가 했나요?
table = 영상 속 테이블
found = { $count }명을 찾았어요. 이름은 지금 붙여도 되고, 나중에 기록에서 붙여도 돼요.
name-of = { $name }의 새 이름
see-the-game = 게임 보기
delete-frames = 다시 보기 장면 지우기
really-delete = 이 영상에서 저장한 장면을 지울까요? 판정은 남지만 장면을 다시 볼 수는 없어요.
frames-deleted = 다시 보기 장면을 지웠어요.
name-players = 이름 붙이기

judged-from = cardref가 { $name } 영상을 보고 판정했어요
whole-game = 심판이 본 게임 전체
