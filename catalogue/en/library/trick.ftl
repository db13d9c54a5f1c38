### Errors about the sizes of a trick, and about finding a strategy for it.
### A $trick is written as its three sizes: "(52, 5, 4)". $settings are flags, arguments or buttons.

## Sizes that don't make a trick.

trick_hand_too_large = a hand holds at most { $limit } cards, not { $hand }
trick_hand_too_small = a hand needs at least 2 cards: one to show and one to hide
trick_hand_exceeds_deck = a hand of { $hand } can't be picked from { $deck } cards
trick_cannot_show =
    { $show ->
        [one] the assistant can't show { $show } card of a hand of { $hand }
       *[other] the assistant can't show { $show } cards of a hand of { $hand }
    }
trick_cannot_show_advice = show at least one, and hide at least one

## A trick with more hands than rows. Every count here is at least 2. The settings are asides: each brings its
## own space and brackets, or is left out.

trick_impossible = the trick { $trick } is impossible: it has { $hands } hands but only { $rows } rows
# Where the spectator chooses the hidden cards, a hand counts once for each choice.
trick_impossible_with_choices =
    the trick { $trick } is impossible: it has { $hands } hands and choices but only { $rows } rows
trick_try_smaller_deck = it works with a deck of up to { $deck }{ $deck_settings }
trick_try_smaller_deck_or_show_more =
    it works with a deck of up to { $deck }{ $deck_settings }, or with { $show } cards shown{ $settings }
trick_try_smaller_deck_or_larger_hand =
    it works with a deck of up to { $deck }{ $deck_settings }, or with a hand of { $hand }{ $settings }
# $conditions is one trick_condition, or several joined by trick_or.
trick_try_variants = these sizes work { $conditions }
trick_or = { $earlier }, or { $last }
trick_condition =
    { $change ->
        [turned] if cards may be turned sideways
        [hidden_in_row] if the hidden cards lie face down in the row
        [both] if cards may be turned sideways and the hidden ones lie face down in the row
        [ordered] if the order of the cards counts
       *[assistant_hides] if the assistant chooses what to hide
    }
# $routine is a setting.
trick_try_routine = people can perform it by { $routine }

## A trick that is possible, but that the method asked for doesn't play.

strategy_beyond_ladder = a strategy for the trick { $trick } exists, but the ladder doesn't reach it
strategy_beyond_fine_ladder = a strategy for the trick { $trick } exists, but the fine ladder doesn't reach it
strategy_no_built_in_plan = a strategy for the trick { $trick } exists, but it has no built-in plan
strategy_none_built_in = a strategy for the trick { $trick } exists, but none is built in
strategy_play_with = play it with { $settings }
strategy_beyond_search = no search here shows more than { $limit } cards
# $command is a whole command line.
strategy_search_for_plan = search with `{ $command }`, then add { $settings }

## Options that don't go together.

# $names is a list: "suits, ladder, plan".
strategy_unknown_method = the methods are { $names }
strategy_plan_for_other_trick = the plan is for the trick { $plan_trick }, not { $trick }
# $rules, $routine, $plan and $method are settings.
strategy_rules_need_suit_method = { $rules } belongs to the suit method
strategy_rules_need_suit_method_advice =
    that method plays 5 cards of 52, with 4 shown; drop { $rules }, or give a { $routine }
strategy_plan_with_other_method = { $plan } doesn't go with { $method }
strategy_plan_with_other_method_advice = drop one of them
