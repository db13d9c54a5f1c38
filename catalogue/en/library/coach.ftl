### The coach of today's practice. $skill is a skill's short name, and $skills is a list of them.

## The headings of a session's parts

coach_part_mend = Mend a miss: { $skill }
coach_part_revise = Revise: { $skill }
coach_part_learn = Learn: { $skill }
coach_part_rounds = Whole rounds
coach_part_test = A test of whole rounds

## Being ready

coach_goal =
    { $role ->
        [assistant] To be ready as the assistant, get { $rounds } rounds in a row right without help, on each of two
            days, at a median of { $seconds } s or less.
       *[magician] To be ready as the magician, get { $rounds } rounds in a row right without help, on each of two
            days, at a median of { $seconds } s or less.
    }
coach_one_day_passed = One day is passed.
coach_ready =
    { $role ->
        [assistant] You are ready to perform as the assistant.
       *[magician] You are ready to perform as the magician.
    }

## What a session changed

coach_score = { $right } of { $total } right.
coach_score_helped =
    { $helped ->
        [one] { $helped } answer had help, and doesn't count towards learning.
       *[other] { $helped } answers had help, and don't count towards learning.
    }
coach_passed_today = You passed the test. That is one day of the two.
coach_too_slow = You got { $rounds } right in a row, but at a median of { $seconds } s. The pace is { $pace } s.
coach_lapsed = With two misses in { $rounds } rounds, you are no longer ready. Two good days will put that right.
coach_learnt = Learnt: { $skills }.
coach_mended = Mended: { $skills }.
coach_revised = Revised: { $skills }.
coach_better = Getting there: { $skills }.
coach_quicker = Your rounds are quicker: { $after } s, down from { $before } s.
coach_no_change = No skill moved up this time.

## What comes next

coach_next_mend = Next comes a drill on what you missed: { $skill }.
coach_next_revise = Next comes a skill that is due: { $skill }.
coach_next_learn = Next comes a skill to learn: { $skill }.
coach_next_test = Next comes the test: { $rounds } whole rounds with no miss and no help, at { $seconds } s a round.
coach_next_other_day = Pass the test on one more day, and you are ready.
coach_next_stay_ready = To stay ready, practise again within { $days } days.
