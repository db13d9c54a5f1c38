cards_mention_playing =
    { $rank ->
        [1] l’{ $name }
        [8] l’{ $name }
        [12] la { $name }
       *[other] il { $name }
    }
cards_mention_numbered = la carta { $number }

cards_deck_first_number = le carte si numerano da 0 o da 1, non da { $first }
cards_deck_too_small = un mazzo deve avere almeno 2 carte, e questo ne ha { $size }
cards_deck_too_large = un mazzo ha al massimo 10^18 carte
cards_unknown_language = le lingue sono { $codes }

cards_too_many_names = un mazzo ha al massimo { $limit } nomi
cards_name_too_long = { $name } supera la lunghezza massima di un nome, { $limit } caratteri
cards_name_has_control = { $name } contiene un carattere di controllo
cards_name_is_empty = { $name } è vuoto, quindi non può essere il nome di una carta
cards_name_is_question_mark = { $name } non può essere il nome di una carta: indica una riga errata
cards_name_is_comment = { $name } non può essere il nome di una carta: con # inizia un commento
cards_name_repeated = { $name } coincide con il nome { $number }, { $other }
cards_name_repeated_advice = dai a ogni carta un nome diverso

cards_repeated = le carte { $first } e { $second } sono uguali
cards_repeated_advice = sostituiscine una
