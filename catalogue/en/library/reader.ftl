### Reading cards: errors, the advice that follows them, and notes about text that is passed over.
### Each is in lower case without a full stop, and is shown with semicolons between it and the next.
### A user's own text arrives in backquotes. A $setting is shown as a flag, an argument or a button.

## Any deck

reader_not_a_card = { $word } is not a card
reader_not_in_deck = { $word } is not in this deck
# $card is such as "the ten of hearts" or "card 17".
reader_not_in_routine = { $card } is not in this routine's deck
reader_did_you_mean = did you mean { $name }?
# $card is such as "the ten of hearts" or "card 17".
reader_repeated_card = { $card } appears twice
reader_replace_repeated_card = a deck has each card once, so replace one of them
reader_line_too_long = the line is longer than 1 MiB
reader_one_hand_a_line = put one hand on a line
reader_wrong_count =
    { $expected ->
        [one] expected { $expected } card, found { $count }
       *[other] expected { $expected } cards, found { $count }
    }
# Two numbers of cards would be right: a row, or a row and its hidden cards. $most is at least 2.
reader_wrong_count_of_two = expected { $fewer } or { $most } cards, found { $count }
reader_remove_cards =
    { $count ->
        [one] remove { $count } card
       *[other] remove { $count } cards
    }
reader_add_cards =
    { $count ->
        [one] add { $count } card
       *[other] add { $count } cards
    }
# $first and $second are lists of cards.
reader_two_readings = this reads both as { $first } and as { $second }
reader_put_commas = put commas between the cards

## Advice after a word that is not a playing card. "It" is that word.

reader_question_mark = `?` stands for a line that an earlier command couldn't read
reader_only_commas = put only commas or spaces between cards
reader_save_as_utf8 = save the file as UTF-8 text
reader_failed_formula = a spreadsheet writes that where a formula has failed
reader_knight = that is a knight, which this deck doesn't have; the queen is the next glyph
reader_needs_suit = it needs a suit, as in 7H
reader_needs_rank = it needs a rank, as in 7H or seven of hearts
reader_ranks = the ranks are A, 2 to 9, T or 10, J, Q and K
reader_suits = the suits are C, D, H and S
reader_suits_and_symbols = the suits are C, D, H and S, or ♣ ♦ ♥ ♠ in UTF-8 text
# $suit is a suit of the Spanish or the Italian pack, such as `oros`. $courts lists that pack's words for the jack, the
# queen and the king.
reader_number_beside_regional_suit =
    beside { $suit }, a number above 7 is not the same card in every pack; write a court card in words
    ({ $courts })
reader_ace_after_suit = after a suit, write the ace as A
reader_how_to_write_a_card = write a rank and then a suit, like 7H, 10D or queen of spades

## Advice to choose another deck or language

# $with_one and $with_both are settings, for decks of 53 and 54 cards.
reader_decks_with_jokers = { $with_one } has a joker, and { $with_both } has both
reader_deck_with_both_jokers = { $with_both } has both jokers
reader_numbered_deck_setting = { $setting } gives numbered cards
# "It" is the line. $settings is one language's setting, or a list of them made by reader_either.
reader_reads_in_language = it reads with { $settings }
reader_word_in_language = { $settings } reads { $word }
# A list of alternatives. For three or more, $first is itself such a list.
reader_either = { $first } or { $second }

## Hands written suit by suit, as in bridge. LIN and PBN are file formats.

reader_by_suit_is_no_row = cards written suit by suit have no order, so they can't be a row
reader_list_in_order = list the cards one by one, in the order they lie
# $count is at least 2.
reader_several_hands = this is { $count } hands
reader_lin_format = this is a deal in LIN format, which isn't read
reader_write_as_pbn = write one hand a line as PBN does: AK5.Q2.J9876.432

## Numbered and named cards

reader_numbering = the cards are numbered { $first } to { $last }
# It follows reader_numbering, so "them" is the cards.
reader_other_numbering = { $setting } starts them at { $first }
# $text is such as `1,200`.
reader_one_card_or_two = { $text } could be one card or two
reader_no_thousands_separator = write each number with nothing between its digits
reader_write_names_in_full = write each name in full, as the deck has it
# A note about a line of a deck file that is only punctuation, such as `,,`.
reader_empty_row_in_deck = passed over { $row } as an empty row; to make it a name, write { $name }

## Cards that lie face down or turned. The marks `:down`, `:turned` and `XX` are not translated.

reader_back_must_be_named = `{ $back }` is a face-down card of a row; this one must be named
reader_loose_mark = { $mark } must follow its card at once, as in 9D:down
reader_mark_too_far_along = no routine lays a card so far along face down or turned
reader_hidden_without_back = the hidden cards lie in the row, so a card after the row needs its { $back } there
reader_back_is_not_last = this card lies face down, but the spectator keeps the last
reader_brackets_may_mark = the brackets round { $card } may say how it lies
# It follows an error that ends "may say how a card lies".
reader_mark_the_card = write it on the card, as 9D:down or 9D:turned, or XX for a back
reader_how_to_mark = to say how a card lies, write it on the card, as 9D:down or 9D:turned, or XX for a back

## Labels, such as `Ann:`, before a line's cards

reader_label_marks_dealt_hand = the label { $label } marks a hand as dealt, and no answer follows
reader_write_hand_and_answer = write HAND -> ANSWER on one line
reader_label_may_reorder = the label { $label } may change what the cards mean
reader_give_row_first = give the row first, in order
reader_label_may_mark = the label { $label } may say how a card lies
reader_label_other_round = the label { $label } is for another round than { $round }
reader_label_may_give_round = the label { $label } may give the round, but this line is round { $round }
# These two follow reader_label_may_give_round. The second is about the first line's round.
reader_write_round_label = write `Round N:` if it does
reader_first_round_setting = { $setting } sets the first line's

## Lines of a file. "It" is the line.

reader_no_cards_in_line = this line holds no cards
reader_skip_title = if the line is a title, { $setting } passes over it
reader_ignoring_label = ignoring the label { $label }, and any later ones
reader_ignoring_comment = ignoring the comment { $comment }, and any later ones
reader_comment_has_cards = it starts with #, so its cards are passed over as a comment
reader_comment_is_no_header = it starts with #, so it is a comment, and names no columns
reader_unclosed_quote = a quote is opened and never closed
reader_close_the_quote = close it, or write a quote inside a cell twice

## The note that says how a table is read. $columns is a list of columns.

# $parts is a list, with semicolons, of reader_columns_as_part: "reading `a` as the row; `b` as hidden".
reader_layout = reading { $parts }
reader_columns_as_part =
    { $part ->
       *[hand] { $columns } as the hand
        [row] { $columns } as the row
        [hidden] { $columns } as hidden
        [round] { $columns } as the round
        [hidden_then_row] { $columns } as the hidden cards and then the row
        [row_then_hidden] { $columns } as the row and then the hidden cards
    }
reader_ignoring_columns = ignoring { $columns }
# The last item of a list of columns that is too long to give in full.
reader_more_columns = { $count } more
reader_adapt_columns = to read it otherwise, adapt { $setting }
reader_ignoring_new_column = ignoring column { $number }, which holds { $text }
reader_skipping_header = skipping the header { $header }

## A table's header, or the user's list of its columns. The roles `hand`, `shown`, `hidden`, `round` and
## `other` are typed by the user, and are not translated.

# It stands before a colon and an error.
reader_under_header = under the header on line { $line }
reader_another_header = this is another header, and its columns may be in another order
reader_one_table_at_a_time = read each table on its own
reader_repeated_column = two columns are named { $name }
reader_rename_column = rename one of them
reader_no_known_columns =
    { $needed ->
        [one] no columns are known to hold the { $needed } card
       *[other] no columns are known to hold the { $needed } cards
    }
reader_columns_hold_wrong_count =
    { $held ->
        [one] the columns hold { $held } card, and a line needs { $needed }
       *[other] the columns hold { $held } cards, and a line needs { $needed }
    }
# $held is at least 2.
reader_columns_hold_whole_hand = the columns hold { $held } cards, and nothing says which are shown
reader_name_the_columns = name the columns of cards `hand`, `shown` or `hidden`
# It follows reader_name_the_columns.
reader_or_list_these_columns = or say what each holds, as in { $setting }
reader_name_the_row = name the row's column `shown`, with spaces between its cards
# It follows reader_name_the_row.
reader_or_list_columns = or say what each column holds, with { $setting }
reader_try_columns = if the file is a table without a header, try { $setting }
reader_no_column_of_cards = no column is `hand` or `shown`
reader_two_round_columns = two columns are `round`
reader_how_to_list_columns = write hand, shown, hidden, round or other for each column, with commas between them

## Errors about one column. $column is one of the first two messages.

reader_named_column = the column { $name }
reader_numbered_column = column { $number }
reader_column_may_fill_gap = { $column } may hold the card that is missing among the numbered columns
reader_column_may_reorder = { $column } may not list its cards as they lie
reader_column_may_mark = { $column } may say how a card lies
reader_column_is_shown = { $column } holds a shown card
reader_column_hidden_or_shown = { $column } may hold a hidden card or a shown one
reader_column_unread = { $column } holds cards, but isn't read
reader_column_unread_key = { $column } holds a shown card, but isn't read
reader_column_unread_without_row = { $column } isn't read, and no column has the row
reader_column_hidden_without_row = { $column } has the hidden cards, but no column has the row
reader_column_has_no_answer = { $column } is named like an answer, but holds no row
reader_column_has_no_card = { $column } has no card
reader_column_is_not_last_card = { $column } is not the hand's last card
reader_put_choice_last = put the spectator's card last

## One record of a table. "It" is the record.

# In these two notes, $cells and $columns are at least 2.
reader_short_record = it has { $cells } cells for { $columns } columns, and is read as lacking the last
reader_record_of_just_cards = it has { $cells } cells for { $columns } columns, and is read as just cards
reader_wrong_cell_count =
    { $cells ->
        [one] the record has { $cells } cell, but the table { $columns }
       *[other] the record has { $cells } cells, but the table { $columns }
    }
reader_one_cell_a_column = cards may have moved between columns, so give each column one cell
reader_wrongly_divided =
    { $expected_shown ->
        [one] expected { $expected_shown } card shown and { $expected_hidden } hidden,
            found { $shown } and { $hidden }
       *[other] expected { $expected_shown } cards shown and { $expected_hidden } hidden,
            found { $shown } and { $hidden }
    }
reader_round_missing = the round is missing
reader_not_a_round = { $text } is not a round
reader_rounds_start_at_one = rounds are numbered from 1

## The column by which records are grouped. $names is a list.

reader_no_such_column = there is no column { $name }
reader_columns_are = the columns are { $names }
