## Names

phone = 휴대폰이나 태블릿의 카메라
stream = { $host }의 영상
numbered = 카메라 { $number }
simulated = 가상의 테이블

## Trouble

stopped = 카메라에서 화면이 오지 않아요. 케이블이나 와이파이를 확인해 주세요. 돌아오면 바로 이어서 볼게요.
waiting-for-phone = 휴대폰 카메라를 기다리고 있어요.
unplugged = { $camera } 연결이 끊겼어요. 다시 꽂으면 바로 이어서 볼게요.
will-not-open = { PARTICLE($camera, pair: "을/를") } 켤 수 없어요. cardref가 카메라를 쓰도록 허용하고, 카메라를 쓰는 다른 프로그램은 닫아 주세요.
stream-does-not-answer = 네트워크 카메라가 응답하지 않아요. 주소와 비밀번호가 맞는지, 카메라가 켜져 있는지 확인해 주세요.
video-ended = 영상이 끝났어요.
fault = 카메라를 읽을 수 없어서 계속 다시 해 보고 있어요. 자세한 내용은 터미널에 있어요.

## Choosing

malformed-address = 네트워크 카메라의 주소가 잘못됐어요. rtsp://192.168.1.5/live처럼 써 주세요.
no-such-choice = “{ $name }” 카메라는 없어요.
not-among = “{ $name }” 카메라도, 그런 이름의 파일도 없어요. 쓸 수 있는 카메라: { $cameras }
none-found = “{ $name }” 카메라도, 그런 이름의 파일도 없어요. 카메라를 꽂거나, --source browser로 휴대폰을 써 주세요.
offering-phone = 이 컴퓨터의 카메라는 쓰고 있지 않아요. 휴대폰 카메라를 쓰거나 다른 카메라를 고르려면 더 보기에서 카메라를 눌러 주세요.
another-chosen = 다른 카메라를 쓰고 있어요.
frame = 받은 화면

## The check of the view

size = { $width } x { $height }
size-and-rate = { $width } x { $height }, 1초에 { $fps }장
no-picture = 아직 화면이 없어요
too-slow = 1초에 { $fps }장밖에 안 와서 게임을 따라갈 수 없어요. 불을 더 켜거나, 와이파이 가까이로 옮기거나, 다른 프로그램을 닫아 주세요.
too-slow-for-a-race = 1초에 { $fps }장으로는 누가 먼저 잡았는지 가리기 어려워요. 불을 더 켜면 카메라가 빨라질 때가 많아요.
too-dark = 너무 어두워요. 불을 켜고, 카메라가 가려지지 않았는지 봐 주세요.
no-cards = 카드가 안 보여요. 카드를 몇 장 놓고, 카메라가 카드를 내려다보게 해 주세요.
coloured-light = 불빛 색이 너무 짙어서 카드 색깔을 알아보기 어려워요. 더 하얀 불을 켜 주세요.
glare = 카드에 빛이 반사돼요. 전등을 옆으로 옮기거나 조금 어둡게 해 주세요.
out-of-focus = 카드가 흐리게 보여요. 렌즈를 닦거나, 초점을 다시 맞추거나, 카메라를 조금 멀리 두세요.
too-small = 그림이 너무 작아요. 카메라를 더 가까이 옮겨 주세요.
too-small-below-1080p = 그림이 너무 작아요. 카메라를 더 가까이 옮기거나 1080p로 바꿔 주세요.
cut-off = 카드 더미 하나가 화면 밖으로 나갔어요. 안쪽으로 밀거나 카메라를 뒤로 옮겨 주세요.
too-flat = 카메라가 너무 낮아요. 노트북을 상자 위에 올려서 높여 주세요.
mirrored = 화면 좌우가 뒤집힌 것 같아요. 좌우 반전을 바꿔 보세요.
printed-cards = cardref로 인쇄한 카드 같아요. 그 덱을 골라 주세요.
other-deck = 고른 덱의 카드가 아닌 것 같아요. 다른 덱이나, 아직 가르치지 않은 덱을 골라 주세요.
