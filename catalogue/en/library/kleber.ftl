### Kleber's rule. Cards are numbered from 0, and $hand is the number of cards in a hand.
### A card's place is how many cards of the hand are lower than it.

## The assistant's lesson

kleber_choose_title = Let the sum choose the hidden card
kleber_choose = The cards add up to { $sum }, which leaves { $place } when divided by { $hand } (the sum mod
    { $hand }). Sort the hand and count its places from 0: the card at place { $place } is { $hidden }. Hide it.
kleber_tag_place = place { $place }
# The same, for a card that doesn't bear its number from 0.
kleber_tag_number_and_place = no. { $number }, place { $place }
kleber_hidden_number = The hidden card, { $hidden }, is number { $number }.

kleber_renumber_title = Renumber the deck
kleber_renumber = Take the shown cards out of the deck and number the rest from 0. { $below ->
        [one] With { $below } shown card below it, the hidden card becomes { $renumbered }.
       *[other] With { $below } shown cards below it, the hidden card becomes { $renumbered }.
    } The magician gets its remainder, { $remainder }, from the sum of the shown cards, so the order need only say
    { $order }.
# Under the hidden card: its number in the deck without the shown cards.
kleber_tag_renumbered = now { $renumbered }
# Under a shown card, which is taken out of the deck.
kleber_tag_out = out

## The magician's lesson

kleber_add_up_title = Add up the shown cards
kleber_add_up = They add up to { $sum }, which is { $remainder } short of a multiple of { $hand } (minus the sum,
    mod { $hand }).

kleber_count_title = Count in the renumbered deck
kleber_count = { $order } x { $hand } + { $remainder } = { $renumbered }. That is the hidden card's number, from 0,
    in the deck without the shown cards. Go through those from the lowest, adding 1 for each that is not above your
    number so far.
kleber_count_result = The hidden card is { $hidden }.
kleber_count_result_by_number = That makes { $number }, counting from 0, so the hidden card is { $hidden }.
kleber_tag_add_one = add 1
kleber_tag_number_add_one = no. { $number }, add 1

## The cue card

kleber_cue_both_title = Both
kleber_cue_numbering = Number the cards from 0: { $first } is 0, { $second } is 1, and so on.
kleber_cue_from_zero = The cards and the orders are both numbered from 0.
kleber_cue_both = A row's order is a number. For each card, count the lower cards after it, multiply by what its
    position is worth, and add up.
kleber_heading_position = position
kleber_heading_worth = worth
kleber_cue_assistant_title = Assistant
kleber_cue_assistant = Sort the hand and add it up. Divide by { $hand }, and call the remainder p. Hide the card
    with p cards below it. Take p from that card, divide by { $hand } and round down: lay the order with that number.
kleber_cue_laying = To lay it, divide the number by the first position's worth, and lay the card with that many lower
    ones still in your hand. Go on in the same way with what is left over.
kleber_cue_magician_title = Magician
kleber_cue_magician = Multiply the order's number by { $hand }. Add what the row's sum lacks to be a multiple of
    { $hand } (0 if it is one). Then go through the shown cards from the lowest, adding 1 for each that is not above
    your number so far.

## Drills: each question, and the reason for its answer

# Comes before a question or a sum, if the cards don't have these numbers printed on them.
kleber_from_zero = Go by the cards' numbers from 0, so that { $first } counts as 0.
kleber_ask_hidden = Which card do you hide?
kleber_reason_hidden = the sum { $sum } leaves { $place } when divided by { $hand }
kleber_ask_remainder = How far is the sum short of a multiple of { $hand }?
kleber_reason_remainder = the sum is { $sum }
kleber_ask_lay_order = Lay these in order number { $order }.
kleber_ask_read_order = What is the number of this order?
kleber_reason_order = counting the lower cards after each, { $sum } = { $order }
kleber_ask_renumbered = Without these, and counting from 0, what number is the card { $hidden }?
kleber_ask_card = Without these, and counting from 0, which card is number { $renumbered }?
kleber_reason_renumbered =
    { $below ->
        [one] with { $below } shown card below it, the card { $hidden } is number { $renumbered }
       *[other] with { $below } shown cards below it, the card { $hidden } is number { $renumbered }
    }

## Diagnoses

kleber_wrong_hand_sum = numbered from 0, the cards add up to { $sum }, which leaves { $place } when divided by
    { $hand }; the card at that place, from 0, is { $card }
kleber_wrong_row_sum = numbered from 0, the shown cards add up to { $sum }, which is { $remainder } short of a
    multiple of { $hand }
kleber_wrong_order_laid = this order is number { $laid }, and { $order } is needed
kleber_wrong_order_read = this order is number { $order }, not { $read }
kleber_wrong_renumbering = counting from 0 without the shown cards, number { $renumbered } is the card { $hidden }
