reader_not_a_card = { $word } n’est pas une carte
reader_not_in_deck = { $word } n’est pas dans ce jeu
reader_not_in_routine = { $card } n’est pas dans le jeu de cette routine
reader_did_you_mean = vouliez-vous dire { $name } ?
reader_repeated_card = { $card } apparaît deux fois
reader_replace_repeated_card = un jeu n’a chaque carte qu’une fois, donc remplacez l’une des deux
reader_line_too_long = la ligne dépasse 1 Mio
reader_one_hand_a_line = mettez une seule main par ligne
reader_wrong_count =
    { $expected ->
        [one] il faut { $expected } carte, et il y en a { $count }
       *[other] il faut { $expected } cartes, et il y en a { $count }
    }
reader_wrong_count_of_two = il faut { $fewer } ou { $most } cartes, et il y en a { $count }
reader_remove_cards =
    { $count ->
        [one] retirez { $count } carte
       *[other] retirez { $count } cartes
    }
reader_add_cards =
    { $count ->
        [one] ajoutez { $count } carte
       *[other] ajoutez { $count } cartes
    }
reader_two_readings = cela peut se lire { $first } aussi bien que { $second }
reader_put_commas = séparez les cartes par des virgules

reader_question_mark = `?` représente une ligne qu’une commande précédente n’a pas pu lire
reader_only_commas = ne mettez que des virgules ou des espaces entre les cartes
reader_save_as_utf8 = enregistrez le fichier en texte UTF-8
reader_failed_formula = c’est ce qu’écrit un tableur quand une formule échoue
reader_knight = c’est un cavalier, que ce jeu n’a pas ; la dame est le caractère suivant
reader_needs_suit = il manque la famille, comme dans 7H (H pour cœur)
reader_needs_rank = il manque la valeur, comme dans 7H ou sept de cœur
reader_ranks = les valeurs sont A (as), 2 à 9, T ou 10, J (valet), Q (dame) et K (roi)
reader_suits = les familles sont C (trèfle), D (carreau), H (cœur) et S (pique)
reader_suits_and_symbols = les familles sont C (trèfle), D (carreau), H (cœur) et S (pique), ou ♣ ♦ ♥ ♠ en texte UTF-8
reader_number_beside_regional_suit =
    avec { $suit }, un nombre supérieur à 7 ne désigne pas la même carte dans tous les jeux ; nommez une figure
    en toutes lettres ({ $courts })
reader_ace_after_suit = après une famille, écrivez A pour l’as
reader_how_to_write_a_card =
    écrivez une valeur puis une famille, comme 7H (7 de cœur), 10D (10 de carreau) ou dame de pique

reader_decks_with_jokers = { $with_one } a un joker, et { $with_both } a les deux
reader_deck_with_both_jokers = { $with_both } a les deux jokers
reader_numbered_deck_setting = { $setting } donne des cartes numérotées
reader_reads_in_language = la ligne se lit avec { $settings }
reader_word_in_language = { $word } se lit avec { $settings }
reader_either = { $first } ou { $second }

reader_by_suit_is_no_row =
    des cartes écrites famille par famille n’ont pas d’ordre, et ne peuvent donc pas former une rangée
reader_list_in_order = donnez les cartes une par une, dans l’ordre où elles sont posées
reader_several_hands = il y a là { $count } mains
reader_lin_format = c’est une donne au format LIN, qui n’est pas pris en charge
reader_write_as_pbn = écrivez une main par ligne, comme en PBN : AK5.Q2.J9876.432

reader_numbering = les cartes sont numérotées de { $first } à { $last }
reader_other_numbering = { $setting } les fait commencer à { $first }
reader_one_card_or_two = { $text } peut être une carte ou deux
reader_no_thousands_separator = écrivez chaque nombre sans rien entre ses chiffres
reader_write_names_in_full = écrivez chaque nom en entier, tel qu’il est dans le jeu
reader_empty_row_in_deck = la ligne { $row } est ignorée, car tenue pour vide ; pour en faire un nom, écrivez { $name }

reader_back_must_be_named = `{ $back }` est une carte face en bas dans une rangée ; celle-ci doit être nommée
reader_loose_mark = { $mark } doit suivre immédiatement sa carte, comme dans 9D:down
reader_mark_too_far_along = aucune routine ne pose de carte face en bas ou en travers aussi loin dans la rangée
reader_hidden_without_back =
    les cartes cachées sont posées dans la rangée, donc une carte donnée après la rangée doit y avoir son { $back }
reader_back_is_not_last = cette carte est face en bas, mais le spectateur garde la dernière
reader_brackets_may_mark =
    les parenthèses ou crochets qui entourent { $card } disent peut-être comment cette carte est posée
reader_mark_the_card = écrivez-le sur la carte : 9D:down (face en bas), 9D:turned (en travers), ou XX pour un dos
reader_how_to_mark =
    pour dire comment une carte est posée, écrivez-le sur la carte : 9D:down (face en bas), 9D:turned (en travers), ou
    XX pour un dos

reader_label_marks_dealt_hand = l’étiquette { $label } annonce une main distribuée, et aucune réponse ne suit
reader_write_hand_and_answer = écrivez MAIN -> RÉPONSE sur une seule ligne
reader_label_may_reorder = l’étiquette { $label } change peut-être la signification des cartes
reader_give_row_first = donnez d’abord la rangée, dans l’ordre
reader_label_may_mark = l’étiquette { $label } dit peut-être comment une carte est posée
reader_label_other_round = l’étiquette { $label } concerne une autre manche que la manche { $round }
reader_label_may_give_round =
    l’étiquette { $label } donne peut-être la manche, mais cette ligne est la manche { $round }
reader_write_round_label = si c’est le cas, écrivez `Round N:`
reader_first_round_setting = { $setting } fixe celle de la première ligne

reader_no_cards_in_line = cette ligne ne contient aucune carte
reader_skip_title = si cette ligne est un titre, { $setting } permet de la sauter
reader_ignoring_label = l’étiquette { $label } est ignorée, ainsi que les suivantes
reader_ignoring_comment = le commentaire { $comment } est ignoré, ainsi que les suivants
reader_comment_has_cards = la ligne commence par #, donc ses cartes sont ignorées comme un commentaire
reader_comment_is_no_header = la ligne commence par #, donc c’est un commentaire, qui ne nomme aucune colonne
reader_unclosed_quote = un guillemet est ouvert et jamais refermé
reader_close_the_quote = refermez-le, ou doublez tout guillemet à l’intérieur d’une cellule

reader_layout = lecture : { $parts }
reader_columns_as_part =
    { $part ->
       *[hand] { $columns } pour la main
        [row] { $columns } pour la rangée
        [hidden] { $columns } pour ce qui est caché
        [round] { $columns } pour la manche
        [hidden_then_row] { $columns } pour les cartes cachées puis la rangée
        [row_then_hidden] { $columns } pour la rangée puis les cartes cachées
    }
reader_ignoring_columns = colonnes ignorées : { $columns }
reader_more_columns = { $count } de plus
reader_adapt_columns = pour une autre lecture, adaptez { $setting }
reader_ignoring_new_column = la colonne { $number }, qui contient { $text }, est ignorée
reader_skipping_header = l’en-tête { $header } est ignoré

reader_under_header = sous l’en-tête de la ligne { $line }
reader_another_header = c’est un autre en-tête, et ses colonnes sont peut-être dans un autre ordre
reader_one_table_at_a_time = lisez chaque tableau séparément
reader_repeated_column = deux colonnes s’appellent { $name }
reader_rename_column = renommez l’une des deux
reader_no_known_columns =
    { $needed ->
        [one] on ne sait pas quelle colonne contient la carte (il en faut { $needed })
       *[other] on ne sait pas quelles colonnes contiennent les { $needed } cartes
    }
reader_columns_hold_wrong_count =
    { $held ->
        [one] les colonnes contiennent { $held } carte, et il en faut { $needed } par ligne
       *[other] les colonnes contiennent { $held } cartes, et il en faut { $needed } par ligne
    }
reader_columns_hold_whole_hand = les colonnes contiennent { $held } cartes, et rien ne dit lesquelles sont montrées
reader_name_the_columns = nommez les colonnes de cartes `hand` (main), `shown` (montrées) ou `hidden` (cachées)
reader_or_list_these_columns = ou dites ce que contient chacune, comme dans { $setting }
reader_name_the_row = nommez `shown` la colonne de la rangée, avec des espaces entre ses cartes
reader_or_list_columns = ou dites ce que contient chaque colonne, avec { $setting }
reader_try_columns = si le fichier est un tableau sans en-tête, essayez { $setting }
reader_no_column_of_cards = aucune colonne n’est `hand` ni `shown`
reader_two_round_columns = deux colonnes sont `round`
reader_how_to_list_columns =
    écrivez hand, shown, hidden, round ou other pour chaque colonne, en les séparant par des virgules

reader_named_column = la colonne { $name }
reader_numbered_column = la colonne { $number }
reader_column_may_fill_gap = { $column } contient peut-être la carte qui manque parmi les colonnes numérotées
reader_column_may_reorder = { $column } ne donne peut-être pas ses cartes dans l’ordre où elles sont posées
reader_column_may_mark = { $column } dit peut-être comment une carte est posée
reader_column_is_shown = { $column } contient une carte montrée
reader_column_hidden_or_shown = { $column } peut contenir une carte cachée comme une carte montrée
reader_column_unread = { $column } contient des cartes, mais n’est pas lue
reader_column_unread_key = { $column } contient une carte montrée, mais n’est pas lue
reader_column_unread_without_row = { $column } n’est pas lue, et aucune colonne ne contient la rangée
reader_column_hidden_without_row = { $column } contient les cartes cachées, mais aucune colonne ne contient la rangée
reader_column_has_no_answer = { $column } porte un nom de réponse, mais ne contient pas de rangée
reader_column_has_no_card = { $column } ne contient pas de carte
reader_column_is_not_last_card = { $column } n’est pas la dernière carte de la main
reader_put_choice_last = mettez la carte du spectateur en dernier

reader_short_record =
    l’enregistrement a { $cells } cellules pour { $columns } colonnes, et il est lu comme s’il en manquait la fin
reader_record_of_just_cards =
    l’enregistrement a { $cells } cellules pour { $columns } colonnes, et il est lu comme une simple suite de cartes
reader_wrong_cell_count =
    { $cells ->
        [one] l’enregistrement a { $cells } cellule, mais le tableau en a { $columns }
       *[other] l’enregistrement a { $cells } cellules, mais le tableau en a { $columns }
    }
reader_one_cell_a_column = des cartes ont pu changer de colonne, donc donnez une cellule à chaque colonne
reader_wrongly_divided =
    { $expected_shown ->
        [one] il faut { $expected_shown } carte à montrer et { $expected_hidden } à cacher, et il y en a { $shown } et
            { $hidden }
       *[other] il faut { $expected_shown } cartes à montrer et { $expected_hidden } à cacher, et il y en a { $shown }
            et { $hidden }
    }
reader_round_missing = il manque la manche
reader_not_a_round = { $text } n’est pas un numéro de manche
reader_rounds_start_at_one = les manches sont numérotées à partir de 1

reader_no_such_column = il n’y a pas de colonne { $name }
reader_columns_are = les colonnes sont { $names }
