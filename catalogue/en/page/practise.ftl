### Practise. The questions and the diagnoses are in the library's catalogue.

practise_unavailable = this routine is for computers, and has no practice
practise_kind = Kind of practice
practise_today = Today’s practice
practise_free = Free practice
practise_free_about = As many questions as you like. Whole rounds count towards being ready.
practise_drill = Drill
practise_whole_rounds = Whole rounds
practise_start = Begin

## Before today's session.

today_parts = What today holds
today_questions =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
today_skills = Your skills
today_latest = { $right } right of your last { $count }
today_skill_state =
    { $state ->
        [new] New
        [learning] Learning
        [missed] To mend
       *[due] Due today
    }
today_skill_learnt =
    { $days ->
        [one] Due tomorrow
       *[other] Due in { $days } days
    }

## A question, in practice or in the course.

question_label = The question
question_cards = The cards
# $prompt is the question, in whole sentences.
question_prompt_in_round = Round { $round }. { $prompt }
question_tap_cards =
    { $count ->
        [one] Tap a card.
       *[other] Tap { $count } cards.
    }
question_cards_so_far = So far: { $cards }. Tap one again to take it back.
question_face_down_tapped = nobody can see that card; tap one that lies face up
question_choices = Possible answers
question_your_answer = Your answer
question_right_answer = A right answer
question_hint_number = A number
question_clubs = ♣ Clubs
question_diamonds = ♦ Diamonds
question_hearts = ♥ Hearts
question_spades = ♠ Spades
# The library's diagnosis, which comes without a full stop.
question_diagnosis = { $diagnosis }.
help_hint = Hint
help_hint_number = Hint { $number } of { $count }

## During a session.

session_stop = Stop
session_tally =
    { $count ->
        [0] Go on for as long as you like.
       *[other] { $right } of { $count } right
    }
session_pause = Pause
session_paused = The clock is stopped.
session_resume = Go on
session_skip = Skip
session_skipped = Skipped.
session_skipped_in_test = Skipped. In a test, that is a miss.
session_right = Right, in { $seconds } s.
session_right_with_help = Right, with help.
session_wrong = Not quite.
session_next = Next
session_finish = Finish
session_explain = Step through it

## After today's session. The sentences that sum it up are the library's.

summary_heading = How it went
summary_more = Another session
summary_other_role =
    { $role ->
        [assistant] Practise as the assistant
       *[magician] Practise as the magician
    }
summary_done = Done for now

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
progress_chart_outliers = Much slower answers stand above the scale.
progress_table = Accuracy and time for each skill
progress_column_skill = Skill
progress_column_tries = Tries
progress_column_right = Right
progress_column_time = Time
progress_column_trend = Trend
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
history_import_not_stored =
    this browser has no room for the imported answers ({ $added }); they count until you close the page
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
