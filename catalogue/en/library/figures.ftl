### Words that the command and the Python package add to the figures of a lesson.

## Beside the cards of a circle, in a terminal. Each has room for 17 characters.

figure_count_start = key: start here
figure_count_step = step { $step }
figure_count_end = step { $step }: hidden

## A circle in a notebook.

# What a screen reader says for it. $key and $hidden are cards.
figure_circle = a circle of { $count } cards
figure_circle_with_count = a circle of { $count } cards, counted from { $key } to { $hidden }
# $cards lists all the circle's cards, and $first is the first of them.
figure_circle_list = { $cards } and round again to { $first }

## After the name of a card, in a notebook.

figure_face_down = face down
figure_turned = turned
