### How the course brings in each idea. The learner reads an invitation, tries something, and is then told why.
###
### $group says whether the cards come in suits, or in circles of a routine's own.

idea_example_title = For example
idea_now_magician = Now change sides, and read what an assistant has laid.

## Pairs

idea_avoid_pair =
    { $group ->
        [suit] The trick rests on one small fact. Try to pick { $count } cards with no two of the same suit.
       *[circle] This trick splits the cards into the groups below, which are called circles. Try to pick
            { $count } cards with no two in the same circle.
    }
idea_others_later =
    { $group ->
        [suit] The cards that have no suit come later.
       *[circle] The cards that are in no circle come later.
    }
idea_pair_title = There is always a pair
idea_pair =
    { $group ->
        [suit] There are only { $groups } suits, so the last card has to repeat one. Whatever the spectator picks,
            the assistant holds a pair: two cards of one suit.
       *[circle] There are only { $groups } circles, so the last card has to repeat one. The assistant then holds
            a pair: two cards of one circle.
    }
idea_use_pair_title = Hide one, and show the other
idea_use_pair =
    { $group ->
        [suit] The one that is shown is called the key. It tells the magician the hidden card's suit.
       *[circle] The one that is shown is called the key. It tells the magician the hidden card's circle.
    } So the choice of what to hide is itself a part of the message. If a hand has several pairs, any of them will do.
tag_circle = circle { $number }
# The headings of a table.
heading_circle = circle
heading_cards_in_order = its cards, in order

## Counting

idea_spread_apart =
    { $group ->
        [suit] The key gives the suit, so only the rank is left to say. Here is one suit, bent round like a clock.
       *[circle] The key gives the circle. Now the magician needs to know which of its cards is hidden.
    } Try to move the two marked cards more than { $half ->
        [one] 1 step
       *[other] { $half } steps
    } apart, both ways round.
idea_near_title = One way round is always short
idea_near = The two ways round add up to { $length }, so one of them is always { $half } or less.
idea_step_title = So count the short way
idea_step =
    The partners always count { $direction }. The assistant finds the card of the pair from which that count is
    short. That card is shown as the key, and the other is hidden. How far it is from the key is called the step.
idea_try_wrap = The short way may pass the place where the cards start again. Try this pair.
idea_wrap_title = Keep counting round
idea_wrap = After { $end } comes { $next }, and that is one step like any other.
idea_wrap_by_arithmetic_title = Or use arithmetic
idea_wrap_by_adding =
    For counting, the ace is always 1, the jack 11, the queen 12 and the king 13. Add the step to the key, and take 13
    off if the sum passes 13: { $from } + { $step } − 13 = { $to }.
idea_wrap_by_subtracting =
    For counting, the ace is always 1, the jack 11, the queen 12 and the king 13. Take the step from the key, and add
    13 first if that would leave less than 1: { $from } + 13 − { $step } = { $to }.

## Sorting

idea_guess_sorting =
    Any few cards can carry a message, so long as both partners agree on which are low and which are high. Have a
    guess at how they rank these.
idea_sorting_title = One order for the whole deck
idea_sorting = Any way would do. This is the one that you and your partner will use.

## Orders

idea_find_orders = { $count } cards are left to say the step. Lay them in as many different orders as you can.
idea_six_orders_title = Six orders for six steps
idea_six_orders =
    There are exactly six orders, so each can stand for one step. Write L, M and H for the low, middle and high
    card. This is what each order says, read from the left.
shortcut_title = Work it out, and learn nothing by heart
# $position is 0, 1 or 2. The other arguments are what that card gives.
shortcut_by_height =
    { $position ->
        [0] The first of the three gives { $low } if it is low, { $middle } if it is middle and { $high } if it is high.
        [1] The second of the three gives { $low } if it is low, { $middle } if it is middle and { $high } if it is high.
       *[2] The last of the three gives { $low } if it is low, { $middle } if it is middle and { $high } if it is high.
    }
# $height is 0, 1 or 2. The other arguments are what that card gives.
shortcut_by_position =
    { $height ->
        [0] The low card gives { $first } if it lies first, { $second } if second and { $third } if last.
        [1] The middle card gives { $first } if it lies first, { $second } if second and { $third } if last.
       *[2] The high card gives { $first } if it lies first, { $second } if second and { $third } if last.
    }
shortcut_other_two = The other two add { $rising } if they rise and { $falling } if they fall.
# $position is an ordinal, and $height is one of the tags "low", "middle" and "high".
shortcut_working_rising =
    Here { $card } is { $height } and lies { $position }, which gives { $worth }. The other two rise, which adds
    { $added }. So the step is { $worth } + { $added } = { $step }.
shortcut_working_falling =
    Here { $card } is { $height } and lies { $position }, which gives { $worth }. The other two fall, which adds
    { $added }. So the step is { $worth } + { $added } = { $step }.
shortcut_backwards = To lay a step, split it into those two numbers.
shortcut_none_title = Learn it as a table
shortcut_none =
    This table has no pattern to work it out from, so it must be learnt by heart. Say it aloud a few times. A hint
    shows it again whenever you want.

## The key's position

idea_guess_key = The magician must also know which of the shown cards is the key. Where do you think it goes?
idea_key_title = The key has its own place
idea_key = Nothing marks the key, so the partners agree beforehand on where it lies.
idea_key_aside = The other cards lie around it, and are read from left to right.

## Routines of circles and patterns

idea_follow_patterns =
    The shown cards must say the step, and the partners have a pattern for each. Find this step in the table, and
    lay the cards to match.
idea_try_outsider =
    A card that is in no circle is an outsider. It can't be counted to, so it has a pattern of its own. Find it in
    the table, and lay the cards to match.
idea_outsiders =
    A hand with an outsider may have no pair. So hide the outsider, and lay its pattern. No step has that pattern,
    so the magician knows at once that there is no key.

## Jokers

idea_try_jokers = A joker has no suit, so a hand that holds one may have no pair. Look for a pair first.
idea_jokers_title = A joker as the key means no pair
idea_joker_cases =
    With a pair, play as before: a joker is just a high card, and is never the key. With one joker and no pair,
    show the joker as the key, and hide one of the other four.
idea_both_jokers = With both jokers and no pair, one is the key, the other is hidden, and the step is { $step }.
idea_try_joker_sum =
    With one joker and no pair, the hand has one card of each suit. Add their four ranks (ace 1, jack 11, queen 12,
    king 13) and divide by 4. The remainder chooses the suit to hide.
idea_try_fours =
    Nobody can count from a joker, so the step says something else: which run of four ranks the hidden card is in.
    Step 1 is ace to 4, and so on.

## Spelling out the spectator's card

idea_try_suit_pointer =
    Here the spectator chooses the hidden card, so there may be no pair. The first card shown points to the suit
    instead. Sort the cards: the lowest stands for the lowest suit, the next for the next suit, and so on.
idea_try_rank =
    The order of three cards can say a number from 1 to 6, which is called the step. A rank goes up to 13, so it is
    split into 0, 6 or 12 and a step.

## Two hidden cards

idea_try_two_pairs =
    Two cards will be hidden, so the assistant needs two pairs, each of one suit. One card of each pair is shown,
    and is called its key.
idea_try_step_pointer =
    The last three cards say the step of whichever key sorts lower. For the other key, one card is the pointer: the
    lowest of these four says step 1 or 4, the next says 2 or 5, and the next 3 or 6.
idea_try_key_order =
    The pointer leaves two steps open, such as 1 and 4. The two keys start the row, and their order settles it: the
    key that sorts higher lies first if its own step is 4 or more.

## Kleber's rule

idea_try_kleber_sum =
    This trick needs no suits: the sum of the cards chooses the one to hide. Divide the sum by the number of cards.
    The remainder says how many cards must be lower than the hidden one.
idea_try_kleber_order =
    The order of the shown cards says a number. List all the orders as a dictionary would, and count from 0: order
    0 has the cards rising, and order 1 swaps its last two.
idea_try_renumbering =
    The hidden card can't be one that is shown. So both partners leave the shown cards out of the deck, and number
    the rest from 0 again.
