### Errors in a routine file of the method `signals`. Text in backquotes, and each example of what to
### write, is the file's own syntax, and is not translated.

## The file's keys

signals_file_missing_key = the method `signals` needs `{ $key }`
signals_file_key_example = for example, { $key } = { $example }
signals_file_bad_outsiders = `outsiders` gives each its pattern: { "{" } AS = "- - -" { "}" }
signals_file_bad_table = `table` lists patterns, or is "rules"
signals_file_too_many_patterns = a routine of signals has at most { $most } patterns
signals_file_rank_sum_without_ranks = `rank_sum` needs playing cards, which have ranks

## The circles

signals_file_no_circles = `circles` lists one circle or more
signals_file_bad_circle = a circle is a line of playing cards, or an array of names or of numbers
signals_file_empty_circle = this circle has no card
signals_file_mixed_cards = the circles hold playing cards, names or whole numbers, and only one kind
signals_file_how_to_write_cards = write playing cards as "AC 2C 3C", and names as ["ant", "bee"]
# $card is a card in words, such as "the ace of clubs".
signals_file_repeated_card = { $card } is in the deck twice
signals_file_too_many_cards = a routine of signals has at most { $most } cards
signals_file_name_like_orientation = the name { $name } would be taken for how a card lies
signals_file_how_to_name = a name here holds no colon, and no word XX

## One pattern. $pattern is the user's text in backquotes, and $word is one word of that text.

signals_file_pattern_not_text = a pattern is text, like "K L H"
signals_file_pattern_length = { $pattern } is no pattern: a pattern has 1 to { $most } places
signals_file_pattern_unknown_word = { $pattern } is no pattern: { $word } is not K, L, M, H, a digit, * or -,
    with or without ~
signals_file_pattern_repeated_word = { $pattern } is no pattern: { $word } comes twice
signals_file_pattern_mixed_ranks = { $pattern } is no pattern: it mixes L, M and H with digits
signals_file_pattern_needs_key = { $pattern } is no pattern: a step needs its key, K
signals_file_pattern_outsider_with_key = { $pattern } is no pattern: an outsider has no key

## Why a routine wouldn't work for every hand

signals_file_unequal_patterns = `{ $pattern }` is not as long as `{ $first }`
signals_file_patterns_alike = the patterns `{ $earlier }` and `{ $later }` look alike
signals_file_what_magician_sees = the magician sees which cards are face down, turned and higher, but not which
    is the key
signals_file_hand_fails =
    { $steps ->
        [one] the hand { $cards } fails: no two of its cards lie within { $steps } step on a circle
       *[other] the hand { $cards } fails: no two of its cards lie within { $steps } steps on a circle
    }
signals_file_too_many_circles =
    { $most ->
        [one] a hand of { $hand } allows at most { $most } circle
       *[other] a hand of { $hand } allows at most { $most } circles
    }
signals_file_add_patterns = add patterns to the table, or make the circles smaller
