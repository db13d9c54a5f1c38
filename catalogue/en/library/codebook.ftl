### Codebooks: strategies written out hand by hand.

## Lessons. A hand that cheney filled in has no line number.

codebook_find_hand_title = Look up the hand
codebook_find_hand = The codebook has these cards.
codebook_find_hand_on_line = Line { $line } of the codebook has these cards.
codebook_row_is_unique = No other hand has its row.

codebook_find_row_title = Look up the row
codebook_find_row = The codebook has this row, and no other hand does.
codebook_find_row_on_line = Line { $line } of the codebook has this row, and no other hand does.
codebook_name_title = Name the rest of that hand
codebook_name = Hidden: { $cards }.

## Errors

# Why no hand leads to a row. "It" is the row.
codebook_lacks_row = the codebook doesn't have it
# $trick is the three sizes, such as "(52, 5, 4)".
codebook_too_many_hands = { $trick } has { $hands } hands, and a codebook holds at most { $most }
codebook_too_many_cards = a codebook's rows hold at most { $most } cards in all
