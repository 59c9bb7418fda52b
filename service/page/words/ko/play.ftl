### The main screen, and the buzzer.

menu-label = 게임
verdict-label = 마지막 판정
seats-label = 참가자
choices-label = 질문과 선택
