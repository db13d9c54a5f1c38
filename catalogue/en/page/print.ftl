### Print, and the sheets that it prints. The text of a cue card is in the library's catalogue.

print_sheet = Sheet
print_cue_card = Cue card
print_worksheet = Worksheet
print_answer_key = Answer key
print_deck = Deck
print_sheet_number = Sheet number
print_button = Print
print_no_cue_card = this routine is for computers, and has no cue card
print_cue_card_of_role =
    { $role ->
        [assistant] The assistant’s cue card
       *[magician] The magician’s cue card
    }

## A worksheet, or its answer key. $number is the sheet's number.

worksheet_title_classic =
    { $is_key ->
        [yes] The five-card trick: answers to sheet { $number }
       *[no] The five-card trick: sheet { $number }
    }
worksheet_title_routine =
    { $is_key ->
        [yes] The routine { $routine }: answers to sheet { $number }
       *[no] The routine { $routine }: sheet { $number }
    }
# Before a line for the student's name.
worksheet_name = Name
worksheet_numbers_are_rounds = Each problem’s number is its round.
worksheet_be_magician =
    { $hidden ->
        [one] Be the magician: which card is hidden?
       *[other] Be the magician: which cards are hidden?
    }
worksheet_be_assistant =
    { $has_orientations ->
        [yes] Be the assistant: which { $show } do you show, in order, and how does each lie?
       *[no] Be the assistant: which { $show } do you show, in order?
    }
worksheet_spectator_chooses = The last card is the spectator’s.

## The answer key. $changes is a list of lines from a rules file.

worksheet_rules_usual =
    { $is_classic ->
        [yes] Rules: classic.
       *[no] Rules: the routine’s own.
    }
worksheet_rules_preset = Rules: { $preset } ({ $changes }).
worksheet_rules_changed =
    { $is_classic ->
        [yes] Rules: classic, but with { $changes }.
       *[no] Rules: the routine’s own, but with { $changes }.
    }
worksheet_how_to_mark =
    { $hidden ->
        [one] Any of the rows listed is right; the hidden card is in brackets.
       *[other] Any of the rows listed is right; the hidden cards are in brackets.
    }
worksheet_solution = { $row } ({ $hidden })
# After as many right rows as there is room for.
worksheet_more_solutions = and { $count } more
