### The names of methods, skills and mistakes.

## What is practised. Each stands in a sentence: "As magician, by the suit method".

subject_any_card = the any-card method
subject_any_of_five = the any-of-five method
subject_jokers = the jokers method
subject_kleber = Kleber's rule
subject_signals = a routine of one's own
subject_suits = the suit method
subject_two_of_eight = the two-of-eight method

## The skills that can be drilled alone.

skill_suit = The pair, and the hidden card's suit
skill_circle = Which cards share a circle, and in what order
skill_key = Where the key lies
skill_sort = Low, middle and high
skill_order = Orders and their numbers
skill_count = Counting round the circle
skill_pattern = Which cards lie face down or turned
skill_sixes = The second card: 0, 6 or 12
skill_turn = The turned card: 0, 6 or 12
skill_case = A pair, one joker or both
skill_sum = The sum and its remainder
skill_four = The four ranks that a step stands for
skill_renumber = The deck without the shown cards
skill_outsider = The cards in no circle, and their patterns
skill_keys = The lower key and the higher, and their order
skill_rank = A rank as 0, 6 or 12 and a step
skill_pointer = The card that speaks by its place

## The same skills' short names, for menus, tables and the chapters of the course.

skill_suit_title = Pairs
skill_circle_title = Circles
skill_key_title = The key
skill_sort_title = Sorting
skill_order_title = Orders
skill_count_title = Counting
skill_pattern_title = Patterns
skill_sixes_title = The second card
skill_turn_title = The turn
skill_case_title = Jokers
skill_sum_title = The sum
skill_four_title = Runs of four
skill_renumber_title = Renumbering
skill_outsider_title = Outsiders
skill_keys_title = The two keys
skill_rank_title = The rank
skill_pointer_title = The pointer

## Mistakes. Each stands before a colon and its diagnosis, and alone in statistics.

mistake_no_wrap = forgot to wrap past the king
mistake_wrong_way = counted the wrong way
mistake_miscount = miscounted
mistake_wrong_sort = sorted another way
mistake_key_place = key in the wrong place
mistake_wrong_card = counted from the wrong card
mistake_wrong_suit = wrong suit
mistake_wrong_circle = wrong circle
mistake_misread_order = misread the order
mistake_not_in_hand = not from the hand
mistake_wrong_cards = wrong cards
mistake_wrong_lie = a card lies the wrong way
mistake_not_chosen = not the spectator's card
mistake_not_default = not the default answer
mistake_shared_row = two hands share a row
mistake_reversed_row = laid the row from the other end
mistake_no_wrap_in_circle = forgot to go round the circle
mistake_no_sixes = left out the 6 or 12
mistake_counted_first = counted the first card again
mistake_wrong_sixes = mistook the second card's place
mistake_no_turn = left out the turn
mistake_wrong_turn = mixed up the turns
mistake_missed_pair = missed a pair
mistake_joker_key = mistook the joker's part
mistake_other_joker = step 5 is the other joker
mistake_joker_low = sorted a joker low
mistake_wrong_sum = wrong sum or remainder
mistake_wrong_four = wrong four of ranks
mistake_wrong_sum_kleber = wrong sum
mistake_renumber = forgot to renumber the deck
mistake_wrong_outsider = mistook an outsider
mistake_wrong_pattern = wrong pattern
mistake_key_order = mistook the keys' order
mistake_swapped_steps = gave each key the other's step
mistake_keys_first = the keys don't lie first
mistake_own_suit = went by the first card's own suit
mistake_counted_hidden = sorted the hidden card in
mistake_wrong_split = mistook the rank's sum
mistake_wrong_pointer = mistook the pointer's place
mistake_from_top = counted places from the highest
