explore_deck = Jeu
explore_hand = Main
explore_shown = Montrées
explore_example_classic = Classique
explore_example_largest = 124 cartes
explore_example_tiny = Mini
explore_play_bridge = Jouer la main de bridge
explore_play = Jouer ce tour
explore_needs_plan = Il existe une stratégie, mais aucune n’est intégrée. Pour en chercher une, lancez { $command }
explore_variant_unplayed = Il existe une stratégie, mais cette page n’en a pas pour ce tour.
explore_ways_out = Ces tailles conviennent
explore_way_round = Des humains peuvent le présenter avec la routine { $routine }, qui pose les cartes autrement.

variant_heading = Modifier le tour
variant_offer_spectator_hides = Le spectateur choisit ce qui est caché
variant_offer_turns = Les cartes peuvent être en travers
variant_offer_unordered = L’ordre n’indique rien
variant_offer_in_row = Les cartes cachées sont face en bas dans la rangée
variant_counts =
    { $possible ->
        [yes] Possible : { $rows } rangées pour { $hands } mains
       *[no] Impossible : { $rows } rangées pour { $hands } mains
    }
variant_verdict =
    { $possible ->
        [yes] Possible
       *[no] Impossible
    }

counts_hands =
    { $has_choices ->
        [yes] Mains et choix
       *[no] Mains à tirer
    }
counts_rows = Rangées à montrer
counts_long_number = Un nombre de { $digits } chiffres
counts_possible = Possible : chaque main peut avoir sa propre rangée.
counts_impossible = Impossible : il y a plus de mains que de rangées.
counts_definitions =
    Une main, c’est { $hand } cartes quelconques parmi les { $deck }. Une rangée en reprend { $show }, dans un certain
    ordre. Le magicien ne voit que la rangée : deux mains ne doivent donc jamais poser la même.
counts_variant_definitions =
    { $has_choices ->
        [yes] Une main, c’est { $hand } cartes quelconques parmi les { $deck }, et elle compte une fois par choix de ce
            qui est caché.
       *[no] Une main, c’est { $hand } cartes quelconques parmi les { $deck }.
    } { $is_one_way ->
        [yes] Une rangée en reprend simplement { $show }.
       *[no] Une rangée en reprend { $show }, de l’une des { $ways } façons possibles.
    } Le magicien ne voit que la rangée : deux mains ne doivent donc jamais poser la même.
counts_why_possible =
    Avoir autant de rangées que de mains n’est pas seulement nécessaire : cela suffit. Toutes les mains peuvent poser le
    même nombre de rangées, et toutes les rangées proviennent du même nombre de mains : tout groupe de mains peut donc
    poser au moins autant de rangées qu’il compte de mains. D’après le théorème des mariages de Hall, chaque main peut
    alors avoir la sienne.
counts_why_impossible =
    S’il y a plus de mains que de rangées, deux mains au moins ont forcément la même rangée. Le magicien ne peut pas les
    distinguer.
counts_fewest_shown = Avec ce jeu, il faut en montrer au moins { $show }.
counts_largest_deck = Le plus grand jeu pour cette main et cette rangée : { $deck }

map_heading = Ce que permet ce jeu
map_key =
    Chaque ligne est une taille de main, et chaque case un nombre de cartes à montrer. Les cases pleines sont possibles.
map_key_outlined = Les cases encadrées aussi, mais sans stratégie intégrée.
map_label = Cartes à montrer, selon la taille de la main
map_hand_size = sur { $hand }
map_square =
    { $status ->
        [plays] En montrer { $show } sur { $hand } : possible
        [open] En montrer { $show } sur { $hand } : possible, non intégré
       *[impossible] En montrer { $show } sur { $hand } : impossible
    }
map_chosen_square =
    { $status ->
        [plays] En montrer { $show } sur { $hand } : possible.
        [open] En montrer { $show } sur { $hand } : possible, non intégré.
       *[impossible] En montrer { $show } sur { $hand } : impossible.
    }
map_beyond = En montrer { $show } sur { $hand } : hors de la grille.

pairing_heading = Mains et rangées
pairing_score =
    { $source ->
        [own] Mains qui ont leur propre rangée avec vos associations : { $paired } sur { $hands }.
        [built_in] Mains qui ont leur propre rangée avec la stratégie intégrée : { $paired } sur { $hands }.
       *[best] Mains qui ont leur propre rangée avec le meilleur couplage : { $paired } sur { $hands }.
    }
pairing_is_strategy = C’est une stratégie.
pairing_instructions = Choisissez une main, puis sa rangée.
pairing_clear = Effacer
pairing_finish = Compléter
pairing_reset = Réinit.
pairing_export = Exporter le carnet
pairing_export_command = Pour vérifier en ligne de commande un carnet de codes exporté, lancez { $command }
pairing_numbering = La première carte
pairing_numbered_from = Les cartes commencent à { $numbers }
pairing_print_deck = Imprimer ces cartes
pairing_unreadable =
    les associations enregistrées sont illisibles, et restent telles quelles ; exportez les vôtres pour les conserver
pairing_graph =
    Les traits pâles relient chaque main aux rangées qu’elle peut poser, et les traits gras sont les associations
pairing_graph_hands = { $count } mains
pairing_graph_rows = { $count } rangées

pairing_hands = Mains
pairing_hand_has_row = → { $row }
pairing_hand_has_no_row = sans rangée

pairing_rows = Rangées
pairing_rows_of_hand = La main { $hand } peut poser :
pairing_row_is_free = libre
pairing_row_is_own = sa rangée
pairing_row_is_taken = pour { $hand }
pairing_free_row = Libérer la rangée
pairing_take_anyway = Prendre quand même
pairing_make_swaps = Faire ces échanges
pairing_take_row = La prendre
pairing_find_row = Lui trouver une rangée
pairing_next_unpaired = Suivante sans rangée

finding_clash =
    Conflit : { $owner } pose déjà { $row }. Le magicien ne pourrait pas distinguer cette main de la main { $hand }.
finding_chain = La chaîne d’échanges
finding_takes_from = { $hand } prend { $row } à { $owner }.
finding_takes_free = { $hand } prend { $row }, qui est libre.
finding_takes_given_up = { $hand } prend { $row }, que la première a libérée.

finding_shortage =
    { $rows ->
        [0]
            { $hands ->
                [one] Aucun échange n’y fera rien : la main marquée n’a plus de rangée.
               *[other] Aucun échange n’y fera rien : les { $hands } mains marquées n’ont aucune rangée.
            }
        [one] Aucun échange n’y fera rien : les { $hands } mains marquées n’ont que { $rows } rangée à elles toutes.
       *[other] Aucun échange n’y fera rien : les { $hands } mains marquées n’ont que { $rows } rangées à elles toutes.
    }
finding_shortage_if_taken =
    { $rows ->
        [0]
            { $hands ->
                [one] Aucune chaîne ne la libère. Si cette main la prend, la main marquée n’a plus de rangée.
               *[other] Aucune chaîne ne la libère. Si cette main la prend, les { $hands } mains marquées n’ont plus
                    aucune rangée.
            }
        [one] Aucune chaîne ne la libère. Si cette main la prend, les { $hands } mains marquées n’ont que { $rows }
            rangée à elles toutes.
       *[other] Aucune chaîne ne la libère. Si cette main la prend, les { $hands } mains marquées n’ont que { $rows }
            rangées à elles toutes.
    }
finding_shortage_with_pairs =
    { $rows ->
        [0]
            { $hands ->
                [one] Impossible de compléter sans échange. Avec vos associations actuelles, la main marquée n’a plus de
                    rangée.
               *[other] Impossible de compléter sans échange. Avec vos associations actuelles, les { $hands } mains
                    marquées n’ont plus aucune rangée.
            }
        [one] Impossible de compléter sans échange. Avec vos associations actuelles, les { $hands } mains marquées n’ont
            que { $rows } rangée à elles toutes.
       *[other] Impossible de compléter sans échange. Avec vos associations actuelles, les { $hands } mains marquées
            n’ont que { $rows } rangées à elles toutes.
    }

finding_which = Lesquelles ?
finding_hands = Mains : { $hands }.
finding_rows = Rangées : { $rows }.
