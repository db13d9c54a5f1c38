cards_mention_playing =
    { $rank ->
       *[other] de { $name }
    }
cards_mention_numbered = kaart { $number }

cards_deck_first_number = kaarten worden genummerd vanaf 0 of 1, niet vanaf { $first }
cards_deck_too_small = een spel moet minstens 2 kaarten hebben, en dit heeft er { $size }
cards_deck_too_large = een spel heeft hoogstens 10^18 kaarten
cards_unknown_language = de talen zijn { $codes }

cards_too_many_names = een spel heeft hoogstens { $limit } namen
cards_name_too_long = { $name } is te lang: een naam heeft hoogstens { $limit } tekens
cards_name_has_control = { $name } bevat een stuurteken
cards_name_is_empty = { $name } is leeg, en kan dus geen kaartnaam zijn
cards_name_is_question_mark = { $name } kan geen kaartnaam zijn: het staat voor een foute regel
cards_name_is_comment = { $name } kan geen kaartnaam zijn: met # begint commentaar
cards_name_repeated = { $name } komt overeen met naam { $number }, { $other }
cards_name_repeated_advice = geef elke kaart een eigen naam

cards_repeated = kaart { $first } en kaart { $second } zijn gelijk
cards_repeated_advice = vervang een van de twee
