### The ideas that several methods share: their scenes, drills and diagnoses.
###
### A message that starts in lower case is a diagnosis, or one statement of it. It follows the name of a
### mistake and a colon, and semicolons stand between statements.

## Tags under cards, and the end of a lesson

lay_text = Show { $row }.
lay_title = Lay the row
diagnosis = { $mistake }: { $detail }

## Finding a pair

pair_here_in_suit = Here { $key } and { $hidden } are both { $suit }.
# $circle lists a circle's cards: "AC to KC, then 2S to 5S".
pair_here_in_circle = Here { $key } and { $hidden } are both in the circle { $circle }.
pair_title = Find a pair
pair_ask = Name two cards that could be the key and the hidden one.
pair_must_share =
    { $group ->
        [suit] the two must share a suit, as { $key } and { $hidden } do
       *[circle] the two must share a circle, as { $key } and { $hidden } do
    }
pair_ask_suit = What is the hidden card's suit?
pair_key_is = the key is { $key }
pair_hint_suit = The hidden card has the same suit as the key, which here is { $key }.
pair_hint_circles_title = The circles
pair_hint_circles = Find the card in its circle. The count goes round, so the circle's last card is next to its first.
pair_ask_next = Which card is 1 step { $direction } from this one?
pair_circle_runs = its circle runs { $circle }, and round again

## Counting round a circle

count_near_in_suit =
    Put the ranks in a circle. One of the two is always at most 6 steps { $direction } from the other.
count_near_in_circle =
    On a circle of { $length }, one of two cards is always at most { $longest ->
        [one] 1 step
       *[other] { $longest } steps
    } { $direction } from the other.
count_near_in_hand =
    The hand always has two cards of which one is at most { $longest ->
        [one] 1 step
       *[other] { $longest } steps
    } { $direction } from the other.
count_so_hide =
    { $hidden } is { $step ->
        [one] 1 step
       *[other] { $step } steps
    } { $direction } from { $key }, so hide { $hidden }.
count_show_key =
    { $group ->
        [suit] Show { $key }: it is the key, and tells the magician the suit and where to start counting.
       *[circle] Show { $key }: it is the key, and tells the magician the circle and where to start counting.
    }
tag_key = key
count_hide_title = Hide one of them
count_text =
    Count { $step ->
        [one] 1 step
       *[other] { $step } steps
    } { $direction } from { $key }. The hidden card is { $hidden }.
count_title = Count round the circle
count_ask_which_to_hide = Which of this pair do you hide?
count_ask_hidden = This is the key, and the step is { $step }. Which card is hidden?
count_distance = { $hidden } is { $step } { $direction } from { $key }
count_result = { $step } { $direction } from the key { $key } is { $hidden }
count_swapped_round_the_end =
    round the circle, { $hidden } is { $step } { $direction } from { $key }, so show { $key } and hide
    { $hidden }
count_swapped =
    { $key } is { $long_way } { $direction } from { $hidden }, too far; { $hidden } is { $step } { $direction }
    from { $key }, so show { $key } and hide { $hidden }
count_after_the_end = after { $end } comes { $next }
count_over_the_end = from { $end } to { $next } is one step
count_from_other = that counts from { $other }
count_circle_of_key = the circle of the key { $key } runs { $circle }
count_suit_of_key = the key is { $key }, so the suit is { $suit }

## Sorting

sort_jokers_sentence =
    { $jokers ->
        [one] The joker is highest.
       *[other] The jokers are highest ({ $first } < { $second }).
    }
sort_jokers_statement =
    { $jokers ->
        [one] the joker is highest
       *[other] the jokers are highest ({ $first } < { $second })
    }
sort_ask =
    { $cards ->
        [3] Sort these: low, middle, high.
       *[other] Sort these, lowest first.
    }
sort_mistaken =
    { $how ->
        [rank_first] that is sorted by rank instead of suit
        [suit_first] that is sorted by suit instead of rank
        [ace_high] that is sorted with the ace high
       *[ace_low] that is sorted with the ace low
    }
sort_rules_give = the rules give { $sorted }

## The order of three cards. $letters is an order, such as LMH for low, middle, high

order_six_orders = Three cards can lie in six orders, and the partners agreed on a number for each.
order_to_lay = Step { $step } is { $letters }, which is { $heights }: { $cards }.
order_as_read = These lie { $heights }, or { $letters }, which means step { $step }.
order_letters_mean = { $letters } means step { $step }
order_ask_to_lay = These are low, middle and high. Lay them to say step { $step }.
order_ask_step = Which step does this order say?
tag_low = low
tag_middle = middle
tag_high = high
# The headings of a table.
heading_step = step
heading_order = order
order_meaning = { $cards } lie { $letters }, which means step { $step }
order_misread = { $cards } lie { $letters }, which means step { $step }, not { $taken_step }

## Placing the key. $position is an ordinal

key_that_is = That is { $key }.
key_title = Find the key
key_ask_position_for_step =
    You will show these to say step { $step }, with { $key } as the key. At which position, 1 to { $last }?
key_ask_position = You will show these, with { $key } as the key. At which position, 1 to { $last }?
key_ask_which = Which card is the key?
key_misplaced = the key { $key } lies { $position }, but belongs { $right_position }
key_better_pair = make { $key } the key and hide { $hidden }

## A pointer: a card that says a number by its place among some cards, from the lowest

# These two are other messages' $height, as in "5D is the third lowest of 3C JC 5D 9H KS".
pointer_height =
    { $place ->
        [0] lowest
        [1] second lowest
        [2] third lowest
       *[3] fourth lowest
    }
pointer_highest = highest
