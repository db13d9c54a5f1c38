### Decks, hands and the names of cards.

## A card in the middle of a sentence. A card of a deck of names is called by its name alone.

# "the ten of hearts". $rank is 1 for an ace, 13 for a king, 0 for the first joker and 14 for the second, so that a
# language can choose its article. Messages use the result as a subject, or after "is".
cards_mention_playing =
    { $rank ->
       *[other] the { $name }
    }
# "card 17"
cards_mention_numbered = card { $number }

## Errors about a deck.

cards_deck_first_number = cards are numbered from 0 or 1, not from { $first }
cards_deck_too_small = a deck needs at least 2 cards, and this one has { $size }
cards_deck_too_large = a deck holds at most 10^18 cards
# $codes is a list: "en, de, fr".
cards_unknown_language = the languages are { $codes }

## Errors about a deck of names. $name is the user's text, in quotes.

cards_too_many_names = a deck holds at most { $limit } names
cards_name_too_long = { $name } is longer than a name may be, { $limit } characters
cards_name_has_control = { $name } holds a control character
cards_name_is_empty = { $name } is empty, so it can't name a card
# The name is a question mark, which the command prints for a line that it can't read.
cards_name_is_question_mark = { $name } can't name a card: it stands for a bad line
cards_name_is_comment = { $name } can't name a card: # starts a comment
# $other is the earlier name, and $number its place in the list.
cards_name_repeated = { $name } matches name { $number }, { $other }
cards_name_repeated_advice = give each card a name of its own

## Errors about a hand.

# $first and $second are positions in the hand, from 1.
cards_repeated = cards { $first } and { $second } are the same
cards_repeated_advice = replace one of them
