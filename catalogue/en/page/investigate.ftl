### Investigate, where the page plays by secret rules and a class works them out.

investigate_deck_size = Cards in the deck
investigate_deck_six = six
investigate_deck_fifteen = fifteen
investigate_deck_classic = fifty-two
investigate_bad_routine = this link’s routine can't be investigated; choose a deck above
investigate_for_class = For the class
investigate_share_deck = Everyone with this link gets the same deck

## A class's secret.

secret_bad_link = this link is damaged: { $error }
secret_share = Everyone with this link gets the same secret
secret_bad_level = the levels are gentle, middle and hard
secret_code_field = Your class’s code
secret_enter_code = Enter a code
secret_in_play = Code { $code }. Everyone with this secret sees { $sign }.
# A short name for a secret, to compare across a room. Each animal keeps its number, in every language.
secret_sign =
    { $animal ->
        [0] Owl { $number }
        [1] Fox { $number }
        [2] Whale { $number }
        [3] Tiger { $number }
        [4] Frog { $number }
        [5] Zebra { $number }
        [6] Panda { $number }
        [7] Otter { $number }
        [8] Camel { $number }
        [9] Eagle { $number }
        [10] Rabbit { $number }
       *[other] Penguin { $number }
    }
secret_level = Level
secret_level_name =
    { $level ->
        [gentle] Gentle
        [middle] Middle
       *[hard] Hard
    }
# Pupils read these too, so they give no rule away.
secret_level_about =
    { $level ->
        [gentle] Gentle has the classic rules, which are best for a first hunt.
        [middle] Middle changes one or two things in the classic rules.
       *[hard] Hard shuffles everything, and may take more than one lesson.
    }
secret_earlier = Go back to an earlier secret:
secret_earlier_one =
    { $rounds ->
        [one] { $sign } (code { $code }), { $rounds } round
       *[other] { $sign } (code { $code }), { $rounds } rounds
    }
secret_new = New secret
secret_new_class = Set up a new class

## The teacher's view.

teacher_heading = For the teacher
teacher_share = Keep this link, and keep it to yourself
teacher_secret_number = Or pupils type this code in Investigate: { $code }. They should then see “{ $sign }”.
teacher_bookmark = The page doesn’t remember your link, so bookmark it. Each level has its own code.
teacher_lesson = The lesson’s plan
teacher_secret_rules = The secret rules
teacher_play_as_class = Play as the class
teacher_worksheet = A worksheet for these rules

## Playing rounds and predicting the hidden card.

hunt_ask_for_cards = I play by secret rules. Give me { $count } cards.
hunt_cards = The row, then the hidden card
hunt_round_played = I show { $count }, and hide the other. Why this way?
hunt_another_hand = Another hand
hunt_predict = Predict
hunt_ask_for_prediction = Test your guess: which card is hidden?
hunt_your_prediction = Your prediction
hunt_cancel_prediction = Not yet
hunt_prediction_right = You predicted it.
# $card is like "the two of clubs".
hunt_prediction_wrong = Not { $card }.

## The list of rounds, and the hints.

hunt_rounds = Rounds
hunt_no_rounds = Each round will be listed here.
hunt_rounds_unreadable =
    the saved rounds can't be read, and are left as they are; new ones last only for this visit
hunt_column_round = Round
hunt_column_shown = Shown
hunt_column_hidden = Hidden
hunt_column_predicted = Predicted
hunt_cell_right = ✓ right
hunt_cell_wrong = ✕ { $card }
hunt_hints = Hints
hunt_give_hint = Give me a hint
hunt_export = Export CSV
hunt_clear_rounds = Clear rounds
hunt_clear_rounds_question =
    { $count ->
        [one] Clear this investigation’s { $count } round? Export first to keep a copy.
       *[other] Clear this investigation’s { $count } rounds? Export first to keep a copy.
    }
hunt_clear_hints = Clear hints
hunt_clear_hints_question =
    { $count ->
        [one] Take back the { $count } hint given? Hints will start again from the first.
       *[other] Take back the { $count } hints given? Hints will start again from the first.
    }

## Working out a partner's rules. $lines is a list of line numbers, and $count is its length. $king_lowest says
## whether the rules that were counted have the king lowest.

infer_heading = A partner’s rules
infer_paste = Paste their rounds, one a line: the four shown, then the hidden card
infer_work_out = Work out the rules
infer_skipped =
    { $count ->
        [one] Skipped line { $lines }, above the first round.
       *[other] Skipped lines { $lines }, above the first round.
    }
infer_no_fit =
    No rules fit. No order of ranks was tried but ace low, ace high and king lowest, so your partner may use
    another.
infer_suspect_lines =
    { $count ->
        [one] Some of those tried would fit without line { $lines }; check the copying.
       *[other] Some of those tried would fit without lines { $lines }; check the copying.
    }
infer_no_suspect_lines = None of those tried fit, even without three of the lines.
infer_one_fits =
    { $king_lowest ->
        [yes] Only one way of playing fits, among rules with the king lowest, since none fit with the ace low or high.
       *[no] Only one way of playing fits, among rules whose ranks run from the ace or the two.
    }
infer_king_lowest_fits =
    Nearly settled. These rules fit, but so do some with the king lowest. Try this hand next: { $hand }
infer_ties =
    { $count ->
        [one] No rules fit, because your partner sorts by rank alone. Only line { $lines } goes wrong, where two cards
            have the same rank. Agree on an order for those too, such as by suit.
       *[other] No rules fit, because your partner sorts by rank alone. Only lines { $lines } go wrong, where two
            cards have the same rank. Agree on an order for those too, such as by suit.
    }
infer_other_method =
    No rules fit, because this is not the suit method. In { $rounds } of the rounds, no shown card has the hidden
    card’s suit. Check that each line has the hidden card last.
# $undecided is a list of the names below.
infer_several_fit =
    { $king_lowest ->
        [yes] { $ways } ways of playing still fit, among rules with the king lowest, since none fit with the ace low
            or high; this is the simplest.
       *[no] { $ways } ways of playing still fit, among rules whose ranks run from the ace or the two; this is the
            simplest.
    }
    Undecided: { $undecided }. Try this hand next: { $hand }
# The name of a key of a rules file.
infer_rule_name =
    { $key ->
        [ace] ace
        [direction] direction
        [key_position] key position
        [pair_choice] pair choice
        [rank_order] rank order
        [sort] sort
        [suit_order] suit order
        [table] table
       *[other] { $key }
    }
infer_adopt = Play by these rules
infer_adopted = These are now your rules
