### What every screen says.

list = { PARTICLE($most, pair: "과/와") } { $last }
seconds = { $amount }초
back = 뒤로
close = 닫기
cancel = 취소
undo = 되돌리기
fewer = 하나 빼기
more = 하나 더하기
language = 언어
english = English
korean = 한국어
pin = 비밀번호
unlock = 잠금 풀기
sorry = 미안해요, 잘 안 됐어요. 다시 해 보세요.
unreachable = 심판과 연결이 안 돼요. 심판이 켜져 있는지, 같은 와이파이인지 확인해 주세요.
offline = 연결이 끊겼어요. 다시 연결되면 이어서 보여 줄게요.
live-table = 지금 테이블 모습
looking = 보고 있어요…
cannot-see = 테이블이 안 보여요.
seen = { PARTICLE($things, pair: "이/가") } 보여요. 초록색은 카드, 흰색은 손이에요.
seen-without-hands = { PARTICLE($things, pair: "이/가") } 보여요. 손은 안 보여요. 초록색이 카드예요.
seen-nothing = 카드도 손도 안 보여요.
seen-cards = 카드 { $count }장
seen-hands = 손 { $count }개
seen-eggplant = 가지
