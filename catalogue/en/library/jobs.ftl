### Checking answers, playing games, and testing a routine or a solver.

## Diagnoses that any method can have. Each follows the name of its mistake and a colon.

check_not_dealt = { $card } wasn't dealt
check_not_chosen =
    { $count ->
        [one] the spectator keeps { $cards }, the last card of the hand
       *[other] the spectator keeps { $cards }, the last cards of the hand
    }
check_row_names = this row names { $cards }
check_row_names_undealt = this row names { $cards }, which wasn't dealt
check_row_unused = no hand leads to this row
check_right_row = the row for this hand is { $row }
check_hidden_unnamed = a hidden card must be named

## Why a row may mean other cards than it names. Each follows the name of its mistake and a colon.

recovery_reversed = read from the right, this row names { $cards }
# $taken and $agreed are "up" or "down".
recovery_wrong_way = counting { $taken }, this row names { $cards }; the rules count { $agreed }
recovery_missorted =
    { $how ->
        [rank_first] sorted by rank first, this row names { $cards }; the rules sort by suit first
        [suit_first] sorted by suit first, this row names { $cards }; the rules sort by rank first
        [ace_high] with the ace high, this row names { $cards }; the rules sort the ace low
       *[ace_low] with the ace low, this row names { $cards }; the rules have another order of ranks
    }

## A game, and its log

game_too_many_cards =
    { $missing ->
        [one] this round needs { $missing } more card, not { $found }
       *[other] this round needs { $missing } more cards, not { $found }
    }
game_log_ambiguous_name = a log can't tell { $name } from the names like it
game_log_ambiguous_name_help = rename it
game_log_numbers_at_risk =
    a spreadsheet may change long card numbers, such as { $example }; import the log's columns as text
game_log_names_at_risk =
    a spreadsheet may change { $count } of this deck's names, such as { $example }; import the log's columns
    as text

## Too many hands to play, or too few

verify_empty_sample = a sample needs at least 1 hand
verify_too_many_hands = { $count } hands are too many to play
verify_too_many_hands_help = play some of them with { $setting }
judge_pair_too_many_hands = a pair can be judged on at most { $most } hands
judge_pair_too_many_hands_help = every row is held until the magician starts; ask for fewer
