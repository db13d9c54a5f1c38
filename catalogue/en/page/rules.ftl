### Rules: the presets, the editor, and links to what can be printed.

rules_presets = Presets
rules_contest_presets = For programming contests
# $users names the people or the books that use a preset.
rules_played_by = Played by: { $users }.
rules_no_preset = No preset has these rules.
rules_none = This routine has no rules to choose.
rules_for_computers = This trick is played by a method that only a computer can follow.
rules_see_a_hand = See how a hand is played.
rules_earlier_label = Your earlier rules
rules_earlier = Go back to your own rules:

## The two lines of the table that gives each step's order of low, middle and high.

rules_table_step = step
rules_table_order = order

## The editor. Each label is followed by its options.

rules_change = Change them
rules_sort = Sort by
rules_sort_suit_first = Suit, then rank
rules_sort_rank_first = Rank, then suit
rules_suit_order = Suits, lowest first
rules_ace = The ace sorts
rules_ace_low = Low
rules_ace_high = High
rules_direction = Count the step
rules_direction_up = Up
rules_direction_down = Down
rules_key_position = The key lies
rules_key_first = First
rules_key_second = Second
rules_key_third = Third
rules_key_fourth = Fourth
rules_key_by_round = By round
rules_key_by_rank_sum = By the ranks’ sum
rules_pair_choice = Of several pairs, use
rules_pair_lowest_key = The lowest key
rules_pair_lowest_hidden = The lowest hidden
rules_pair_first_typed = The first given
rules_step = Step { $step }
# An option for any value that the editor doesn't offer.
rules_as_in_file = As in the file

## How some rules differ from the default ones. $label and $choice are from the editor above.

rules_changed = { $label }: { $choice }.
rules_changed_table = Steps 1 to 6 are { $orders }.
rules_changed_ranks = The ranks run { $ranks }, from the lowest.

## Sharing and printing.

rules_share = Share them
# $name is like "Rules: classic".
rules_compare = Your partner’s page should say “{ $name }” too.
rules_share_link = A link that plays by these rules
# The file spells orders with L, M and H. A language with other letters should say here what those three stand for.
rules_file = The rules file, as the command reads it
rules_save_file = Save the file
rules_not_saved = nothing was saved, because the file has a mistake. { $error }
rules_open_file = Open a file
rules_print = Print
rules_print_largest_deck = 124-card deck
