routine_description =
    { $name ->
        [any-card] Six cartes, et le spectateur choisit celle à cacher
        [any-of-five] Le spectateur choisit parmi cinq cartes seulement, et une carte montrée peut être en travers
        [bridge] Sept cartes d’une main de bridge désignent les six autres ; pour deux ordinateurs
        [eight] La règle de Kleber avec les cartes 0 à 7, assez petite pour tenir au tableau
        [fifteen] Quatre cartes sur quinze : les tiroirs, le cercle et un ordre
        [forty] Le tour classique avec le jeu italien et espagnol de 40 cartes
        [four-card] Quatre cartes seulement, certaines face en bas ; les faces comptent en binaire
        [jass] Le tour classique avec le jeu suisse et russe de 36 cartes
        [jokers] Le tour classique, avec un jeu tel qu’il sort de l’étui
        [kleber] Cinq cartes sur 124, le maximum possible, par calcul mental
        [piquet] Le tour classique avec les 32 cartes de la belote et du skat
        [six] Trois cartes sur six, pour les enfants : le seul principe des tiroirs
        [three-card] Trois cartes seulement, face en l’air ou en bas, droites ou en travers
        [twenty-seven] La règle de Kleber avec les cartes 0 à 26, et une main de quatre
        [two-of-eight] Huit cartes, dont deux à deviner, le tout de tête
       *[classic] Le tour de Fitch Cheney : cinq cartes, quatre montrées, une à deviner
    }

routine_offer_classic = Le tour classique
routine_offer_jokers = Avec les jokers
routine_offer_four_card = Avec quatre cartes seulement
routine_offer_any_card = Le spectateur choisit la carte cachée

routine_unknown = il n’y a pas de routine { $name }
routine_did_you_mean = vouliez-vous dire `{ $name }` ?
routine_names = les routines sont { $names }

routine_file_too_new = ce fichier de routine vient d’une version plus récente
routine_file_too_new_advice = mettez cheney à jour
routine_file_needs_version = un fichier de routine commence par `version = { $version }`
routine_file_unknown_method = `method` doit être l’une des méthodes { $names }
routine_file_under_method = avec la méthode `{ $method }`
routine_file_move_key_to_rules = placez-la sous une ligne `[rules]`
routine_file_bad_rules = `rules` doit être une table, `[rules]`, ou le nom d’un préréglage
routine_ignores_rule = `{ $key } = { $value }` n’a pas de sens pour cette routine
routine_has_no_rules = elle n’a aucune règle à fixer
routine_rule_keys = ses règles peuvent fixer { $keys }

routine_wrong_count =
    { $expected ->
        [one] il faut { $expected } carte, et il y en a { $found }
       *[other] il faut { $expected } cartes, et il y en a { $found }
    }
routine_card_outside_deck = une carte n’appartient pas à ce jeu de { $size }
routine_unused_row = aucune main ne mène à cette rangée
routine_unused_row_because = aucune main ne mène à cette rangée : { $reason }
routine_unused_row_advice = vérifiez l’ordre des cartes, et que les deux partenaires jouent de la même façon

routine_all_face_up_and_straight = toutes les cartes de cette routine se posent droites et face en l’air
routine_all_face_up = toutes les cartes de cette routine se posent face en l’air
routine_none_turned = aucune carte de cette routine ne se pose en travers
