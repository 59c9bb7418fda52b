title = 킬 뎀 올
tagline = 무기를 모아 내 이모지 셋을 먼저 없애요.
counting = 살아 있는 이모지
head-start = 덜 받는 이모지
starter = 카드를 나눈 사람의 왼쪽 사람이 먼저 해요. 누구인가요?
how-deal = 이모지를 앞면이 보이게 세 장씩 나누고, 남은 이모지는 치워요. 이모지마다 물리치는 데 필요한 무기가 적혀 있어요. 무기와 특수 카드는 엎어서 뽑는 더미로 만들고, 그 옆을 버린 더미 자리로 해요.
how-turn = 내 차례에는 손에 네 장이 될 때까지 뽑는 더미나 버린 더미에서 카드를 뽑아요. 내 이모지에 필요한 무기가 있으면 그 아래에 놓아요. 그다음 남은 카드가 있으면 한 장을 버려요.
how-opponents = 내 이모지에 놓을 무기가 없으면, 상대의 이모지에 무기를 하나 놓아야 해요. 그것도 못 하면 손에 든 카드를 보여 줘요.
how-kill = 무기가 다 모이면 그 이모지를 물리친 거예요. 이모지는 뒤집고, 무기는 버린 더미 밑에 넣어요. 특수 카드는 버린 더미 위에 내고, 거기서 다시 뽑을 수 없어요. 뽑는 더미가 떨어지면 버린 더미로 다시 만들어요.
how-win = 내 이모지 셋을 가장 먼저 물리친 사람이 이겨요.
too-few-emojis = { PARTICLE($game, pair: "을/를") } 하려면 무기가 적힌 이모지가 { $wanted }장 필요한데 이 덱에는 { $known }장뿐이에요. 먼저 덱을 가르치거나 기본 덱을 써 주세요.

## Verdicts

weapon = { PARTICLE($player, pair: "이/가") } { $emoji }에게 { PARTICLE($weapon, pair: "을/를") } 놓았어요.
still-needs = 아직 { PARTICLE($weapons, pair: "이/가") } 더 필요해요.
kill = { $player }의 { PARTICLE($emoji, pair: "이/가") } 쓰러졌어요. 카드를 뒤집고, 무기는 버린 더미 밑에 넣어요.
special = { PARTICLE($player, pair: "이/가") } { PARTICLE($card, pair: "을/를") } 냈어요.
already-has = 안 돼요. { $emoji }에게는 이미 { PARTICLE($weapon, pair: "이/가") } 있어요. { $player }, 도로 가져가세요.
not-listed = 안 돼요. { PARTICLE($weapon, pair: "은/는") } { $emoji }에게 필요한 무기가 아니에요. { $player }, 도로 가져가세요.
own-after-opponent = { PARTICLE($player, pair: "은/는") } 이번 차례에 상대에게 무기를 놓아서, 자기 이모지에는 놓을 수 없어요.
opponent-after-own = { PARTICLE($player, pair: "은/는") } 이번 차례에 자기 이모지에 무기를 놓아서, { $emoji }에게는 놓을 수 없어요.
second-on-opponent = { $player }, 상대에게는 한 차례에 무기를 하나만 놓을 수 있어요.
take-it-back = 도로 가져가세요.
kill-stands = 쓰러진 이모지는 그대로 둬요.
early-flip = 아직 일러요. { $emoji }에게는 { PARTICLE($weapons, pair: "이/가") } 더 필요해요. 다시 앞면으로 놓아 주세요.
idle-discard = { PARTICLE($player, pair: "이/가") } 아무것도 내지 않고 카드를 버렸어요. 무기를 놓거나, 손에 든 카드를 보여 주세요.
second-discard = { PARTICLE($player, pair: "은/는") } 이미 한 장을 버렸어요. { PARTICLE($card, pair: "을/를") } 도로 가져가세요.
must-play = { PARTICLE($player, pair: "은/는") } { $emoji }에게 { PARTICLE($weapon, pair: "을/를") } 놓아야 해요.
nothing-to-play = { PARTICLE($player, pair: "은/는") } 낼 카드가 없어요. 한 장을 버리세요.

## Questions

drew-special = { PARTICLE($player, pair: "이/가") } { PARTICLE($card, pair: "을/를") } 뽑았다면 돌려놓으세요. 버린 특수 카드는 뽑을 수 없어요.
which-weapon = { $emoji } 아래에 놓인 무기는 무엇인가요?
which-emoji = 그 { PARTICLE($weapon, pair: "은/는") } 어느 이모지에 놓은 건가요?
who-laid = 누가 { $emoji }에게 { PARTICLE($weapon, pair: "을/를") } 놓았나요?
misplaced = 거기에는 놓을 수 없는 무기예요.
flipped-unread = { PARTICLE($emoji, pair: "을/를") } 뒤집기 전에 무기를 다 확인하지 못했어요.

## Notes and events

unseen = 나눠 준 이모지 중 { $count }장은 아직 앞면을 보지 못했어요.
on-trust = 손에 든 카드, 뽑은 장수, 특수 카드의 효과는 여러분을 믿고 맡길게요.
entry-laid = 무기를 놓았어요
entry-lifted = 무기를 치웠어요
entry-flipped = 이모지를 뒤집었어요
entry-discarded = 카드를 버렸어요
entry-shown = 손에 든 카드를 보여 줬어요
a-weapon = 무기
told-laid = { PARTICLE($player, pair: "이/가") } { $emoji }에게 { PARTICLE($weapon, pair: "을/를") } 놓았어요
told-discarded = { PARTICLE($player, pair: "이/가") } { PARTICLE($card, pair: "을/를") } 버렸어요
told-drew = { PARTICLE($player, pair: "이/가") } { PARTICLE($card, pair: "을/를") } 뽑았어요
told-dealt = 이모지를 나눠 줬어요
