### Routines that are made of circles of cards and a table of patterns.
###
### $pattern lists what lies at each position of a row: "key turned, face down, any". $circle lists a circle's
### cards: "AC to KC, then 2S to 5S". An outsider is a card that is in no circle.

## Circles and patterns in words

signals_run = { $first } to { $last }
signals_runs = { $earlier }, then { $later }
signals_deck_order_sentence = Cards sort in the deck's order, circle by circle, from { $first } up to { $last }.
signals_deck_order_statement = they sort in the deck's order, circle by circle, from { $first } up to { $last }
# The headings of two tables.
heading_pattern = the row, from the left
heading_outsider = outsider
# What lies at one position of a pattern. The cards are numbered from the lowest.
tag_numbered = no. { $number }
tag_face_down = face down
tag_any = any
tag_turned = { $tag } turned

## The cue card

signals_cue_outsiders = These are in no circle. Each has a pattern of its own, with no key.
signals_cue_outsiders_title = Outsiders
signals_cue_each_suit = Each suit is a circle like this: after its last card comes its first.
signals_cue_each_circle = Each of these is a circle: after its last card comes its first.
signals_cue_up = Counting up follows this order.
signals_cue_down = Counting down goes against this order.
signals_cue_circles_title = Circles
signals_cue_move_key = The table has it first: move it, and keep the others in order.
signals_cue_binary =
    Where a card lies face down, the faces count in binary: the places are worth { $worths }, and those face up add
    up to the step. The key is the first card face up.
signals_cue_turned = A turned card lies sideways.
signals_cue_any_or_down = For “any”, lay any card face up. For “face down”, any card will do too.
signals_cue_any = Where it says any, lay any card face up.
signals_cue_low_and_high = Low and high compare the cards other than the key.
signals_cue_patterns_title = Patterns
signals_cue_find =
    { $group ->
        [suit] Find two cards of one suit.
       *[circle] Find two cards of one circle.
    }
signals_cue_outsider_or_find =
    { $group ->
        [suit] If you hold an outsider, hide it and lay its pattern. Otherwise find two cards of one suit.
       *[circle] If you hold an outsider, hide it and lay its pattern. Otherwise find two cards of one circle.
    }
signals_cue_hide =
    Hide the one that is { $longest ->
        [one] 1 step
       *[other] 1 to { $longest } steps
    } { $direction } from the other, which is the key. Lay the pattern for that step.
signals_cue_hide_within_half =
    Hide the one that is 1 to { $longest } steps, and at most half its circle, { $direction } from the other,
    which is the key. Lay the pattern for that step.
signals_cue_read = The pattern gives the key and the step.
signals_cue_outsider_or_read =
    If the pattern is an outsider's, name that. Otherwise it gives the key and the step.
signals_cue_count = Count that many { $direction } from the key, round its circle.

## Lessons and drills

signals_circles_title = Meet the circles
signals_circles =
    { $circles ->
        [one] The cards make one circle, which does the job of a suit.
       *[other] The cards are split into { $circles } circles, which do the job of suits.
    } A circle is counted in the order shown, and after its last card comes its first.
signals_outsiders =
    { $count ->
        [one] One card is in no circle, and is called the outsider: { $cards }.
       *[other] { $count } cards are in no circle, and are called outsiders: { $cards }.
    }
signals_why_pair =
    There are { $cards } cards and only { $group ->
        [suit] { $circles ->
                [one] 1 suit
               *[other] { $circles } suits
        }
       *[circle] { $circles ->
                [one] 1 circle
               *[other] { $circles } circles
        }
    }, so two cards always share one.
signals_unless_outsider = The one exception is a hand with an outsider.
signals_sort_title = Sort the cards whose order matters
signals_mark_title = Mark the cards whose order matters
signals_say_title = Let the row say the step
signals_read_title = Read the step from the row
signals_ask_step = Which step does this row say?
signals_ask_outsider = Which outsider does this row name?
signals_key_position = In the pattern for step { $step }, the key lies { $position }.
signals_key_statement = in the pattern for step { $step }, the key lies { $position }
signals_key_gives_circle = The hidden card is in its circle, which runs { $circle }, and round again.
signals_pattern_for_each = The partners agreed on a pattern for each step.
signals_all_face_up = With every card face up, the order of those after the key decides.
signals_binary =
    The faces count in binary: the places are worth { $worths }, and those face up add to { $step }.
signals_step_sentence = Step { $step } is: { $pattern }.
signals_any_will_do = Any of the other cards will do where the pattern says any or face down.
signals_step_statement = step { $step } is: { $pattern }
signals_ask_to_lay = Lay these to say step { $step }, with { $key } as the key.
signals_hide_outsider_title = Hide the outsider
signals_hide_outsider =
    { $outsider } is an outsider: it is in no circle, and has a pattern of its own. It can be hidden whenever it
    is held, and needs no pair.
tag_outsider = outsider
signals_its_pattern = Its pattern is: { $pattern }.
signals_look_title = Look at how the cards lie
signals_look = They lie: { $pattern }. No step has that pattern, so there is no key.
signals_name_outsider_title = Name the outsider
signals_name_outsider =
    { $outsider } is an outsider: it is in no circle, and has a pattern of its own, which is this one. The
    hidden card is { $outsider }.
signals_outsider_pattern = the pattern for { $outsider } is: { $pattern }
signals_ask_to_lay_outsider = You hide the outsider { $outsider }. Lay these to say so.

## Diagnoses

signals_row_fits_none = this row fits no pattern
signals_row_says_step = this row ({ $pattern }) says step { $step }
signals_row_names_outsider = this row ({ $pattern }) names the outsider { $outsider }
signals_hide_the_outsider = hide the outsider { $hidden }
signals_no_partner =
    { $group ->
        [suit] no shown card shares a suit with { $hidden }
       *[circle] no shown card shares a circle with { $hidden }
    }
signals_must_share =
    { $group ->
        [suit] the key { $key } and the hidden card { $hidden } must share a suit
       *[circle] the key { $key } and the hidden card { $hidden } must share a circle
    }
signals_too_far = { $hidden } is { $steps } { $direction } from { $key }, too far
signals_key_face_down = the key { $key } lies face down; step { $step } is: { $pattern }
signals_step_needed = { $key } to { $hidden } is step { $step }: { $pattern }
signals_counts_round_suit = that counts round a suit of 13
signals_step_would_be = step { $taken_step } would be: { $pattern }
