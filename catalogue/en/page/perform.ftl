### Perform, where the page is the assistant or the magician.

perform_back_to_classic = Back to the classic trick
# The sizes of a trick that isn't a built-in routine.
perform_sizes =
    { $has_codebook ->
        [yes] { $hand } cards from { $deck }, { $show } shown, by this link’s codebook.
       *[no] { $hand } cards from { $deck }, { $show } shown.
    }

## A round.

round_field = Round
round_number = Round { $round }
round_invalid = rounds are whole numbers from 1
round_preset_rules = Rules: { $preset }
round_custom_rules = Rules: custom
# $role is the page's role.
round_ask_for_cards =
    { $role ->
        [assistant] Pick any { $count } cards.
       *[magician] Give me the { $count } shown, in order.
    }
round_change_card = Change a card
round_done_changing = Done
# A link to the lesson for this round.
round_explain = How?

## The end of a round.

outcome_cards = The row, then the hidden cards
outcome_before_turning =
    { $role ->
        [assistant] Show these to the magician, in this order.
       *[magician] I know what you are hiding.
    }
# A playing card in the list of hidden cards. $name is like "two of clubs".
outcome_playing_card = the { $name }
# The first round shows this. An exact [1] spares it the time that a browser takes to load its plural rules.
outcome_turn_over =
    { $count ->
        [1] Turn it over
       *[other] Turn them over
    }
outcome_next_round = Next round
outcome_which_face_down = Which go face down?
outcome_face_down_card = Place { $position }: { $card }.

## Stage mode.

stage_enter = Stage
stage_label = The stage
stage_heading = The five-card trick, on stage
stage_leave = Leave the stage
stage_full_screen = Full screen
stage_say_aloud = Say it aloud
stage_may_sleep = This browser may let the screen sleep.
