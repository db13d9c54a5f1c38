### The frame around every view, and the controls that several views share.
###
### Here and in the other files, a message that starts in lower case and has no full stop is an error or a
### warning. The page shows it as a sentence, just as it shows the library's errors.

page_name = The five-card trick
# The title of the browser's tab. $view is one of the names below.
page_title = { $view } · The five-card trick
page_title_not_found = Not found · The five-card trick
page_loading = Loading…
page_cannot_start = This browser can't run the page: { $error }
page_cut_short = this copy of the page is cut short; load or download it again

## The language.

# This language's name for itself, in the switch.
language_name = English
language_switch = Language
# The page shows this in every language but English.
language_machine_made = A machine made this translation, and no native speaker has checked it.

## The views.

view_list = Views
view_start = Start
view_magician = The magician
view_learn = Learn
view_practise = Practise
view_perform = Perform
view_guide = Putting on a show
view_teach = Teach
view_mark = Mark
view_investigate = Investigate
view_explore = Explore
view_rules = Rules
view_print = Print
view_install = On your phone
view_unknown = this link leads to no view; choose one above
view_failed = this view can't be shown: { $error }

## Rules that come from a link or from the browser's storage.

page_linked_rules = Playing by this link’s rules.
page_keep_linked_rules = Save as my rules
# $preset is the name of a preset, such as "classic".
page_rules_unreadable_playing_preset =
    { $source ->
        [link] the rules in this link can't be read ({ $error }); playing by { $preset } rules
       *[saved] the saved rules can't be read ({ $error }); playing by { $preset } rules
    }
page_rules_unreadable_playing_own =
    the rules in this link can't be read ({ $error }); playing by your own rules

## Warnings that the browser's storage is blocked or full.

storage_refused_rules = this browser won't save your rules; keep their link or their file, from Rules
storage_refused_earlier_rules =
    this browser won't keep your earlier rules; go back to them in Rules, and save their file
storage_refused_performance = this browser won't save the round, so a reload would lose it
storage_refused_practice = this browser won't save your history; export it from Practise before you leave
storage_refused_course = this browser won't save your place in the course
storage_refused_investigation =
    this browser won't save the rounds; export them from Investigate before you leave
storage_refused_answers = this browser won't save the class's answers, so a reload would lose your corrections
storage_refused_pairs = this browser's storage is blocked or full; export your pairs from Explore to keep them

## Opening a file.

file_too_large = { $name } is larger than { $mebibytes } MiB
file_unreadable = { $name } can't be read

## Sharing a link.

share_copy = Copy
share_copied = Copied
share_selected = The link is selected. Copy it from your browser’s menu.
share_code = The link as a QR code
share_file_link = This link opens only where the file has the same address, as on a file share.

## Buttons.

button_cancel = Cancel
button_clear_for_good = Clear for good
button_enter = Enter
button_undo = Undo

## Choosing a role. $roles is a pair of buttons, which are labelled with the two names.

role_assistant = Assistant
role_magician = Magician
role_of_page = This page is the { $roles }
role_of_page_label = This page's role
role_of_person = You are the { $roles }
role_of_person_label = Your role

## Choosing a routine.

routine_list = Routines
routine_more = { $count } more routines
routine_more_list = More routines
routine_choose = Choose a routine
routine_chosen = Routine: { $routine }
routine_numbering = The cards are numbered from { $first } to { $last }.
# $rules is a list of lines from a rules file.
routine_unused_rules = This routine plays without these of your rules: { $rules }.

## The method and the rules in play, for partners to compare. $method is a routine's name or a method's. $rules is a
## preset's name, or the last of these messages.

method_classic = Rules: { $rules }
method_alone = Method: { $method }
method_with_rules = Method: { $method }, with rules { $rules }
method_custom_rules = custom { $code }

## Lists and units.

# The end of a list. $others is all the items but the last, with commas between them.
list_with_and = { $others } and { $last }
time_in_seconds = { $seconds } s
# What a screen reader says for the bar that shows how far a chapter or a session has got.
meter_label = { $number } of { $count }
