several-cards = 사진에 카드가 { $count }장 있어요. 한 장씩 따로 찍어 주세요.
left-out = { $photo } 사진은 넣지 않았어요. { $cause }
second-photo = { $photo } 사진은 이름이 { $name }인 두 번째 사진이라서 넣지 않았어요. 카드마다 다른 이름을 붙여 주세요.
deck-is-full = { $photo } 사진은 넣지 않았어요. 덱에는 카드를 { $most }가지까지만 넣을 수 있어요.
name-is-taken = 덱에 { $name } 카드가 이미 있어서 { $photo } 사진은 넣지 않았어요. 사진 이름을 바꾸거나, 그 카드를 더 잘 찍은 사진이라면 --replace를 붙여 주세요.

## Warnings

seems-several = { $photo } 사진에 카드가 { $count }장 있는 것 같은데, { $name } 카드에는 그림이 하나만 들어가요. 한 장씩 따로 찍어 주세요.
reads-unsurely = { $photo } 사진이 { $name } 카드로 읽히기는 하지만 확실하지 않아요.
reads-as-other = { $photo } 사진이 { $name } 카드가 아니라 { $other } 카드로 읽혀요.
does-not-read = { $photo } 사진이 { $name } 카드로 읽히지 않아요.
take-again = 무늬 없는 테이블에 평평하게 놓고 카드 전체를 다시 찍은 뒤, --replace를 붙여 주세요.
may-be-a-part = { $photo } 사진에서 잘라 낸 그림이 { $oddity }. 카드의 일부만 잘렸을지도 몰라요.
odd-shape = 다른 카드와 모양이 달라요
blurred = 다른 카드보다 훨씬 흐려요
too-alike = { $first } 카드와 { $second } 카드는 너무 닮아서 구별할 수 없어요. 같은 카드라면 하나만 남기고 장수를 정해 주세요.
