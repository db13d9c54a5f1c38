### What the page's Rust crate (web/src) says for itself.

## Input that the page refuses.

page_not_whole_number =
    { $field ->
        [deck] the deck's size must be a whole number
        [first_card] the first card must be a whole number
        [hand] the hand's size must be a whole number
        [show] the number shown must be a whole number
        [turns] the number of ways that a card can lie must be a whole number
       *[seed] the seed must be a whole number
    }
page_number_too_large =
    { $field ->
        [deck] the deck's size is too large
        [first_card] the first card is too large
        [hand] the hand's size is too large
        [show] the number shown is too large
        [turns] the number of ways that a card can lie is too large
       *[seed] the seed is too large
    }
page_bad_switch = a link turns a variant on with `=on`, and leaves it out otherwise
page_round_zero = rounds are whole numbers from 1
page_routine_with_trick = a routine has its own deck, hand and method
page_codebook_with_method = give a codebook or a method
page_codebook_not_whole = the codebook doesn't give every hand a row of its own
# $command is a command line, which isn't translated.
page_matching_too_large = that matching is too large for this page; run `{ $command }`
# Each pair gives a row to a hand.
page_pairs_do_not_fit = these pairs don't fit the trick
page_no_such_stage = the course has no such part
page_no_practice = no practice has started
page_bad_teacher_key = a teacher's key is 32 digits and letters a to f
# $routine is "the routine jokers".
page_routine_has_jokers = { $routine } is the same trick with jokers in the pack
# Only a bug in the page leads to these.
page_stale_correction = the answers have changed since they were marked
page_unknown_function = there is no function { $name }

## The page's names for settings. They stand where the command would write a flag, as in
## "a deck of 54 has both jokers", and on the button that takes the advice.

page_setting_deck = a deck of { $size }
page_setting_hand = a hand of { $size }
page_setting_show = { $count } shown
page_setting_numbered_from = a deck numbered from { $first }
page_setting_numbered = a numbered deck
page_setting_spectator_hides = the spectator's choice
page_setting_turns = turned cards
page_setting_unordered = cards in no order
page_setting_hidden_in_row = the hidden cards in the row
page_setting_routine = the routine { $name }
page_setting_method = the { $name } method
# The page can't load a plan. This follows "then add", in advice that quotes the command that finds one.
page_setting_plan = that plan to the command that plays
# A list of settings: "a hand of 6 and 5 shown".
page_setting_list = { $earlier } and { $last }
page_play_with = Play with { $settings }

## Names.

# A card that lies face down, for a screen reader.
page_unseen_card = a card
