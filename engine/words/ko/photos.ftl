a-symbol = 같은 그림
share = { $first }번과 { $second }번 카드: { $first }번의 { $on_first }, { $second }번의 { $on_second }에 { $symbol }
card = { $number }. { $card } (위치: { $where })
try-together = 사진마다 카드가 한 장씩이에요. 서로 맞춰 보려면 --together를 써 주세요.
try-deck = 카드 이름도 보려면 --deck을 써 주세요.
no-such-card = { $number }번 카드는 없어요. 찾은 카드는 { $count }장이에요.
none-given = 사진이 한 장도 없어요.
that-file = 그 파일
gone = 그 사진은 이제 남아 있지 않아요. 다시 찍어 주세요.
too-many = 사진은 { $most }장까지만 함께 맞춰 볼 수 있어요. 새 사진으로 다시 시작해 주세요.

## Whereabouts on a card or in a photo

top-left = 왼쪽 위
top = 위쪽
top-right = 오른쪽 위
left = 왼쪽
middle = 가운데
right = 오른쪽
bottom-left = 왼쪽 아래
bottom = 아래쪽
bottom-right = 오른쪽 아래
