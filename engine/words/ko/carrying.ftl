too-few-cards = { $players }명이 { PARTICLE($game, pair: "을/를") } 하려면 카드가 { $cards }장은 있어야 해요. 덱의 카드 수를 확인해 주세요.

## Verdicts

place = { PARTICLE($player, pair: "은/는") } { PARTICLE($cards, pair: "이/가") } 남았어요.
take = { PARTICLE($player, pair: "이/가") } 한 장 가져가요.
give = { PARTICLE($player, pair: "이/가") } { $target }에게 한 장 줘요.
give-stack = { PARTICLE($player, pair: "이/가") } { $target }에게 넘겼어요.
keeps = { PARTICLE($player, pair: "이/가") } { PARTICLE($cards, pair: "을/를") } 떠안아요.
right = { $player }, 정답! 카드를 옮기세요.
not-the-middle = { $player }, 그건 가운데 카드예요. 도로 놓고 바깥 카드를 가져가세요.
the-covered-card = 그 밑의 카드
the-middle-card = 가운데 카드
shares = { PARTICLE($player, pair: "이/가") } 옮긴 카드와 { $other }에 모두 { PARTICLE($symbol, pair: "이/가") } 있어요.
shares-marked = { PARTICLE($player, pair: "이/가") } 옮긴 카드와 { $other }에 모두 표시된 그림이 있어요.
shares-unseen = { PARTICLE($player, pair: "이/가") } 옮긴 카드에서 어떤 그림이 같은지 못 봤어요. 카드를 들어서 확인해 보세요.
stands = { $player }의 카드는 그대로 둬요.
goes-back = { $player }, 그 카드를 도로 가져가세요.
put-back = { $player }, 그 카드를 제자리에 돌려놓으세요.

## Questions, offers and events

whose-card = 방금 그 카드는 누가 냈나요?
who-took = 방금 그 카드는 누가 가져갔나요?
who-got = 방금 그 카드는 누가 받았나요?
who-gave = 방금 누가 { $target }에게 줬나요?
unseen-round = 지난 라운드가 끝나는 걸 못 봐서, 누가 카드를 떠안았는지 짐작했어요. 카드 수를 눌러 확인해 주세요.
more-than-counted = 제가 센 것보다 카드가 더 많아요. 카드 수를 눌러 확인해 주세요.
which-box = { $count }장으로 세고 있어요. 다른 상자인가요?
did-call = { PARTICLE($player, pair: "이/가") } 그 그림을 외쳤나요?
it-stands = 네, 그대로 둬요
it-goes-back = 아니요, 도로 가져가요
challenge = 누구의 마지막 카드를 확인할까요?
it-was = { PARTICLE($player, pair: "이/가") } 했어요
it-went-to = { PARTICLE($player, pair: "이/가") } 받았어요
entry-placed = 카드를 냈어요
entry-taken = 카드를 가져갔어요
entry-given = 카드를 줬어요
told-place = { PARTICLE($player, pair: "이/가") } 카드를 냈어요
told-take = { PARTICLE($player, pair: "이/가") } 카드를 가져갔어요
told-give = { PARTICLE($player, pair: "이/가") } { $target }에게 줬어요
told-middle = { PARTICLE($player, pair: "이/가") } 가운데 카드를 가져갔어요
told-redealt = 카드를 새로 나눴어요
told-challenged = 카드를 확인해 달라고 했어요
told-stands = 카드를 그대로 두기로 했어요
told-goes-back = 카드를 되돌리기로 했어요

## Notes

in-place = { $place }등으로 끝냈어요
holding = 지금 { $cards }
has-head-start = 핸디캡 { $cards }
round = { $rounds }라운드 중 { $round }라운드예요.
left-in-the-middle = 가운데에 { PARTICLE($cards, pair: "이/가") } 남았어요.
