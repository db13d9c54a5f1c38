### Teach. The lessons themselves are in lessons.ftl.

teach_heading = Three lessons of 45 minutes
teach_lesson_about = { $audience }. { $aim }
teach_no_such_lesson = this link leads to no lesson; choose one below
teach_tools = Or just a part
teach_investigate = The page plays by secret rules, and pupils work them out.
teach_worksheet = Problems in both roles to print, with an answer key.
teach_marking = Paste a class’s answers, and get scores, diagnoses and slips.
teach_deck = Cards to print and cut out.

## A lesson's plan.

teach_before = Before the lesson
teach_link = The link for the class
teach_class_link = Pupils open this
teach_to_print = What to print
teach_print_why = The “why” questions, one for each pupil
teach_print_why_key = Their model answers, for you
teach_print_worksheets = Worksheets for homework, and their key
# $what is the name of something that depends on the class's secret.
teach_needs_class = { $what } (set up the class first)
teach_lesson = The lesson
teach_project = Open the projector
teach_minutes = Minutes { $minutes }
teach_ask = Ask: { $question }
teach_afterwards = Afterwards
teach_afterwards_about =
    Collect the worksheets’ answers in a spreadsheet or an online form: the name, the sheet’s number, and a column for
    each of the ten problems.
teach_mark = Mark the answers

## The projector.

projector_step = { $number } of { $count } · minutes { $minutes }
projector_code = Enter the code { $code }
projector_sign = You should see { $sign }
# For a page that is a file, and so has no address to show.
projector_where =
    { $lesson ->
        [circle] Open the page. Choose Teach, Investigate, and then six.
        [hall] Open the page. Choose Explore, and then Tiny.
       *[other] Open the page. Choose Teach, and then Investigate.
    }
projector_leave = Leave
