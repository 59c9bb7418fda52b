### Cameras, microphones and other screens.

add-the-tablet = 태블릿 연결하기
camera-title = cardref 카메라
camera-heading = 심판의 카메라예요
camera-advice = 휴대폰을 충전기에 꽂고, 테이블이 내려다보이게 가로로 세워 주세요. 태블릿 화면을 보면서 방향을 맞춰요.
camera-start = 카메라 켜기
camera-view = 카메라에 보이는 모습
camera-needs-https = 카메라를 쓰려면 HTTPS 링크가 필요해요. 더 보기의 카메라에 있는 코드를 찍어 주세요.
camera-did-not-start = 카메라가 켜지지 않았어요. 이 페이지에 카메라를 허용하고, 카메라를 쓰는 다른 앱은 닫아 주세요.
