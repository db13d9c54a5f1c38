preset_description =
    { $name ->
        [checkio] « Magic with 5 cards » de CheckiO : la clé avance d’une position à chaque manche
        [classroom] Les deux scripts de « Generalizing Fitch Cheney’s Five-Card Trick » (Possibly Wrong, 2011)
        [mit] Mathematics for Computer Science (MIT 6.042) et Programming for the Puzzled (Devadas)
        [poj2200] Le problème 2200 de POJ, « A Card Trick »
        [rotating] Les magiciens qui déplacent la clé selon la somme des valeurs montrées, pour qu’elle ne soit pas
            toujours en tête
       *[classic] La question 175431 de Code Golf et le problème 51451 de MATLAB Cody
    }

preset_unknown = il n’y a pas de préréglage { $name }
preset_did_you_mean = vouliez-vous dire `{ $name }` ?
preset_names = les préréglages sont { $names }

toml_too_large =
    { $kind ->
        [routine] un fichier de routine fait au plus 1 Mio
       *[rules] un fichier de règles fait au plus 1 Mio
    }
toml_invalid = ce n’est pas du TOML valide : { $reason }
toml_invalid_advice = écrivez un `key = value` par ligne, avec les mots entre guillemets droits : { $example }
toml_binary_advice = enregistrez le fichier en texte UTF-8
toml_not_utf8 = la ligne { $line } n’est pas du texte UTF-8
toml_not_utf8_advice = enregistrez le fichier en UTF-8
toml_unknown_key = il n’y a pas de clé { $key }
toml_did_you_mean = vouliez-vous dire `{ $key }` ?
toml_keys = les clés sont { $keys }

rules_file_bad_choice = `{ $key }` doit valoir { $choices }
rules_file_choices = { $earlier } ou { $last }
rules_file_bad_suit_order =
    `suit_order` doit contenir une fois chacune des lettres C (trèfle), D (carreau), H (cœur) et S (pique)
rules_file_bad_suit_order_advice = commencez par la famille la plus basse : suit_order = "CHSD"
rules_file_bad_rank_order = `rank_order` doit contenir une fois chacune des 13 valeurs
rules_file_bad_rank_order_advice =
    commencez par la valeur la plus basse (T pour 10, J pour valet, Q pour dame, K pour roi) : rank_order =
    "KA23456789TJQ"
rules_file_rank_order_with_ace = `rank_order` est incompatible avec `ace = "high"`
rules_file_rank_order_with_ace_advice = supprimez `ace` : l’ordre dit déjà où se place l’as
rules_file_bad_table = `table` doit donner une fois chacun des six ordres, pour les pas 1 à 6
rules_file_bad_table_advice =
    par exemple, avec L pour la petite, M pour la moyenne et H pour la grande, table = { $table }
rules_file_bad_position = une `key_position` doit valoir 1, 2, 3 ou 4
rules_file_bad_position_advice =
    pour déplacer la clé, écrivez { "{ round = [1, 2] }" } ou { "{ rank_sum = [1, 2, 3, 4] }" }
rules_file_bad_moving_key = `key_position` accepte soit `round`, soit `rank_sum`
rules_file_empty_round = `round` doit donner au moins une position, comme [1, 2, 3, 4]
rules_file_bad_rank_sum = `rank_sum` doit donner quatre positions, pour les restes 0, 1, 2 et 3
