### The suit method: the classic trick.

## Lessons

suits_key_gives_suit = It makes a pair with the hidden card, so the suit is { $suit }.
suits_why_pair = There are five cards and only four suits, so two cards always share a suit.
suits_why_pair_with_jokers = If two cards share a suit, play the classic trick. A joker has no suit.
suits_sort_title = Sort the other three
suits_mark_title = Mark the other three
suits_say_title = Let their order say the step
suits_read_title = Read the step from their order

## The cue card

suits_cue_find_pair = Find two cards of one suit.
cue_assistant = Assistant
cue_magician = Magician
suits_cue_three =
    The other three are low (L), middle (M) and high (H). Their order, from the left, says the step.
cue_both = Both
suits_cue_hide =
    Hide the one that is 1 to 6 steps { $direction } from the other, which is the key. Lay the key, and the
    other three to say that step.
suits_cue_read = The key gives the suit. Read the step.
suits_run = { $ace } to { $king } are { $suit }
# $runs is the message above, once for each suit.
suits_runs = Take the deck as four runs of 13, each from ace to king: { $runs }.
suits_runs_title = Give the cards suits

## Diagnoses

suits_step_needed = { $key } to { $hidden } is step { $step }, { $letters }
suits_must_share = the key { $key } and the hidden card { $hidden } must share a suit
suits_other_key = the key is the { $position } card, { $key }, not the { $taken_position }, { $taken_key }
suits_no_such_rank = there is no rank { $number }; king and ace are neighbours
