### The main screen, and the buzzer.

menu-label = Game
verdict-label = Last verdict
seats-label = Players
choices-label = Questions and choices
