### Mark, where a teacher marks a class's answers to a worksheet.

mark_heading = Mark a class
mark_introduction = Names and answers never leave this device, and are forgotten when you close the tab.
mark_which_sheet =
    These should match the top of the worksheet. If pupils had different sheets, give their numbers in a column “Sheet”.

## The box for the answers.

mark_paste = Paste the answers, one pupil a line: a name, perhaps a sheet’s number, and a column for each problem
# The box shows this as an example of a first line.
mark_example = Name, Sheet, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
mark_clear = Clear
mark_not_text = that file isn’t text; save the spreadsheet as CSV, or copy its cells and paste them here
mark_not_utf8 = some letters were lost, since the file isn’t UTF-8; save it as “CSV UTF-8”, or paste its cells

## What can't be read.

mark_to_correct = { $count } to correct
mark_to_correct_about = These can’t be read, so they count as neither right nor wrong. Type what the pupil meant.
mark_correct_problem = { $name }, problem { $number }
mark_correct_sheet = { $name }, the sheet’s number
mark_correct_line = { $name }, the whole line
mark_correct = Correct
mark_leave_blank = Leave blank

## The class.

mark_mostly_wrong = most answers are wrong; check that the routine, the rules and the sheet’s number are the worksheet’s
mark_class = The class
mark_totals =
    { $pupils ->
        [one] { $pupils } pupil. Right answers: { $right }. Wrong ones: { $wrong }.
       *[other] { $pupils } pupils. Right answers: { $right }. Wrong ones: { $wrong }.
    }
mark_commonest = The commonest mistakes
# After the name of a mistake.
mark_mistake_count =
    { $role ->
        [assistant] (as assistant). Pupils: { $pupils }. Answers: { $answers }.
       *[magician] (as magician). Pupils: { $pupils }. Answers: { $answers }.
    }
mark_drill_rounds = Practise whole rounds
mark_slips = Slips to print
mark_back = Back to the marks
mark_slips_unfinished = some answers are still to be corrected, so those slips are incomplete or missing

## One pupil.

mark_pupils = Each pupil
mark_nameless = Line { $line }
mark_score = { $right } of { $total }
mark_no_answers = No answers
mark_not_marked = Not marked
mark_correct_first = Correct this line above, and it will be marked.
mark_unread = { $count } still to correct
mark_another_sheet = These look like answers to another sheet.
mark_problem = { $number }.
mark_miss = You wrote { $given }, and { $right } would be right.
# $numbers is a list of problems.
mark_blank_problems =
    { $count ->
        [one] Problem { $numbers } has no answer.
       *[other] Problems { $numbers } have no answer.
    }
mark_unread_problems =
    { $count ->
        [one] The answer to { $numbers } can’t be read.
       *[other] The answers to { $numbers } can’t be read.
    }
mark_practise = What to practise: { $skill }.
mark_all_right = Every answer is right.
