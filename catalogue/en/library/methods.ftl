### Errors from setting up a method, and the reasons that a method refuses a row.

## A method was asked to play a trick that it isn't for. Text in backquotes is typed by the user, and is
## not translated.

method_suits_wrong_trick = the suit method plays only 5 cards of a deck of 52, with 4 shown
method_suits_infer_wrong_trick = rules can be inferred only for the classic trick
method_jokers_wrong_trick = the method `jokers` plays only 5 of the 53 or 54 playing cards, with 4 shown
method_wrong_trick = the method `{ $method }` plays only { $hand } of the 52 playing cards, with { $show } shown

# $key is a key of a routine file, such as `deck`.
method_size_not_a_number = `{ $key }` must be a whole number
method_not_a_switch = `{ $key }` must be `true` or `false`

## Each of these follows "no hand leads to this row: ", so "it" is the row.

method_row_names_shown_card = it would name { $card }, which is face up
method_row_fits_no_pattern = it fits no pattern
method_row_key_is_outsider = its key { $key } is an outsider
method_row_step_too_long = step { $step } is more than half the circle of its key { $key }
