no-cards = { $deck }에는 인쇄할 카드가 없어요. 먼저 카드를 가르쳐 주세요.
too-many-cards = { $deck }에는 카드가 { $count }장 있는데 { $most }장까지만 인쇄할 수 있어요. 카드 장수를 확인해 주세요.

## On paper

game = { $game }: { $fewest }~{ $most }명
heading = 인쇄하기
advice = 실제 크기(100%)로, 긴 쪽으로 넘기는 양면 인쇄를 하세요. 아래 막대가 100mm이면 맞아요. 표시를 따라 자르고, 둥근 카드는 테두리를 따라 잘라요. 두껍고 광택 없는 종이가 가장 좋아요. 반짝이는 종이는 카메라가 잘 못 봐요.
credit = 그림: Noto Emoji, 저작권 Google Inc., Apache License 2.0.
added = cardref가 더한 { $credit }
poop-card = 이긴 사람이 아무에게나 줘요.
eggplant = 가지
folding = 오려 낸 뒤 세 줄을 따라 접어서 통 모양을 만들고, 흰 부분을 안쪽에 풀로 붙여요. 옆으로 눕혀 놓으세요.
