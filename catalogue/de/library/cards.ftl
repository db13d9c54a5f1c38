cards_mention_playing =
    { $rank ->
        [0] der { $name }
        [1] das { $name }
        [11] der { $name }
        [13] der { $name }
        [14] der zweite Joker
       *[other] die { $name }
    }
cards_mention_numbered = Karte { $number }

cards_deck_first_number = Karten werden ab 0 oder 1 nummeriert, nicht ab { $first }
cards_deck_too_small = ein Deck braucht mindestens 2 Karten, und dieses hat { $size }
cards_deck_too_large = ein Deck hat höchstens 10^18 Karten
cards_unknown_language = die Sprachen sind { $codes }

cards_too_many_names = ein Deck hat höchstens { $limit } Namen
cards_name_too_long = { $name } ist zu lang: Ein Name hat höchstens { $limit } Zeichen
cards_name_has_control = { $name } enthält ein Steuerzeichen
cards_name_is_empty = { $name } ist leer und kann daher kein Kartenname sein
cards_name_is_question_mark = { $name } kann kein Kartenname sein: Es steht für eine fehlerhafte Zeile
cards_name_is_comment = { $name } kann kein Kartenname sein: Mit # beginnt ein Kommentar
cards_name_repeated = { $name } gleicht dem Namen Nr. { $number }, { $other }
cards_name_repeated_advice = gib jeder Karte einen eigenen Namen

cards_repeated = die Karten { $first } und { $second } sind gleich
cards_repeated_advice = ersetze eine davon
