### Explore, which compares the number of hands with the number of rows.

explore_deck = Deck
explore_hand = Hand
explore_shown = Shown
explore_example_classic = Classic
explore_example_largest = 124 cards
explore_example_tiny = Tiny
explore_play_bridge = Play the bridge hand
explore_play = Play it
explore_needs_plan = A strategy exists, but none is built in. To search for one, run { $command }
explore_variant_unplayed = A strategy exists, but this page has none for it.
# Buttons follow, with labels such as "if cards may be turned sideways".
explore_ways_out = These sizes work
explore_way_round = People can perform it by the routine { $routine }, which lays cards in other ways.

## Variants. Each button has a label, and the counts with that variant in small print.

variant_heading = Change the trick
variant_offer_spectator_hides = The spectator chooses what is hidden
variant_offer_turns = Cards may be turned sideways
variant_offer_unordered = The order says nothing
variant_offer_in_row = Hidden cards lie face down in the row
variant_counts =
    { $possible ->
        [yes] Possible: { $rows } rows for { $hands } hands
       *[no] Impossible: { $rows } rows for { $hands } hands
    }
variant_verdict =
    { $possible ->
        [yes] Possible
       *[no] Impossible
    }

## The two counts, and why they decide.

counts_hands =
    { $has_choices ->
        [yes] Hands and choices
       *[no] Hands to pick
    }
counts_rows = Rows to show
counts_long_number = A number of { $digits } digits
counts_possible = Possible: every hand can have its own row.
counts_impossible = Impossible: there are more hands than rows.
counts_definitions =
    A hand is any { $hand } of the { $deck } cards. A row is { $show } of them, in order. The magician sees
    only the row, so no two hands may lay the same one.
counts_variant_definitions =
    { $has_choices ->
        [yes] A hand is any { $hand } of the { $deck } cards, and counts once for each choice of what to hide.
       *[no] A hand is any { $hand } of the { $deck } cards.
    } { $is_one_way ->
        [yes] A row is just { $show } of them.
       *[no] A row is { $show } of them, laid in one of { $ways } ways.
    } The magician sees only the row, so no two hands may lay the same one.
counts_why_possible =
    Having as many rows as hands is also enough. Every hand can lay equally many rows, and every row comes
    from equally many hands, so any group of hands can lay at least as many rows as it has members. By Hall’s
    marriage theorem, each hand can then have its own.
counts_why_impossible =
    With more hands than rows, some two hands must share a row. The magician can’t tell those two apart.
counts_fewest_shown = With this deck, { $show } shown is the fewest.
counts_largest_deck = The largest deck for this hand and row: { $deck }

## The map of what a deck allows.

map_heading = What this deck allows
map_key = Each line is a size of hand, and each square a number to show. Filled squares are possible.
map_key_outlined = So are outlined ones, which have no strategy built in.
map_label = Cards to show, by the size of the hand
# At the start of a line of squares.
map_hand_size = of { $hand }
map_square =
    { $status ->
        [plays] { $show } shown of { $hand }: possible
        [open] { $show } shown of { $hand }: possible, not built in
       *[impossible] { $show } shown of { $hand }: impossible
    }
map_chosen_square =
    { $status ->
        [plays] { $show } shown of { $hand }: possible.
        [open] { $show } shown of { $hand }: possible, not built in.
       *[impossible] { $show } shown of { $hand }: impossible.
    }
map_beyond = { $show } shown of { $hand } lies beyond the map.

## Pairing the hands of a tiny trick with rows.

pairing_heading = Hands and rows
pairing_score =
    { $source ->
        [own] Your pairs give { $paired } of the { $hands } hands a row of their own.
        [built_in] The built-in strategy gives { $paired } of the { $hands } hands a row of their own.
       *[best] The best pairing gives { $paired } of the { $hands } hands a row of their own.
    }
pairing_is_strategy = That is a strategy.
pairing_instructions = Choose a hand, then a row for it.
pairing_clear = Clear
pairing_finish = Finish
pairing_reset = Reset
pairing_export = Export codebook
pairing_export_command = To check an exported codebook with the command, run { $command }
pairing_numbering = The first card
# $numbers is a pair of buttons, 0 and 1.
pairing_numbered_from = The cards start at { $numbers }
pairing_print_deck = Print these cards
pairing_unreadable =
    the pairs that were saved can't be read, and are left as they are; export your pairs to keep them
pairing_graph = Faint lines join each hand to the rows it can lay, and bold lines are the pairs
pairing_graph_hands = { $count } hands
pairing_graph_rows = { $count } rows

## The buttons for the hands, and the small print on each.

pairing_hands = Hands
pairing_hand_has_row = → { $row }
pairing_hand_has_no_row = no row

## The buttons for one hand's rows, the small print on each, and the actions under them.

pairing_rows = Rows
pairing_rows_of_hand = The hand { $hand } can lay:
pairing_row_is_free = free
pairing_row_is_own = its row
pairing_row_is_taken = for { $hand }
pairing_free_row = Free this row
pairing_take_anyway = Take it anyway
pairing_make_swaps = Make these swaps
pairing_take_row = Take it
pairing_find_row = Find it a row
pairing_next_unpaired = Next unpaired

## What the pairs have run into. $hand and $owner are hands.

finding_clash = Clash: { $owner } already lays { $row }. The magician couldn’t tell it from { $hand }.
finding_chain = The chain of swaps
finding_takes_from = { $hand } takes { $row } from { $owner }.
finding_takes_free = { $hand } takes { $row }, which is free.
finding_takes_given_up = { $hand } takes { $row }, which the first gave up.

## Some hands have too few rows between them. $hands and $rows count those, and $hands is always the greater.

finding_shortage =
    { $rows ->
        [0]
            { $hands ->
                [one] No swaps can help: the marked hand has no row left.
               *[other] No swaps can help: the { $hands } marked hands have only 0 rows between them.
            }
        [one] No swaps can help: the { $hands } marked hands have only { $rows } row between them.
       *[other] No swaps can help: the { $hands } marked hands have only { $rows } rows between them.
    }
finding_shortage_if_taken =
    { $rows ->
        [0]
            { $hands ->
                [one] No chain frees it. If this hand takes it, the marked hand has no row left.
               *[other]
                    No chain frees it. If this hand takes it, the { $hands } marked hands have only 0 rows
                    between them.
            }
        [one]
            No chain frees it. If this hand takes it, the { $hands } marked hands have only { $rows } row
            between them.
       *[other]
            No chain frees it. If this hand takes it, the { $hands } marked hands have only { $rows } rows
            between them.
    }
finding_shortage_with_pairs =
    { $rows ->
        [0]
            { $hands ->
                [one]
                    It can’t be finished without a swap. With your pairs as they are, the marked hand has no
                    row left.
               *[other]
                    It can’t be finished without a swap. With your pairs as they are, the { $hands } marked
                    hands have only 0 rows between them.
            }
        [one]
            It can’t be finished without a swap. With your pairs as they are, the { $hands } marked hands
            have only { $rows } row between them.
       *[other]
            It can’t be finished without a swap. With your pairs as they are, the { $hands } marked hands
            have only { $rows } rows between them.
    }

## The lists of those hands and rows.

finding_which = Which?
finding_hands = Hands: { $hands }.
finding_rows = Rows: { $rows }.
