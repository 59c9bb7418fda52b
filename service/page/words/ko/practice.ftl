### Practice.

page-title = cardref 연습
heading = 연습
