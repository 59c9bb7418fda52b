### Cameras, microphones and other screens.

add-the-tablet = 태블릿 연결하기
camera-title = cardref 카메라
camera-heading = 심판의 카메라예요
camera-advice = 휴대폰을 충전기에 꽂고, 테이블이 내려다보이게 가로로 세워 주세요. 태블릿 화면을 보면서 방향을 맞춰요.
camera-start = 카메라 켜기
camera-view = 카메라에 보이는 모습
camera-needs-https = 카메라를 쓰려면 HTTPS 링크가 필요해요. 더 보기의 카메라에 있는 코드를 찍어 주세요.
camera-did-not-start = 카메라가 켜지지 않았어요. 이 페이지에 카메라를 허용하고, 카메라를 쓰는 다른 앱은 닫아 주세요.
camera-sending = 보내는 중이에요. 이 페이지를 열어 두세요.
camera-stopped = 카메라가 멈췄어요. 다시 켜고 있어요.
camera = 카메라
mirrored = 좌우 반전
view-is-good = { $granted }. 잘 보여요.
camera-code = 카메라 링크의 QR 코드
scan-with-the-phone = 카메라로 쓸 휴대폰으로 이 코드를 찍어 주세요.
use-this-camera = 이 기기의 카메라 쓰기

## Other screens

add-a-screen = 화면 추가
link-code = 링크의 QR 코드
scan-with-the-tablet = 태블릿으로 이 코드를 찍어 주세요. 이 화면으로 바로 해도 돼요.
if-it-cannot-join = 태블릿에서 열리지 않으면:
try-link = 이 링크도 열어 보세요: { $link }
this-computer-only = 다른 기기에서는 이 심판에 들어올 수 없어요. 컴퓨터가 와이파이에 연결되어 있는지, 터미널에 무슨 말이 있는지 봐 주세요.
renew-link = 새 링크를 만들고 다른 화면은 내보내기

## The way to HTTPS

join-heading = 테이블에 들어가기
warning-ahead = 브라우저에 경고가 나와요. 이렇게 누르면 돼요.
why-the-warning = cardref는 우리 집 컴퓨터가 만든 열쇠로 방 안의 모습을 암호화해서 보내요. 브라우저가 그 열쇠를 처음 봐서 경고하는 거예요.
browser = 브라우저
safari = Safari
chrome = Chrome 등
tap = “{ $label }” 누르기
tap-at-the-bottom = 맨 아래의 “{ $label }” 누르기
go-on = 알겠어요, 들어갈게요
if-it-never-opens = 아무것도 열리지 않으면 컴퓨터의 방화벽에서 { $port }번 포트를 허용해 주세요.
go-without-https = 암호화 없이 들어가기
scan-again = 심판의 QR 코드를 다시 찍어 주세요.
no-https = 심판이 HTTPS를 준비하지 못했어요. 이유는 컴퓨터의 터미널에 있어요.

## What the browsers themselves say

safari-warning = 연결이 비공개로 설정되어 있지 않음
safari-details = 세부사항 보기
safari-visit = 이 웹사이트 방문
safari-confirm = 웹사이트 방문
chrome-warning = 연결이 비공개로 설정되어 있지 않습니다.
chrome-advanced = 고급
chrome-proceed = { $host }(안전하지 않음)(으)로 이동
