### The method that hides two of eight cards. Each has a key, and the keys are called lower and higher.

## The pointer and the keys

eight_higher_first = the higher key { $key } lies first, which adds 3
eight_higher_second = the higher key { $key } lies second, which adds 0
eight_pointer_says = { $pointer } is the { $height } of { $cards }, which says { $number }
eight_pointer_highest = { $pointer } is the { $height } of { $cards }, which the pointer never is
# Tags under cards, and the headings of a table.
tag_pointer = pointer
heading_lower_key_first = lower key first
heading_higher_key_first = higher key first
tag_lower_key = lower key
tag_higher_key = higher key
eight_say_lower_title = Let the last three say the lower key's step
eight_read_lower_title = Read the lower key's step from the last three

## Lessons and the cue card. $working is one or two of the statements on counts, the pointer and the keys

eight_pairs_title = Find two pairs
eight_pairs =
    With only four suits, two of eight cards share one, and so do two of the six left. Here { $lower_key } and
    { $lower_hidden } are { $lower_suit }, and { $higher_key } and { $higher_hidden } are { $higher_suit }.
eight_hide_title = Hide one card of each
eight_hide =
    Put the ranks in a circle. One card of a pair is always at most 6 steps { $direction } from the other: hide
    it, and show the other as its key. The counts are: { $working }.
eight_lower_key = So { $key } is the lower key.
eight_say_higher_title = Say the higher key's step
eight_keys_come_first = The two keys come first.
eight_pointer_rule =
    The third card is the pointer: it says 1, 2 or 3, by being the lowest, second lowest or third lowest of the
    last four cards. If the higher key lies first, that adds 3.
eight_say_higher =
    Step { $step } is { $number } + { $added }, so lay { $first } and then { $second }. Of the four other cards,
    the pointer is the { $height }, { $pointer }.
eight_lay = The keys, the pointer, and the last three.
eight_keys_title = Find the two keys
eight_keys = They are the first two cards, and each has a hidden card of its own suit.
eight_which_key = So { $lower } is the lower key and { $higher } the higher.
eight_count_lower_title = Count from the lower key
eight_count = Count round the circle: { $working }.
eight_read_higher_title = Read the higher key's step
eight_read_higher = Read both signs: { $working }. The step is { $number } + { $added } = { $step }.
eight_count_higher_title = Count from the higher key
eight_hidden = The hidden cards are { $first } and { $second }.
eight_cue_row = The row is two keys, a pointer, and three more.
eight_cue_magician = Each key gives one hidden card's suit. Read its step.
eight_cue_lower_title = The lower key's step
eight_cue_lower =
    The last three cards are low (L), middle (M) and high (H). Their order, from the left, says it.
eight_cue_higher_title = The higher key's step
eight_cue_assistant =
    Find two cards of one suit, and then two more of one suit, which may be the same. In each pair, hide the
    card that is 1 to 6 steps { $direction } from the other, which is its key. Lay the keys and the pointer to
    say the higher key's step, and the last three to say the lower key's.

## Drills

eight_ask_pairs = Name four cards that could be the two keys and the two hidden ones.
eight_must_be_pairs = the four must make two pairs, each of one suit
eight_ask_suit = The last three say the step to one hidden card. What is its suit?
eight_go_with_lower = they go with the lower key, { $key }
eight_higher_step_is = the higher key's step is { $step }
eight_ask_key_order = These are the keys, with steps { $first } and { $second }. Lay them in order.
eight_ask_added = What does the keys' order add to the pointer: 0 or 3?
eight_ask_pointer = The higher key's step is { $step }. Which of these four is the pointer?
eight_ask_number = What does the pointer say: 1, 2 or 3?

## Why no hand leads to a row, and diagnoses

eight_same_card = both keys would name { $card }
eight_steps_swapped =
    the last three say the step of the lower key, { $lower }, and the pointer that of the higher, { $higher }
eight_keys_elsewhere = to hide { $first } and { $second }, start the row with { $first_key } and { $second_key }
eight_key_needs_suit = the key { $key } needs a hidden card in { $suit }, not { $card }
eight_lower_step_needed = the lower key { $key } to { $card } is step { $step }, { $letters }
eight_step_from_key = the step from { $key } is { $said }, not { $step }
eight_higher_step_needed = { $key } to { $card } is step { $step } = { $number } + { $added }
