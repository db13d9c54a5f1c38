### What `cheney practice` says in a terminal. The words in backquotes are what a learner types, and so are `:down`,
### `:turned` and `--step`. They are the same in every language.

## The start of a session.

drill_your_role =
    { $role ->
        [assistant] You are the assistant.
       *[magician] You are the magician.
    }
drill_offer_help = Type `help` for hints and more.
drill_today_title =
    { $role ->
        [assistant] Today's practice, as the assistant
       *[magician] Today's practice, as the magician
    }
# $title is that of a part of the session.
drill_part =
    { $count ->
        [one] { $title } ({ $count } question)
       *[other] { $title } ({ $count } questions)
    }

## The help. Each line that starts in lower case stands beside a word to type, and has room for 68 characters.

drill_help_start = Type your answer, or one of these:
drill_help_hint = the next step of the working
drill_help_cue = the cue card
drill_help_explain = the working of the last question
drill_help_skip = give up on this question; in a test, that is a miss
drill_help_quit = stop here; your answers so far are kept
drill_help_end = An answer after hint, cue or explain is recorded as helped.
drill_no_more_hints = There are no more hints. Type `cue` for the cue card.
drill_nothing_to_explain = No question is finished yet.

## A question.

# Before its cards: "3 of 10: 3♦ 7♥ 10♠ 8♦".
drill_number = { $number } of { $count }
drill_number_in_round = { $number } of { $count }, round { $round }
drill_how_to_mark =
    { $marks ->
        [down] Add :down to one that lies face down.
        [turned] Add :turned to one that lies sideways.
       *[both] Add :down, :turned or both to say how one lies.
    }

## After an answer. $verdict is one of the first two messages, in colour, and $time is the third.

drill_right = Right
drill_wrong = Wrong
# "4.2 s"
drill_time = { $seconds }.{ $tenths } s
drill_after_right = { $verdict }, in { $time }.
drill_after_helped = { $verdict }, with help, in { $time }.
drill_after_wrong = { $verdict }, in { $time }. A right answer is { $solution }.
drill_after_skip = An answer is { $solution }.

## The end of a session.

drill_score = { $right } of { $count } right, median time { $time }.
# $skill is a name that isn't translated, such as "count".
drill_weakest = To drill your weakest step, add --step { $skill }.
