## Players, by where they sit in the picture

top = 위쪽
top-right = 오른쪽 위
right = 오른쪽
bottom-right = 오른쪽 아래
bottom = 아래쪽
bottom-left = 왼쪽 아래
left = 왼쪽
top-left = 왼쪽 위
numbered = { $position } { $number }
seat = { $player }({ $hour }시 방향)
seats = { $count }명을 찾았어요. 차례는 { $seats } 순서예요.
no-hands = 이 영상에는 테이블로 뻗는 손이 보이지 않아서 누가 하는지 찾을 수 없어요.
seats-unfit = 손으로 찾은 사람은 { $found }명인데, { PARTICLE($game, pair: "은/는") } { $fewest }~{ $most }명이 하는 게임이에요.
nothing-seen = 이 영상에는 테이블이 한 번도 보이지 않아요. 화면이 까맣거나 가려져 있어요.

## Whether the play fits

recognised = { $game } 게임으로 보여요.
another-game = { $game } 게임과는 맞지 않아요. { $better } 게임과 맞아요.
no-game-fits = { $game } 게임과는 맞지 않아요. 낸 카드 대부분이 이 규칙으로는 설명되지 않아요. 게임과 덱을 확인해 주세요.
no-play = 게임하는 모습을 보지 못했어요. 게임과 덱이 맞는지, 카드가 위에서 다 보이는지 확인해 주세요.
rival-games = { $game } 게임으로 판정했지만 { $rivals } 게임과도 비슷하게 맞아요.
from-to = { $fewest }~{ $most }
another-count = 카드 수가 영상과 맞지 않아요. { $cards }장이면 맞아요.
unfinished-or-count = 게임이 끝나기 전에 영상이 끝나요. 끝까지 한 게임이라면 카드는 { $cards }장이었어요.
played-on = 게임이 끝난 뒤에도 계속 카드를 냈어요. 카드 수를 확인하고, 영상 하나에는 한 판만 담아 주세요.
unfinished = 게임이 끝나기 전에 영상이 끝나요.
give-game = 그렇게 판정하려면 --game { $game } 옵션을 써 주세요.
give-cards = 그렇게 판정하려면 --cards { $cards } 옵션을 써 주세요.
again-with-cards = 그 결과를 보려면 카드 수를 { $cards }장으로 정하고 영상을 다시 판정해 주세요(명령줄에서는 --cards { $cards }).

## Uploading

busy = { $video } 영상을 아직 판정하고 있어요. 기다리거나 먼저 멈춰 주세요.
gone = 그 영상은 이제 판정하고 있지 않아요. 다시 골라 주세요.
no-room = 심판 컴퓨터의 { $folder } 폴더에 { $video } 영상을 둘 자리가 없어요. 자리를 비우거나 더 짧은 영상을 보내 주세요.
cannot-receive = 심판 컴퓨터가 영상을 받을 수 없어요. { $cause }.
part-out-of-place = 영상이 순서대로 오지 않았어요. 다시 골라 주세요.
stopped = { $video } 영상을 끝까지 판정하지 못했어요. 아주 길거나 큰 영상이라면 짧거나 작게 줄여서 보내 주세요.

## In the history

stored = { $folder }의 기록에 { $game }번 게임으로 저장했어요.
on-the-table = { $video } 영상으로 판정한 게임이에요. 고치려면 ‘판정 다시 보기’를 눌러요.
not-a-recording = 영상으로 판정한 게임이 아니에요.
one-name-each = 자리마다 하나씩, 이름 { $count }개를 적어 주세요.
name-of-a-card = 이 덱에 { $name } 카드가 있어서 서로 헷갈릴 수 있어요.

## Reports

reported = 브라우저에서 { $file } 파일을 열어 보세요. 다른 사람에게 줄 때는 폴더를 통째로 보내 주세요.
report-would-overwrite = --report가 { $file } 파일을 덮어쓰게 돼요. 다른 폴더를 골라 주세요.
cannot-report = { $folder }에 보고서를 쓸 수 없어요. { $cause }. 다른 폴더를 골라 주세요.
