stored-game = { $game }: { $players }, { $result }
won-by = { $players } 승리
unfinished = 끝나지 않음
no-games = { $folder }에 저장된 게임이 없어요.
unlocked = 어른 잠금을 풀었어요.
error = 오류: { $cause }
warning = 주의: { $cause }

## Games

seating-hint = 한 사람마다 --player 이름@시각을 써 주세요. 6.5처럼 반 시간도 괜찮아요.
bad-player = --player { PARTICLE($given, pair: "은/는") } 이름@시각으로 써야 해요. 시각은 12까지예요. 예: 지수@6
south = 남쪽
west = 서쪽
north = 북쪽
east = 동쪽
judged-cut-off = { $video } 영상이 중간에 끊긴 것 같아요. 있는 데까지만 판정했어요.
site-is-ready = { $folder } 폴더를 HTTPS 웹 서버에 올려 주세요. 휴대폰에서 한 번 열고 나면 인터넷 없이도 할 수 있어요.

## Watching

would-overwrite = --draw가 원본 영상({ $video })을 덮어쓰게 돼요. 다른 이름을 써 주세요.
saved = { $file } 파일을 저장했어요.
watched-cut-off = { $video } 영상이 중간에 끊긴 것 같아요. 있는 데까지만 봤어요.
covered = 화면이 깜깜하거나 가려져 있어요.
face-up = 앞면 카드: { $cards }.
face-down = 뒷면 카드: { $cards }.
hands = 손: { $hands }.
hand = { $hour }시 방향 { $id }
nothing-seen = 카드도 손도 없어요.

## Photos

cards-in-photo = { $photo }: 카드 { $count }장
unsure = { $line } (확실하지 않음)
cannot-draw = { $folder }에 저장할 수 없어요. { $cause }. --draw에 다른 폴더를 써 주세요.

## Decks

unchanged = 이미 덱에 있어서 그대로 둔 카드: { $names }.
deck-lists = { $file }에 { PARTICLE($cards, pair: "이/가") } 적혀 있어요.
give-copies = 그 파일에 카드마다 장수(copies)를 적기 전까지는 점수에 ‘약’이 붙어요.
confirm-copies = 그 파일에 카드마다 장수(copies)를 적고 copies_confirmed = true로 바꾸기 전까지는 점수에 ‘약’이 붙어요.
stored-card = { $name }: { $file } 파일로 저장, { $size }픽셀
look-at-sheet = { $file } 파일을 확인해 보세요. 번호마다 카드 한 장이 온전히 보여야 해요.
cannot-write = { $file } 파일을 저장할 수 없어요. { $cause }. --to로 다른 곳을 골라 주세요.
exported = { $file } 파일에 덱을 모두 담았어요.
printed = { $file } 파일을 실제 크기로, 긴 쪽으로 넘기는 양면으로 인쇄하세요.

## Training

needs-training-libraries = 학습에는 라이브러리가 더 필요해요. 소스 폴더에서 실행해 주세요: pip install '.[train]'
no-weights = { $folder }에 { $file } 파일이 없어요. { $example } 같은 폴더를 써 주세요.
trained = { $file } 파일이 준비됐어요. 게임에 쓰려면 { $shipped } 위에 덮어써 주세요.
