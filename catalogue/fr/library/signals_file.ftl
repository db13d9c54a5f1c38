signals_file_missing_key = la méthode `signals` exige `{ $key }`
signals_file_key_example = par exemple, { $key } = { $example }
signals_file_bad_outsiders = `outsiders` donne son motif à chaque carte isolée : { "{" } AS = "- - -" { "}" }
signals_file_bad_table = `table` est une liste de motifs, ou vaut "rules"
signals_file_too_many_patterns = une routine à signaux a au plus { $most } motifs
signals_file_rank_sum_without_ranks = `rank_sum` exige des cartes à jouer, qui ont des valeurs

signals_file_no_circles = `circles` est une liste d’un ou de plusieurs cercles
signals_file_bad_circle = un cercle est une ligne de cartes à jouer, ou un tableau de noms ou de nombres
signals_file_empty_circle = ce cercle n’a aucune carte
signals_file_mixed_cards =
    les cercles contiennent des cartes à jouer, des noms ou des nombres entiers, sans les mélanger
signals_file_how_to_write_cards =
    écrivez les cartes à jouer sous la forme "AC 2C 3C", et les noms sous la forme ["fourmi", "abeille"]
signals_file_repeated_card = { $card } figure deux fois dans le jeu
signals_file_too_many_cards = une routine à signaux a au plus { $most } cartes
signals_file_name_like_orientation = le nom { $name } serait pris pour une façon de poser une carte
signals_file_how_to_name = ici, un nom ne contient ni deux-points ni le mot XX

signals_file_pattern_not_text = un motif est un texte, comme "K L H" (clé, petite, grande)
signals_file_pattern_length = { $pattern } n’est pas un motif : un motif a de 1 à { $most } positions
signals_file_pattern_unknown_word =
    { $pattern } n’est pas un motif : { $word } n’est ni K (clé), ni L (petite), ni M (moyenne), ni H (grande), ni un
    chiffre, ni *, ni -, avec ou sans ~
signals_file_pattern_repeated_word = { $pattern } n’est pas un motif : { $word } y figure deux fois
signals_file_pattern_mixed_ranks =
    { $pattern } n’est pas un motif : il mélange L, M et H (petite, moyenne, grande) avec des chiffres
signals_file_pattern_needs_key = { $pattern } n’est pas un motif : un pas a besoin de sa clé, K
signals_file_pattern_outsider_with_key = { $pattern } n’est pas un motif : une carte isolée n’a pas de clé

signals_file_unequal_patterns = `{ $pattern }` n’a pas la même longueur que `{ $first }`
signals_file_patterns_alike = les motifs `{ $earlier }` et `{ $later }` peuvent se confondre
signals_file_what_magician_sees =
    le magicien voit quelles cartes sont face en bas, en travers ou plus grandes, mais pas laquelle est la clé
signals_file_hand_fails =
    la main { $cards } échoue : elle n’a pas deux cartes à { $steps } pas ou moins l’une de l’autre sur un cercle
signals_file_too_many_circles =
    { $most ->
        [one] une main de { $hand } permet au plus { $most } cercle
       *[other] une main de { $hand } permet au plus { $most } cercles
    }
signals_file_add_patterns = ajoutez des motifs à la table, ou réduisez la taille des cercles
