title = 이모징크스 두 번째 게임
tagline = 가운데 카드와 맞춰서 내 카드를 먼저 다 내요.
counting = 남은 카드
head-start = 덜 받는 카드
how-deal = 카드를 앞면이 보이게 똑같이 나누고, 남는 카드는 치워 둬요. 각자 한 장씩 가운데에 놓아요.
how-play = 모두 동시에 해요. 내 맨 위 카드와 가운데 카드에 같이 있는 그림을 외치고, 그 위에 내 카드를 올려요. 특별한 그림의 효과는 없어요.
how-win = 틀리게 외친 카드는 도로 가져가요. 카드를 가장 먼저 다 낸 사람이 이겨요.
too-few-cards = { PARTICLE($game, pair: "은/는") } 한 사람마다 카드가 두 장씩 필요해요. 덱의 카드 수를 확인해 주세요.

## Verdicts

place = { PARTICLE($player, pair: "은/는") } { PARTICLE($cards, pair: "이/가") } 남았어요.
shares = { $player }의 카드와 그 밑의 카드에 모두 { PARTICLE($symbol, pair: "이/가") } 있어요.
shares-marked = { $player }의 카드와 그 밑의 카드에 모두 표시된 그림이 있어요.
shares-unseen = { $player }의 카드에서 어떤 그림이 같은지 못 봤어요. 카드를 들어서 확인해 보세요.
stands = { $player }의 카드는 그대로 둬요.
goes-back = { $player }, 그 카드를 도로 가져가세요.

## Questions, offers and events

whose-card = 방금 그 카드는 누가 냈나요?
did-call = { PARTICLE($player, pair: "이/가") } 그 그림을 외쳤나요?
it-stands = 네, 그대로 둬요
it-goes-back = 아니요, 도로 가져가요
challenge = 누구의 마지막 카드를 확인할까요?
entry-placed = 카드를 냈어요
told-place = { PARTICLE($player, pair: "이/가") } 카드를 냈어요
