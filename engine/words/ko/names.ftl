numbered =
    { $noun ->
       *[card] { $number }번 카드
        [symbol] { $number }번 그림
        [smiley] { $number }번 표정
        [action] { $number }번 액션
        [weapon] { $number }번 무기
        [emoji] { $number }번 이모지
    }
in-a-sentence = { $name }

## Emojinks

two-fingers = 손가락 두 개
three-fingers = 손가락 세 개
four-fingers = 손가락 네 개
five-fingers = 손가락 다섯 개
winking-tongue = 메롱 얼굴
boy-with-one-card = 카드 한 장을 든 소년
boy-with-two-cards = 카드 두 장을 든 소년
boy-with-three-cards = 카드 세 장을 든 소년
red-apple = 사과
banana = 바나나
grapes = 포도
watermelon = 수박
carrot = 당근
pizza = 피자
soft-ice-cream = 아이스크림
doughnut = 도넛
cactus = 선인장
four-leaf-clover = 네잎클로버
sunflower = 해바라기
mushroom = 버섯
maple-leaf = 단풍잎
rainbow = 무지개
fire = 불
droplet = 물방울
high-voltage = 번개
crescent-moon = 초승달
star = 별
snowman = 눈사람
soccer-ball = 축구공
guitar = 기타
rocket = 로켓
automobile = 자동차
anchor = 닻
key = 열쇠
light-bulb = 전구
scissors = 가위
crown = 왕관
wrapped-gift = 선물
balloon = 풍선
bomb = 폭탄
red-heart = 하트
gem-stone = 보석
alarm-clock = 알람 시계
umbrella = 우산
turtle = 거북이
octopus = 문어
butterfly = 나비
lady-beetle = 무당벌레
penguin = 펭귄
frog = 개구리
pig-face = 돼지
spouting-whale = 고래
cookie = 쿠키
robot = 로봇
pile-of-poo = 똥
smiling-face-with-sunglasses = 선글라스 낀 얼굴
smiling-face-with-heart-eyes = 하트 눈 얼굴
grinning-face = 활짝 웃는 얼굴
beaming-face-with-smiling-eyes = 눈웃음 짓는 얼굴
face-with-tears-of-joy = 웃다가 우는 얼굴
winking-face = 윙크하는 얼굴
smiling-face-with-halo = 천사 얼굴
face-blowing-a-kiss = 뽀뽀하는 얼굴
thinking-face = 생각하는 얼굴
zipper-mouth-face = 지퍼 입 얼굴
neutral-face = 무표정한 얼굴
face-with-rolling-eyes = 눈 굴리는 얼굴
sleeping-face = 잠자는 얼굴
face-with-medical-mask = 마스크 쓴 얼굴
nauseated-face = 메스꺼운 얼굴
cowboy-hat-face = 카우보이 얼굴
partying-face = 파티하는 얼굴
nerd-face = 안경 쓴 얼굴
face-with-open-mouth = 입 벌린 얼굴
flushed-face = 부끄러운 얼굴
loudly-crying-face = 엉엉 우는 얼굴
face-screaming-in-fear = 비명 지르는 얼굴
angry-face = 화난 얼굴
enraged-face = 빨갛게 화난 얼굴
smiling-face-with-horns = 악마 얼굴
clown-face = 광대 얼굴
star-struck = 별 눈 얼굴
money-mouth-face = 돈 얼굴

## Emoji Party

grin = 활짝 웃음
wink = 윙크
neutral = 무표정
surprise = 깜짝
angry = 화남
tears-of-joy = 기쁨의 눈물
rolling-eyes = 눈 굴리기
blush = 부끄럼
beam = 눈웃음
zipped = 지퍼 입
heart-eyes = 하트 눈
sunglasses = 선글라스
smoke = 연기
nauseous = 메스꺼움
lips = 입술
ghost = 유령

## Kill Them All

cool = 멋쟁이
joy = 깔깔이
nerd = 똑똑이
halo = 천사
devil = 악마
clown = 광대
cowboy = 카우보이
sleepy = 잠꾸러기
queasy = 울렁이
rage = 버럭이
smitten = 사랑둥이
scream = 겁쟁이
axe = 도끼
dagger = 단검
hammer = 망치
lightning = 번개
bow = 활
restock = 보급
spy = 스파이
disarm = 무장 해제

## What action cards say

smoke-action = 모두 동시에 뒤집어요.
nauseous-action = 다음 사람은 한 번 쉬어요.
lips-action = 다음 잡기는 쉬어요.
ghost-action = 도는 방향이 바뀌어요.
restock-action = 뽑는 더미에서 두 장을 더 뽑아요.
spy-action = 다른 사람의 손에 든 카드를 봐요.
disarm-action = 상대 이모지 아래의 무기를 하나 가져와요.
