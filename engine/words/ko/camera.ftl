## Names

phone = 휴대폰이나 태블릿의 카메라
stream = { $host }의 영상
numbered = 카메라 { $number }
simulated = 가상의 테이블

## Trouble

stopped = 카메라에서 화면이 오지 않아요. 케이블이나 와이파이를 확인해 주세요. 돌아오면 바로 이어서 볼게요.
waiting-for-phone = 휴대폰 카메라를 기다리고 있어요. 더 보기에서 카메라를 누르면 링크를 보거나 다른 카메라를 고를 수 있어요.
unplugged = { $camera } 연결이 끊겼어요. 다시 꽂으면 바로 이어서 볼게요.
will-not-open = { PARTICLE($camera, pair: "을/를") } 켤 수 없어요. cardref가 카메라를 쓰도록 허용하고, 카메라를 쓰는 다른 프로그램은 닫아 주세요.
stream-does-not-answer = 네트워크 카메라가 응답하지 않아요. 주소와 비밀번호가 맞는지, 카메라가 켜져 있는지 확인해 주세요.
video-ended = 영상이 끝났어요.
fault = 카메라를 읽을 수 없어서 계속 다시 해 보고 있어요. 자세한 내용은 터미널에 있어요.

## Choosing

malformed-address = 네트워크 카메라의 주소가 잘못됐어요. rtsp://192.168.1.5/live처럼 써 주세요.
no-ffmpeg = 이 컴퓨터의 OpenCV에는 FFmpeg가 없어서 네트워크 카메라나 영상을 읽을 수 없어요. USB 카메라나 휴대폰을 써 주세요.
no-such-choice = “{ $name }” 카메라는 없어요.
not-among = “{ $name }” 카메라도, 그런 이름의 파일도 없어요. 쓸 수 있는 카메라: { $cameras }
none-found = “{ $name }” 카메라도, 그런 이름의 파일도 없어요. 카메라를 꽂거나, --source browser로 휴대폰을 써 주세요.
another-chosen = 다른 카메라를 쓰고 있어요.
