### Checking a photo.

check = 사진 확인
looking = 사진을 보고 있어요…
found =
    { $cards ->
        [0] 카드를 찾지 못했어요
        [1] 카드 1장
       *[other] 카드 { $cards }장, 확실한 짝 { $sure }개
    }
get-closer = 카드가 다 보이게 더 가까이에서 찍어 주세요.
one-card = 다른 카드의 사진을 더하면 같은 그림을 찾아 줄게요.
add = 사진 더하기
new = 새 사진
photo = 사진
all = 모두
which-card = 나머지와 맞춰 볼 카드
against-the-rest = { $number }번 카드와 나머지 카드
pair = { $first }번과 { $second }번 카드의 같은 그림
not-sure = 확실하지 않아요
tap-two = 사진에서 그림 두 개를 누르면 서로 비교해 줘요.
tap-another = 이제 다른 그림을 눌러 주세요.
aligned = 나란히 맞춰 놓은 두 그림
same = 같은 그림이에요.
different = 다른 그림이에요.
unsure = 잘 모르겠어요. 눈으로 직접 확인해 주세요.
