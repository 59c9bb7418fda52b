### Practice.

page-title = cardref practice
heading = Practice
