### Rules in words: how cards sort, where the key lies, and hints at secret rules.

## Sorting and the key

# $suits is a list, "clubs < diamonds < hearts < spades". $ranks is a list too, or one of the two messages
# below.
sorting_sentence =
    { $first ->
        [rank] Cards sort by rank ({ $ranks }), then by suit ({ $suits }).
       *[suit] Cards sort by suit ({ $suits }), then by rank ({ $ranks }).
    }
sorting_statement =
    { $first ->
        [rank] they sort by rank ({ $ranks }), then by suit ({ $suits })
       *[suit] they sort by suit ({ $suits }), then by rank ({ $ranks })
    }
sorting_instruction =
    { $first ->
        [rank] Sort the other three by rank ({ $ranks }), then by suit ({ $suits }).
       *[suit] Sort the other three by suit ({ $suits }), then by rank ({ $ranks }).
    }
sorting_ace_high = ace high
sorting_ace_low = ace low
counting_up = Count up from the key; after the king comes the ace.
counting_down = Count down from the key; after the ace comes the king.
# These two are every other message's $direction, as in "2C is 4 up from JC".
direction_up = up
direction_down = down
# $position is an ordinal, and $positions a list of them.
key_rule_fixed = The key lies { $position }.
key_rule_by_round = Round by round the key lies { $positions }, and so again.
key_rule_by_sum =
    Add the shown ranks (ace 1, king 13) and divide by 4: for remainders 0 to 3 the key lies { $positions }.
key_reason_fixed = The key always lies { $position }.
key_reason_by_round = In round { $round } the key lies { $position }.
key_reason_by_sum =
    The four shown ranks add up to { $sum }, which leaves { $remainder } when divided by 4, so the key lies
    { $position }.
# The same three, as statements in a diagnosis.
key_statement_fixed = the key always lies { $position }
key_statement_by_round = in round { $round } the key lies { $position }
key_statement_by_sum =
    the four shown ranks add up to { $sum }, which leaves { $remainder } when divided by 4, so the key lies
    { $position }

## Hints for a class that hunts for secret rules

secret_not_a_code = a class's code is a number, perhaps after a G or an M
hint_watch_suits = Watch the suits. What does the hidden card share with the row?
hint_key = One shown card, the key, has the hidden card's suit.
hint_clock = Put the ranks on a clock of 13. How far is the hidden card from the key?
hint_steps = It is 1 to 6 steps away.
hint_orders = Call the other three cards low, middle and high. In how many orders can they lie?
hint_table = Steps 1 to 6 are { $orders }.
