### The method for a pack with jokers. A "four" is a run of four ranks, such as 5 6 7 8.

## Sums and tables

# $addition is a sum with its result: "9 + 4 + 12 = 25".
jokers_suit_chosen = { $addition } leaves { $remainder } when divided by 4, which means { $suit }
jokers_rank_that_fits =
    for { $suit }, all four ranks must leave { $remainder } when divided by 4; those shown make { $addition },
    and { $hidden } makes it { $total }
jokers_step_for_four = { $hidden } is among { $ranks }, which is step { $step }
jokers_step_for_king = { $hidden } is a king, which is step { $step }
jokers_step_for_joker = the other joker is step { $step }
# The headings and a cell of two tables.
heading_remainder = remainder
heading_suit = suit
heading_hidden = hidden
jokers_other_joker = other joker

## The cue card

jokers_cue_no_suit = A joker has no suit, and adds 0 to a sum of ranks.
jokers_cue_which_joker = { $first } is the black or plainer one, and { $second } the red. If yours look alike, mark one.
jokers_cue_pair_title = Assistant, with two cards of one suit
jokers_cue_no_pair_title = Assistant, with no such pair
jokers_cue_plain_key_title = Magician, if the key is no joker
jokers_cue_joker_key_title = Magician, if the key is a joker
jokers_cue_joker_is_key = A joker is the key.
jokers_cue_hide_other = With both jokers, hide the other and say step { $step }.
jokers_cue_hide_by_sum =
    With one joker, add the four ranks (ace 1, jack 11, queen 12, king 13) and divide by 4. Hide the card whose
    suit the remainder gives, and say the step for its rank.
jokers_cue_name_by_sum =
    The suit is the one that you don't see. Read the step, and find its ranks in the table above. Name the one
    that, added to the three ranks shown and divided by 4, leaves that suit's remainder.
jokers_cue_name_other = But step { $step } means the other joker.

## Lessons and drills. $working is one of the statements on sums above

jokers_key_is_joker = It is a joker, so no two cards of the hand share a suit.
jokers_show_joker =
    No two cards share a suit, so the classic trick can't be played. A joker as the key says so: show { $key }.
jokers_show_joker_title = Make a joker the key
jokers_hide_other_title = Hide the other joker
jokers_hide_other = With both jokers, hide one: { $hidden }. Step { $step } stands for it.
jokers_name_other_title = Name the other joker
jokers_name_other = After a joker, step { $step } means that the hidden card is the other: { $hidden }.
jokers_case_pair = { $key } and { $hidden } share a suit
jokers_case_plain_key = the key { $key } is no joker
jokers_case_one = there is one joker and no pair
jokers_case_low_step = the key is { $key }, and the step is 1 to 4
jokers_case_both = there are both jokers and no pair
jokers_case_step_five = the key is { $key }, and the step is 5
jokers_ask_case =
    { $jokers ->
        [one] Which case is this? Say 1 for a pair, 2 for one joker and no pair.
       *[other] Which case is this? Say 1 for a pair, 2 for one joker and no pair, 3 for both jokers and no
            pair.
    }
jokers_sum_title = Let the ranks choose the suit
jokers_sum =
    There is one card of each suit. Add their ranks (ace 1, jack 11, queen 12, king 13): { $working }. Hide
    { $hidden }.
jokers_missing_suit_title = Find the missing suit
jokers_missing_suit =
    The hand had one card of each suit, and you see no { $suit }: that is the suit. The assistant chose it by
    the remainder of the four ranks, which was therefore { $remainder }.
jokers_ask_which_to_hide = There is one joker and no pair. Which card do you hide?
jokers_ask_hidden = The key is a joker, and the step is { $step }. Which card is hidden?
jokers_four_title = Find the step
jokers_four =
    The magician will see which suit is missing, and the sum then fits only one rank in every four. So say just
    which four: { $working }.
jokers_step_means =
    { $step ->
        [4] After a joker, step 4 means a king.
       *[other] After a joker, step { $step } means one of { $ranks }.
    }
jokers_fit = Add the ranks (ace 1, jack 11, queen 12, king 13): { $working }. The hidden card is { $hidden }.
jokers_fit_title = Find the rank that fits
jokers_ask_step = A joker is the key, and you hide this. Which step do you say?
jokers_ask_lowest_rank =
    This is the key, and the step is { $step }. What is the lowest rank that may be hidden, from 1 to 13?
jokers_fours_start = steps 1 to 4 start at the ace, the 5, the 9 and the king

## Why no hand leads to a row, and diagnoses

jokers_not_three_suits = the key is a joker, but { $cards } are not of three suits
jokers_unused_step = the key is a joker, and then step { $step } names no card
jokers_rank_too_high = the rank that fits is { $rank }, and the king is 13
jokers_suit_not_shown = the key is a joker, so the suit is the one not shown, { $suit }
jokers_sort_highest = jokers sort highest: { $sorted }
jokers_has_pair = { $key } and { $hidden } share a suit, so a joker is neither the key nor hidden
jokers_key_misplaced = with no pair { $key } is the key; it lies { $position }, but belongs { $right_position }
jokers_joker_hidden = no two cards share a suit, so show { $joker } as the key
jokers_other_shown = with both jokers and no pair, show { $key } and hide the other
jokers_hide_instead = hide { $right }, not { $hidden }
jokers_order_needed = step { $step } is { $letters }
jokers_key_is_plain = the key { $key } is no joker, so the hidden card has its suit
jokers_step_names_other = after { $key } that is { $hidden }
