### The methods for any trick: the ladder, the fine ladder, plans and matchings.
### Single letters such as c, s and t are the variables of docs/mathematics.md, and head a table's columns.

## Scenes that all of them share

ladder_numbering_title = Number the cards
# $numbers is a list of ladder_numbering_item.
ladder_numbering = Number the deck from 0, lowest first: { $numbers }.
ladder_numbering_item = { $card } is { $number }

ladder_order_assistant_title = Say the number with the order
# $sum is arithmetic such as "3 x 6 + 2 x 2 + 0 x 1 + 0 x 1".
ladder_order_assistant = Number the orders from 0, as in a dictionary. { $number } = { $sum }, so lay each card
    with that many lower ones after it. Show { $row }.
ladder_order_magician_title = Read the order as a number
ladder_order_magician = Number the orders from 0, as in a dictionary. For each card, count the lower ones after
    it: { $sum } = { $number }.
ladder_heading_card = card
ladder_heading_lower = lower cards after it
ladder_heading_worth = each worth

ladder_jump_title = Jump
ladder_jump_rule = The hand is more than half the deck. Going up the deck, a card not held opens a bracket and a
    card held closes one; pair them as brackets pair.
ladder_jump_assistant = Drop the highest unpaired cards of the hand: { $cards }.
ladder_jump_magician = Add the lowest unpaired cards outside those found: { $cards }.

ladder_name_title = Name the cards
ladder_name = Hidden: { $cards }.

## The rungs

ladder_down_title = Step down the ladder
ladder_down = Drop one card at a time. With c cards held, of sum s, and token u of t:
    z = ceil((s - c + 1) t / c) + u. Drop the card at place p = s - floor(z c / t), leaving the sum s'. The next
    token is u' = z - ceil(s' t / c).
ladder_up_title = Step up the ladder
ladder_up = With c - 1 cards of sum s', and the token u': z = u' + ceil(s' t / c). Counting from 0 the cards not
    held, add number floor(z c / t) - s', making the sum s. The token before was u = z - ceil((s - c + 1) t / c).
ladder_last_token = The row's number is the token u' = { $number }.
# $sizes is a list such as "23, 11, 11, 7".
ladder_piles = The plan cuts the deck into piles of { $sizes } cards, each numbered from 0. Its table gives each
    pile a block of the tokens, and t, u and u' count within a block. The block for the row starts at { $start },
    so the row's number is { $start } + { $token } = { $number }.
# Over the column of the cards that the assistant drops, or that the magician adds.
ladder_heading_drop = drop
ladder_heading_add = add
ladder_heading_pile = pile

# $outside is how many cards lie outside a set of $count cards.
ladder_fine_marks = The step with c = { $count } is finer. Its t is exactly
    T(s) = ceil((s + { $outside }) / { $hand }) - ceil(s / { $hand }), and cell y starts at the mark
    B(y) = ceil({ $outside } y / { $count }) - (T(-1) + ... + T(y - 2)).
ladder_fine_assistant = There z = B(s - c + 1) + u, p = s - y and u' = z - B(s'), where y is the last cell whose
    mark is at most z.
ladder_fine_magician = There z = u' + B(s'), the card to add is number y - s', and u = z - B(s - c + 1), where y is
    the last cell whose mark is at most z.

## A matching's table

matching_look_up_title = Look it up
matching_look_up = The matching gives every hand its cards to show, and numbers the hands that show the same ones
    from 0. Number { $number } of those that show these is the one with { $cards }.

## Errors. $trick is the three sizes, such as "(52, 5, 4)".

ladder_out_of_reach = the ladder doesn't reach the trick { $trick }
ladder_fine_out_of_reach = the fine ladder doesn't reach the trick { $trick }

matching_too_many_hands = { $trick } has { $hands } hands, and a matching takes at most { $most }
matching_not_needed = it plays without { $setting }
matching_search_for_piles = search for a plan of piles with `cheney plan { $flags }`

plan_not_built_in = the trick { $trick } has no built-in plan
plan_file_not_a_plan = this is not a plan file
plan_file_not_a_plan_advice = `cheney plan -o FILE` writes one
plan_file_damaged = the plan is damaged
plan_file_damaged_advice = copy the file again, as binary data
plan_file_unknown_version = the plan's format version is unknown to this release
plan_file_unknown_version_advice = upgrade cheney
plan_file_invalid = the plan fails the validity check
plan_file_invalid_advice = make a new one with `cheney plan`
plan_search_shows_too_many = a plan of piles shows at most { $most } cards
plan_search_overflow = a plan of piles for this trick would outgrow 128 bits
plan_search_overflow_advice = show fewer cards, or use a smaller deck
plan_search_bad_piles = the piles must each hold a card, and add up to { $deck }
# A shape says how many cards of a set lie in each pile.
plan_search_too_many_shapes = these piles have too many shapes
plan_search_too_many_shapes_advice = use fewer piles
