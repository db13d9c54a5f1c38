start_heading = Choisissez cinq cartes. Le magicien en voit quatre, et devine la cinquième.
start_promise =
    Sans coup d’œil, sans cartes marquées, sans signal secret. Cela marche avec les cinq cartes de votre choix.
start_begin = Choisir cinq cartes

show_your_cards = Vos cartes
show_pick = Touchez cinq cartes ci-dessous, au choix.
show_pick_more = Encore { $missing }. Touchez une carte ici pour la remettre.
show_deal = Choisir pour moi
show_assistant = L’assistant
show_magician = Le magicien
show_laid = L’assistant met de côté l’une de vos cartes, et étale les quatre autres.
show_set_aside = Votre cinquième carte reste ici, face en bas.
show_checked = C’est { $card }. Le magicien a vu juste !
show_checked_swapped = C’est { $card }. Votre échange a trompé le magicien.
show_waiting = Le magicien attend dans une autre pièce, et n’a rien vu.
show_carried = Le magicien ne reçoit que ces quatre cartes.
show_swap_with = Touchez maintenant la carte avec laquelle l’échanger.
show_named = « Votre cinquième carte est { $card }. »
show_stumped = « Mon assistant ne les poserait jamais ainsi. Quelqu’un les a déplacées ? »
show_carry = Les porter au magicien
show_ask = Demander la cinquième carte
show_turn_over = Retourner votre carte
show_put_back = Les remettre dans l’ordre
show_how = Comment est-ce possible ?
show_again = Essayer cinq autres cartes

doubt_heading = Un doute ?
doubt_swap = Touchez deux des cartes du magicien pour les échanger, et voyez quelle carte il annonce alors.
doubt_peeking =
    { $is_hosted ->
        [yes] Vous pensez que cette page retient simplement votre carte ? Ouvrez le magicien seul, sur un autre
            téléphone ou dans un autre onglet, et ne lui donnez que les quatre cartes.
       *[no] Vous pensez que cette page retient simplement votre carte ? Ouvrez le magicien seul dans un autre onglet,
            et ne lui donnez que les quatre cartes.
    }
doubt_link = Le lien du magicien
doubt_second_tab = Ouvrir le magicien dans un autre onglet

alone_ask = Donnez-moi les quatre cartes, de gauche à droite.
alone_stumped = « Mon assistant ne les poserait jamais ainsi. » Touchez une carte pour la reprendre.
alone_again = Donner quatre autres cartes

puzzle_heading = Voici l’énigme
puzzle_only_order = Le magicien reçoit quatre cartes dans un certain ordre, et rien d’autre.
puzzle_cards = { $count } cartes pourraient être cachées
puzzle_orders = Quatre cartes n’ont que { $count } ordres
puzzle_question =
    Cela fait deux fois plus de cartes que d’ordres, et pourtant le magicien ne se trompe jamais. Qu’est-ce que
    l’assistant peut choisir d’autre ?
puzzle_learn = Découvrir le secret
