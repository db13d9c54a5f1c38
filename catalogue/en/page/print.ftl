### Print, and the sheets that it prints. The text of a cue card is in the library's catalogue.

print_sheet = Sheet
print_cue_card = Cue card
print_worksheet = Worksheet
print_answer_key = Answer key
print_deck = Deck
print_hunt_record = Hunt record
print_why = Why questions
print_why_key = Model answers
print_lesson = Lesson
print_sheet_number = Sheet number
print_sheet_count = How many
print_sheet_count_about = Each sheet has its own number and problems, and one key covers them all.
print_bad_count = print from 1 to { $most } sheets at a time
print_has_repeats = With this number, some problems repeat or give each other away.
print_use_better_number = Use { $number }
print_to_marking = Mark the answers
print_deck_too_large = this deck has too many cards to print
print_cut_and_fold =
    { $panels ->
        [1] Cut out one card for each partner.
       *[other] Cut out one strip for each partner, and fold it back and forth along the dashed lines.
    }
print_button = Print
print_no_cue_card = this routine is for computers, and has no cue card
print_cue_card_of_role =
    { $role ->
        [assistant] The assistant’s cue card
       *[magician] The magician’s cue card
    }

## A worksheet, or its answer key. $number is the sheet's number.

worksheet_routine = The routine { $routine }
# $trick is the page's name, or the message above.
worksheet_title = { $trick }: sheet { $number }
worksheet_key_title =
    { $count ->
        [1] { $trick }: answers to sheet { $first }
       *[other] { $trick }: answers to sheets { $first } to { $last }
    }
worksheet_sheet = Sheet { $number }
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

## The answer key.

# $name is like "Rules: classic".
worksheet_rules = { $name }.
worksheet_how_to_mark =
    { $hidden ->
        [one] Any of the rows listed is right; the hidden card is in brackets.
       *[other] Any of the rows listed is right; the hidden cards are in brackets.
    }
worksheet_solution = { $row } ({ $hidden })

## The record of a hunt.

record_title = The hunt for the pattern
record_instructions =
    Write down every round, with the shown cards just as they lie. Once you have an idea, write your prediction before
    you look at the hidden card.
record_shown = Shown, from the left
record_notes = What we changed
record_noticed = What is true in every round?
record_guess = What is your best guess at the rules?
record_test = Which hand could prove you wrong? What happened when you tried it?

## A lesson's "why" questions.

why_title =
    { $is_key ->
        [yes] { $lesson }: model answers
       *[no] { $lesson }: why?
    }
why_instructions = Explain each so that someone who missed the lesson would be convinced. A drawing may help.
why_how_to_mark = Look for a reason that covers every case. Examples alone don’t show why.
