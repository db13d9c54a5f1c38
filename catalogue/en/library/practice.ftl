### Practice: its questions, its errors, and the titles of its statistics.

## Questions on a whole round

practice_spectator_keeps = The spectator keeps { $card }.
practice_ask_row =
    { $count ->
        [one] Which { $count } card do you show, in order?
       *[other] Which { $count } cards do you show, in order?
    }
practice_ask_hidden =
    { $count ->
        [one] Which card is hidden?
       *[other] Which { $count } cards are hidden?
    }

## Text that is no answer to the question

# $card is a card in words: "the ace of spades".
practice_card_not_on_table = { $card } is not one of these cards
practice_not_a_number = { $text } is not a whole number
practice_not_a_suit = { $text } is not a suit
# The letters are what a user types.
practice_not_a_suit_help = the suits are C, D, H and S

## A session that can't start, or go on. To a user, a skill is a "step".

practice_no_coach = this method is for computers, and has no practice
# It follows the message above, so "has" means "has practice".
practice_no_coach_help = the ladder with one hidden card has: try { $setting }
# $subject is a method: "the suit method".
practice_subject_lacks_skill = { $subject } has no step { $name }
practice_routine_lacks_skill = this routine has no step { $name }
practice_skills_help = its steps are { $names }
practice_skill_too_rare = this step hardly ever comes up here

## Histories

# It stands in a sentence: "As magician, by the routine six".
practice_routine_title = the routine { $name }
practice_import_empty = that file holds no practice history
