### Showing cards, and entering them.

## A card.

# What a screen reader says for a card. $name is like "nine of diamonds".
card_spoken =
    { $orientation ->
        [down] { $name }, face down
        [turned] { $name }, turned
        [down_turned] { $name }, face down, turned
       *[plain] { $name }
    }
# In small print, after a card in a line of text.
card_orientation_note =
    { $orientation ->
        [down] (face down)
        [turned] (turned)
       *[down_turned] (face down, turned)
    }
card_back = a card face down
# Under the hidden card, where it might be taken for a face-down card of the row.
card_hidden_tag = hidden

## The deck, which has a button for each card.

deck_label = The deck
deck_card_taken = That card is already on the table.

## Entering the cards of a round.

picker_cards_so_far = Cards so far
picker_change_card = Change card { $position }, { $card }
picker_change_covered_card = Change card { $position }
picker_change_hidden_card = Change card { $position }, which is hidden
picker_ask_replacement =
    { $can_swap ->
        [yes] What should card { $position } be? Or tap the one to swap it with.
       *[no] What should card { $position } be?
    }
# No hand leads to this row. The audience may be reading, so it gives no reason.
picker_impossible_row = I can’t see it yet. Are these right? Tap one to change it.
picker_choose_card_to_change = Tap the card to change.
picker_cards_missing = { $count } more. Tap one to change it.
picker_spectator_chooses =
    { $count ->
        [one] The last card is the spectator’s.
       *[other] The last { $count } cards are the spectator’s.
    }
picker_type_cards = Type cards
picker_hint_numbers = Numbers, { $lowest } to { $highest }
# $cards is an example of cards as they are typed, such as "AC KS".
picker_hint_cards = Tap below, or type { $cards }
# In a box that stands beside cards to tap.
picker_hint_or_type = Or type it
picker_deal = Deal
picker_show_cards = Show the cards
picker_add_face_down = Add a face-down card
picker_needs_one_card = name one card
picker_is_full = first tap the card to change
# These four name no card, since the audience may be watching.
picker_repeated_card = one of those cards appears twice
picker_outside_deck = one of those cards isn’t in this deck
picker_too_many_cards = that is too many cards
picker_unreadable = that can’t be read as cards; check the typing

## How the next card lies. $orientations is one or two buttons, which are labelled "Face down" and "Turned".

orientation_next_card = The next card is { $orientations }
orientation_label = How the next card lies
orientation_down = Face down
orientation_turned = Turned
