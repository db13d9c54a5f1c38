cards_mention_playing =
    { $rank ->
        [1] l’{ $name }
        [12] la { $name }
       *[other] le { $name }
    }
cards_mention_numbered = la carte { $number }

cards_deck_first_number = les cartes sont numérotées à partir de 0 ou de 1, pas de { $first }
cards_deck_too_small = un jeu doit avoir au moins 2 cartes, et celui-ci en a { $size }
cards_deck_too_large = un jeu contient au plus 10^18 cartes
cards_unknown_language = les langues sont { $codes }

cards_too_many_names = un jeu contient au plus { $limit } noms
cards_name_too_long = { $name } dépasse la longueur permise pour un nom, { $limit } caractères
cards_name_has_control = { $name } contient un caractère de contrôle
cards_name_is_empty = { $name } est vide, et ne peut donc pas nommer une carte
cards_name_is_question_mark = { $name } ne peut pas nommer une carte : ce signe représente une ligne illisible
cards_name_is_comment = { $name } ne peut pas nommer une carte : # commence un commentaire
cards_name_repeated = { $name } se confond avec le nom numéro { $number }, { $other }
cards_name_repeated_advice = donnez à chaque carte un nom différent

cards_repeated = les cartes { $first } et { $second } sont identiques
cards_repeated_advice = remplacez l’une des deux
