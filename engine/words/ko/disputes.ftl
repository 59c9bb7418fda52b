## What people entered

undone = 되돌렸어요: { $entry }.
entry-struck = “{ $event }” 지우기
entry-ruled = “{ $event }” 판정
entry-counts = 카드 수 ({ $counts })
entry-switched = 우리 집 규칙 “{ $rule }”
entry-described = { $name }에 대해 알려 준 내용
