eight_higher_first = la grande clé { $key } est en premier, ce qui ajoute 3
eight_higher_second = la grande clé { $key } est en deuxième, ce qui ajoute 0
eight_pointer_says = { $pointer } est la { $height } parmi { $cards }, ce qui indique { $number }
eight_pointer_highest = { $pointer } est la { $height } parmi { $cards }, ce que l’indicateur n’est jamais
tag_pointer = indicateur
heading_lower_key_first = petite clé en tête
heading_higher_key_first = grande clé en tête
tag_lower_key = petite clé
tag_higher_key = grande clé
eight_say_lower_title = Indiquez le pas de la petite clé avec les trois dernières
eight_read_lower_title = Lisez le pas de la petite clé dans les trois dernières

eight_pairs_title = Trouvez deux paires
eight_pairs =
    Comme il n’y a que quatre familles, deux des huit cartes sont de la même, et deux des six restantes aussi. Ici,
    { $lower_key } et { $lower_hidden } sont de la famille { $lower_suit }, et { $higher_key } et { $higher_hidden } de
    la famille { $higher_suit }.
eight_hide_title = Cachez une carte de chaque paire
eight_hide =
    Disposez les valeurs en cercle. Dans une paire, une carte est toujours à 6 pas au plus { $direction } depuis
    l’autre : cachez-la, et montrez l’autre, qui est sa clé. Cela donne : { $working }.
eight_lower_key = La petite clé est donc { $key }.
eight_say_higher_title = Indiquez le pas de la grande clé
eight_keys_come_first = Les deux clés viennent en tête.
eight_pointer_rule =
    La troisième carte est l’indicateur : elle indique 1, 2 ou 3, selon qu’elle est la plus petite, la deuxième ou la
    troisième plus petite des quatre dernières cartes. Si la grande clé est en premier, on ajoute 3.
eight_say_higher =
    Le pas { $step } vaut { $number } + { $added }, donc posez { $first } puis { $second }. Parmi les quatre autres
    cartes, l’indicateur est la { $height }, { $pointer }.
eight_lay = Les clés, l’indicateur, puis les trois dernières.
eight_keys_title = Trouvez les deux clés
eight_keys = Ce sont les deux premières cartes, et à chacune correspond une carte cachée de sa famille.
eight_which_key = La petite clé est donc { $lower }, et la grande { $higher }.
eight_count_lower_title = Comptez depuis la petite clé
eight_count = Comptez sur le cercle : { $working }.
eight_read_higher_title = Lisez le pas de la grande clé
eight_read_higher = Lisez les deux signes : { $working }. Le pas est { $number } + { $added } = { $step }.
eight_count_higher_title = Comptez depuis la grande clé
eight_hidden = Les cartes cachées sont { $first } et { $second }.
eight_cue_row = La rangée se compose de deux clés, d’un indicateur et de trois autres cartes.
eight_cue_magician = Chaque clé donne la famille d’une carte cachée. Lisez son pas.
eight_cue_lower_title = Le pas de la petite clé
eight_cue_lower =
    Les trois dernières cartes sont la petite (P), la moyenne (M) et la grande (G). Leur ordre, de gauche à droite,
    indique ce pas.
eight_cue_higher_title = Le pas de la grande clé
eight_cue_assistant =
    Trouvez deux cartes d’une même famille, puis deux autres d’une même famille, qui peut être celle des premières. Dans
    chaque paire, cachez la carte qu’on atteint en comptant de 1 à 6 pas { $direction } depuis l’autre, qui est sa clé.
    Posez les clés et l’indicateur pour donner le pas de la grande clé, et les trois dernières pour donner celui de la
    petite.

eight_ask_pairs = Donnez quatre cartes qui pourraient être les deux clés et les deux cartes cachées.
eight_must_be_pairs = les quatre cartes doivent former deux paires, chacune d’une seule famille
eight_ask_suit = Les trois dernières indiquent le pas qui mène à l’une des cartes cachées. Quelle est sa famille ?
eight_go_with_lower = elles vont avec la petite clé, { $key }
eight_higher_step_is = le pas de la grande clé est { $step }
eight_ask_key_order = Voici les clés, dont les pas sont { $first } et { $second }. Posez-les dans l’ordre.
eight_ask_added = Qu’ajoute l’ordre des clés à l’indicateur : 0 ou 3 ?
eight_ask_pointer = Le pas de la grande clé est { $step }. Laquelle de ces quatre cartes est l’indicateur ?
eight_ask_number = Que donne l’indicateur : 1, 2 ou 3 ?

eight_same_card = les deux clés désigneraient { $card }
eight_steps_swapped =
    les trois dernières donnent le pas de la petite clé, { $lower }, et l’indicateur celui de la grande, { $higher }
eight_keys_elsewhere = pour cacher { $first } et { $second }, commencez la rangée par { $first_key } et { $second_key }
eight_key_needs_suit = la clé { $key } demande une carte cachée de la famille { $suit }, et non { $card }
eight_lower_step_needed = la petite clé { $key } mène à { $card } par le pas { $step }, { $letters }
eight_step_from_key = le pas depuis { $key } est { $said }, et non { $step }
eight_higher_step_needed = { $key } mène à { $card } par le pas { $step } = { $number } + { $added }
