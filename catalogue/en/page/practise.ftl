### Practise. The questions and the diagnoses are in the library's catalogue.

practise_unavailable = this routine is for computers, and has no practice
practise_drill = Drill
practise_whole_rounds = Whole rounds

## Before the first question.

session_label = Practice
session_introduction = The clock starts with each deal.
session_no_cards = No cards yet
session_start = Start

## A question.

session_question = The question
# $prompt is the question, in whole sentences.
session_prompt_in_round = Round { $round }. { $prompt }
session_tap_cards = Tap the cards.
session_cards_so_far = So far: { $cards }
session_your_answer = Your answer
session_hint_number = A number
session_clubs = ♣ Clubs
session_diamonds = ♦ Diamonds
session_hearts = ♥ Hearts
session_spades = ♠ Spades

## After an answer.

session_right = Right, in { $seconds } s.
session_wrong = Not quite.
session_right_answer = A right answer
# The library's diagnosis, which comes without a full stop.
session_diagnosis = { $diagnosis }.
session_next = Next
session_explain = Step through it

## The chart and the table of progress.

progress_heading = Your progress
# $subject is like "the suit method".
progress_subject =
    { $role ->
        [assistant] As assistant, by { $subject }.
       *[magician] As magician, by { $subject }.
    }
progress_no_answers = Your answers will be charted here.
progress_chart = The time of your last { $count } answers, of which { $right } were right
progress_chart_key = Time for each answer, latest on the right: ●{ "\u00A0" }right, ✕{ "\u00A0" }wrong.
progress_table = Accuracy and time for each step
progress_column_skill = Step
progress_column_tries = Tries
progress_column_right = Right
progress_column_time = Time
progress_column_trend = Trend
progress_whole_round = whole round
progress_percent = { $percent }%

## The history of answers.

history_unreadable_lines =
    lines of the history that can't be read: { $count }; they are kept, and exported with the rest
history_export = Export
history_import = Import
history_imported =
    { $added ->
        [one] Added { $added } answer; { $known } already there.
       *[other] Added { $added } answers; { $known } already there.
    }
history_import_damaged =
    { $count ->
        [one] Passed over { $count } damaged line.
       *[other] Passed over { $count } damaged lines.
    }
history_clear = Clear history
history_clear_question =
    { $count ->
        [one]
            Clear your whole history, of { $count } answer, in both roles and every routine?
            Export it first to keep a copy.
       *[other]
            Clear your whole history, of { $count } answers, in both roles and every routine?
            Export it first to keep a copy.
    }
history_cleared = The history is cleared.
