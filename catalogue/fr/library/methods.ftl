method_suits_wrong_trick = la méthode des familles ne se joue qu’avec 5 cartes d’un jeu de 52, dont 4 montrées
method_suits_infer_wrong_trick = les règles ne peuvent être déduites que pour le tour classique
method_jokers_wrong_trick = la méthode `jokers` ne se joue qu’avec 5 des 53 ou 54 cartes à jouer, dont 4 montrées
method_wrong_trick =
    la méthode `{ $method }` ne se joue qu’avec { $hand } des 52 cartes à jouer, dont { $show } montrées

method_size_not_a_number = `{ $key }` doit être un nombre entier
method_not_a_switch = `{ $key }` doit valoir `true` ou `false`

method_row_names_shown_card = elle désignerait { $card }, qui est face en l’air
method_row_fits_no_pattern = elle ne correspond à aucun motif
method_row_key_is_outsider = sa clé { $key } est une carte isolée
method_row_step_too_long = le pas { $step } dépasse la moitié du cercle de sa clé { $key }
