suits_key_gives_suit = Elle forme une paire avec la carte cachée, donc la famille est { $suit }.
suits_why_pair = Il y a cinq cartes et seulement quatre familles, donc deux cartes sont toujours de la même famille.
suits_why_pair_with_jokers =
    Si deux cartes sont de la même famille, jouez le tour classique. Un joker n’a pas de famille.
suits_sort_title = Classez les trois autres
suits_mark_title = Repérez les trois autres
suits_say_title = Indiquez le pas par leur ordre
suits_read_title = Lisez le pas dans leur ordre

suits_cue_find_pair = Trouvez deux cartes de la même famille.
cue_assistant = Assistant
cue_magician = Magicien
suits_cue_three =
    Les trois autres sont la petite (P), la moyenne (M) et la grande (G). Leur ordre, de gauche à droite, indique le
    pas.
cue_both = Tous les deux
suits_cue_hide =
    Cachez celle qu’on atteint en comptant de 1 à 6 pas { $direction } depuis l’autre, qui est la clé. Posez la clé, et
    les trois autres de façon à indiquer ce pas.
suits_cue_read = La clé donne la famille. Lisez le pas.
suits_run = { $ace } à { $king } pour { $suit }
suits_runs = Voyez le jeu comme quatre séries de 13, chacune de l’as au roi : { $runs }.
suits_runs_title = Donnez des familles aux cartes

suits_step_needed = { $key } mène à { $hidden } par le pas { $step }, { $letters }
suits_must_share = la clé { $key } et la carte cachée { $hidden } doivent être de la même famille
suits_other_key = la clé est la { $position } carte, { $key }, et non la { $taken_position }, { $taken_key }
suits_no_such_rank = la valeur { $number } n’existe pas ; le roi et l’as sont voisins
