## House rules

wrong-claim = 틀리게 외쳤을 때
wrong-claim-help = 정답을 틀리게 외치면 받는 벌칙
wrong-claim-free = 벌칙 없음
wrong-claim-sit-out = 이번 라운드 쉬기
wrong-claim-return-card = 카드 한 장 돌려놓기
specials = 특별한 그림
specials-help = 특별한 그림의 효과를 쓸지 정해요

## Verdicts

the-symbol = { $symbol }
this-symbol = 이 그림
match = 두 카드에 모두 { PARTICLE($symbol, pair: "이/가") } 있어요.
answer = 정답은 { PARTICLE($symbol, pair: "이에요/예요") }.
guess = 아마 { $symbol }인 것 같아요.
tie = 비겼어요. 두 장 모두 뽑는 더미 밑에 넣어요.
right = 정답!
take = { PARTICLE($player, pair: "이/가") } 두 장을 가져가요.
was-sitting-out = { PARTICLE($player, pair: "은/는") } 이번 라운드를 쉬는 중이었어요. 다른 이름을 눌러 넘겨주세요.
special = { PARTICLE($symbol, pair: "이었어요/였어요") }!
return-cards = { $shares } 걷어서 뽑는 더미에 돌려놓아요.
take-cards = { $shares } 가져오세요.
nothing-to-give = 그런데 카드를 낼 수 있는 사람이 없네요.
is-sitting-out = { PARTICLE($player, pair: "은/는") } 이번 라운드를 쉬고 있어요.
wrong = { $player }, 틀렸어요. 그 그림은 한쪽 카드에만 있어요.
keep-looking = 계속 찾아보세요.
sit-out = 이번 라운드는 쉬어요.
return-a-card = 카드 한 장을 뽑는 더미에 돌려놓아요.

## Questions and offers

who-took = 방금 두 장은 누가 가져갔나요?
who-took-earlier = 바로 앞의 두 장은 누가 가져갔나요?
tie-choice = 비겼어요
unread-pair = 어떤 그림이 같은지 잘 모르겠어요. 직접 보고 정해 주세요.
was-it = 같은 그림이 { PARTICLE($symbol, pair: "이었나요/였나요") }?
is-claim-right = 잘 모르겠어요. { PARTICLE($player, pair: "이/가") } 고른 그림이 두 카드에 모두 있나요?
stuck = 못 찾겠나요?
show-answer = 정답 보기
reassign = 지난 라운드를 넘겨받을 사람

## Notes and events

sits-out = 이번 라운드는 쉬어요
specials-left-out = 어떤 그림이든 두 장으로 셀게요. ‘덱’에서 특별한 그림을 표시하면 그 효과도 점수에 넣을게요.
left-to-deal = 뽑는 더미에 { PARTICLE($cards, pair: "이/가") } 남았어요.
entry-dealt = 두 장을 놓았어요
entry-taken = 두 장을 가져갔어요
entry-claim = 정답 외치기
told-take = { PARTICLE($player, pair: "이/가") } 두 장을 가져갔어요
told-tie = 비겼어요
told-claim = { PARTICLE($player, pair: "이/가") } 그림을 눌렀어요
told-answer = 정답을 봤어요
told-split = 카드 낼 사람을 바꿨어요
