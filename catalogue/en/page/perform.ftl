### Perform, where the page is the assistant or the magician.

perform_guide_link = How to put on a show
perform_back_to_classic = Back to the classic trick
# The sizes of a trick that isn't a built-in routine.
perform_sizes =
    { $has_codebook ->
        [yes] { $hand } cards from { $deck }, { $show } shown, by this link’s codebook.
       *[no] { $hand } cards from { $deck }, { $show } shown.
    }

## A round. An audience may read these and those of the next section, so none may hint that the order matters.

round_field = Round
round_number = Round { $round }
round_invalid = rounds are whole numbers from 1
# $role is the page's role.
round_ask_for_cards =
    { $role ->
        [assistant] Pick any { $count } cards.
       *[magician] Keep the rest hidden, and show me { $count }.
    }
round_ask_for_whole_row = Show me all { $count } in order, with { $hidden } face down.
round_change_card = Change a card
round_done_changing = Done
# Two buttons for a row that no hand leads to.
round_have_a_guess = Have a guess
round_why_not = Why not?
# A link to the lesson for this round.
round_explain = How?

## The end of a round.

outcome_cards = The cards on the table
outcome_before_turning =
    { $role ->
        [assistant] Show these to the magician.
       *[magician] I know what you are hiding.
    }
# The first round shows this. An exact [1] spares it the time that a browser takes to load its plural rules.
outcome_turn_over =
    { $count ->
        [1] Turn it over
       *[other] Turn them over
    }
outcome_not_that_one =
    { $count ->
        [1] Not that one?
       *[other] Not those?
    }
outcome_before_guessing = I have only a faint feeling.
# $cards is like "the two of clubs", or a list of such.
outcome_guess =
    { $count ->
        [1] Could it be { $cards }?
       *[other] Could they be { $cards }?
    }
outcome_no_more_guesses = You have beaten me this time.
outcome_next_round = Next round
outcome_which_face_down = Which go face down?
outcome_face_down_card = Place { $position }: { $card }.

## Off stage, after a round in which the page had to guess.

miss_what_went_wrong = What went wrong?
miss_round = Round { $round }: { $row }
miss_last_guess =
    { $causes ->
        [1] The last guess was { $cards }. If that was right, the assistant probably made this mistake.
       *[other] The last guess was { $cards }. If that was right, the assistant probably made one of these mistakes.
    }
miss_unexplained =
    None of the common mistakes explains it. Check that the cards were entered as they lay, and that you both play by
    the same rules.
# $skill is the name of a drill, such as "Counting".
miss_drill = Practise this: { $skill }
miss_forget = Forget these rounds

## Stage mode.

stage_enter = Stage
stage_label = The stage
stage_leave = Leave the stage
stage_full_screen = Full screen
stage_say_aloud = Say it aloud
stage_may_sleep = This browser may let the screen sleep.
stage_trouble = something needs attention first; leave the stage to see what
