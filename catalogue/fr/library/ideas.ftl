idea_example_title = Par exemple
idea_now_magician = Maintenant, changez de rôle, et lisez ce qu’un assistant a posé.

idea_avoid_pair =
    { $group ->
        [suit] Le tour repose sur un fait tout simple. Essayez de choisir { $count } cartes sans en avoir deux de la
            même famille (trèfle, carreau, etc.).
       *[circle] Ce tour répartit les cartes dans les groupes ci-dessous, appelés cercles. Essayez de choisir { $count }
            cartes sans en avoir deux du même cercle.
    }
idea_others_later =
    { $group ->
        [suit] Nous verrons plus tard les cartes sans famille.
       *[circle] Nous verrons plus tard les cartes qui ne sont dans aucun cercle.
    }
idea_pair_title = Il y a toujours une paire
idea_pair =
    { $group ->
        [suit] Il n’y a que { $groups } familles : la dernière carte en répète donc forcément une. Quoi que choisisse le
            spectateur, l’assistant a une paire : deux cartes de la même famille.
       *[circle] Il n’y a que { $groups } cercles : la dernière carte en répète donc forcément un. L’assistant a alors
            une paire : deux cartes du même cercle.
    }
idea_use_pair_title = Cachez l’une, montrez l’autre
idea_use_pair =
    { $group ->
        [suit] Celle que l’on montre s’appelle la clé. Elle donne au magicien la famille de la carte cachée.
       *[circle] Celle que l’on montre s’appelle la clé. Elle donne au magicien le cercle de la carte cachée.
    } Le choix de la carte à cacher fait donc lui-même partie du message. Si une main a plusieurs paires, n’importe
    laquelle convient.
tag_circle = cercle { $number }
heading_circle = cercle
heading_cards_in_order = ses cartes, dans l’ordre

idea_spread_apart =
    { $group ->
        [suit] La clé donne la famille : il ne reste à indiquer que la valeur. Voici une famille, disposée en rond comme
            un cadran.
       *[circle] La clé donne le cercle. Le magicien doit encore savoir laquelle de ses cartes est cachée.
    } Essayez d’écarter les deux cartes marquées de plus de { $half } pas, dans les deux sens à la fois.
idea_near_title = L’un des deux chemins est toujours court
idea_near = Les deux chemins font { $length } pas en tout, donc l’un des deux en fait toujours { $half } ou moins.
idea_step_title = Comptez donc par le chemin court
idea_step =
    Les partenaires comptent toujours { $direction }. L’assistant cherche la carte de la paire à partir de laquelle le
    chemin est court. Il la montre : c’est la clé. Il cache l’autre, et sa distance à la clé s’appelle le pas.
idea_try_wrap = Le chemin court peut passer par l’endroit où les cartes recommencent. Essayez avec cette paire.
idea_wrap_title = Continuez à compter en rond
idea_wrap = Après { $end } vient { $next }, et c’est un pas comme un autre.
idea_wrap_by_arithmetic_title = Ou faites le calcul
idea_wrap_by_adding =
    Pour compter, l’as vaut toujours 1, le valet 11, la dame 12 et le roi 13. Ajoutez le pas à la clé, et retirez 13 si
    la somme dépasse 13 : { $from } + { $step } − 13 = { $to }.
idea_wrap_by_subtracting =
    Pour compter, l’as vaut toujours 1, le valet 11, la dame 12 et le roi 13. Retirez le pas de la clé, en ajoutant
    d’abord 13 s’il devait rester moins de 1 : { $from } + 13 − { $step } = { $to }.

idea_guess_sorting =
    N’importe quelles cartes peuvent porter un message, pourvu que les deux partenaires s’accordent sur les petites et
    les grandes. Devinez comment ils classent celles-ci.
idea_sorting_title = Un seul classement pour tout le jeu
idea_sorting = N’importe lequel conviendrait. Voici celui que vous utiliserez avec votre partenaire.

idea_find_orders =
    Il reste { $count } cartes pour indiquer le pas. Posez-les dans le plus grand nombre possible d’ordres différents.
idea_six_orders_title = Six ordres pour six pas
idea_six_orders =
    Il y a exactement six ordres : chacun peut donc représenter un pas. Notons P, M et G la petite, la moyenne et la
    grande carte. Voici ce qu’indique chaque ordre, lu de gauche à droite.
shortcut_title = Calculez, sans rien apprendre par cœur
shortcut_by_height =
    { $position ->
        [0] La première des trois donne { $low } si c’est la petite, { $middle } si c’est la moyenne et { $high } si
            c’est la grande.
        [1] La deuxième des trois donne { $low } si c’est la petite, { $middle } si c’est la moyenne et { $high } si
            c’est la grande.
       *[2] La dernière des trois donne { $low } si c’est la petite, { $middle } si c’est la moyenne et { $high } si
            c’est la grande.
    }
shortcut_by_position =
    { $height ->
        [0] La petite carte donne { $first } si elle est posée en premier, { $second } en deuxième et { $third } en
            dernier.
        [1] La carte moyenne donne { $first } si elle est posée en premier, { $second } en deuxième et { $third } en
            dernier.
       *[2] La grande carte donne { $first } si elle est posée en premier, { $second } en deuxième et { $third } en
            dernier.
    }
shortcut_other_two = Les deux autres ajoutent { $rising } si elles montent et { $falling } si elles descendent.
shortcut_working_rising =
    Ici, { $card } est la { $height }, en { $position } position, ce qui donne { $worth }. Les deux autres montent, ce
    qui ajoute { $added }. Le pas est donc { $worth } + { $added } = { $step }.
shortcut_working_falling =
    Ici, { $card } est la { $height }, en { $position } position, ce qui donne { $worth }. Les deux autres descendent,
    ce qui ajoute { $added }. Le pas est donc { $worth } + { $added } = { $step }.
shortcut_backwards = Pour indiquer un pas, décomposez-le en ces deux nombres.
shortcut_none_title = Apprenez le tableau
shortcut_none =
    Aucune règle simple ne permet de retrouver ce tableau : il faut l’apprendre par cœur. Récitez-le quelques fois à
    voix haute. Un indice vous le remontre quand vous voulez.

idea_guess_key =
    Le magicien doit aussi savoir laquelle des cartes montrées est la clé. À votre avis, où se place-t-elle ?
idea_key_title = La clé a sa place
idea_key = Rien ne distingue la clé : les partenaires conviennent donc à l’avance de sa position.
idea_key_aside = Les autres cartes se placent autour d’elle, et se lisent de gauche à droite.

idea_follow_patterns =
    Les cartes montrées doivent indiquer le pas, et les partenaires ont un motif pour chacun. Cherchez ce pas dans le
    tableau, et posez les cartes selon son motif.
idea_try_outsider =
    Une carte qui n’est dans aucun cercle est une carte isolée. On ne peut pas l’atteindre en comptant : elle a donc son
    propre motif. Cherchez-le dans le tableau, et posez les cartes selon ce motif.
idea_outsiders =
    Une main qui contient une carte isolée peut ne pas avoir de paire. Cachez donc la carte isolée, et posez son motif.
    Aucun pas n’a ce motif : le magicien sait tout de suite qu’il n’y a pas de clé.

idea_try_jokers =
    Un joker n’a pas de famille : une main qui en contient un peut donc ne pas avoir de paire. Cherchez d’abord une
    paire.
idea_jokers_title = Un joker pour clé, c’est qu’il n’y a pas de paire
idea_joker_cases =
    Avec une paire, jouez comme avant : un joker n’est qu’une grande carte, et n’est jamais la clé. Avec un seul joker
    et sans paire, montrez le joker comme clé, et cachez l’une des quatre autres cartes.
idea_both_jokers = Avec les deux jokers et sans paire, l’un est la clé, l’autre est caché, et le pas est { $step }.
idea_try_joker_sum =
    Avec un seul joker et sans paire, la main a une carte de chaque famille. Additionnez leurs quatre valeurs (as 1,
    valet 11, dame 12, roi 13) et divisez par 4. Le reste désigne la famille à cacher.
idea_try_fours =
    On ne peut pas compter à partir d’un joker. Le pas indique donc autre chose : la tranche de quatre valeurs où se
    trouve la carte cachée. Le pas 1 va de l’as au 4, et ainsi de suite.

idea_try_suit_pointer =
    Ici, le spectateur choisit la carte cachée : il peut donc ne pas y avoir de paire. C’est alors la première carte
    montrée qui indique la famille. Classez les cartes : la plus petite représente la famille la plus basse, la suivante
    la famille suivante, et ainsi de suite.
idea_try_rank =
    L’ordre de trois cartes peut indiquer un nombre de 1 à 6, appelé le pas. Une valeur va jusqu’à 13 : on la décompose
    donc en 0, 6 ou 12, plus un pas.

idea_try_two_pairs =
    Deux cartes seront cachées : l’assistant a donc besoin de deux paires, chacune d’une seule famille. Il montre une
    carte de chaque paire, appelée sa clé.
idea_try_step_pointer =
    Les trois dernières cartes indiquent le pas de la plus petite des deux clés. Pour l’autre clé, une carte sert
    d’indicateur : la plus petite de ces quatre indique le pas 1 ou 4, la suivante 2 ou 5, et la suivante 3 ou 6.
idea_try_key_order =
    L’indicateur laisse le choix entre deux pas, par exemple 1 et 4. Les deux clés ouvrent la rangée, et leur ordre
    tranche : la plus grande vient en premier si son propre pas est de 4 ou plus.

idea_try_kleber_sum =
    Ce tour se passe de familles : c’est la somme des cartes qui désigne celle à cacher. Divisez la somme par le nombre
    de cartes. Le reste dit combien de cartes doivent être plus petites que la carte cachée.
idea_try_kleber_order =
    L’ordre des cartes montrées indique un nombre. Rangez tous les ordres comme dans un dictionnaire, et comptez à
    partir de 0 : l’ordre 0 est l’ordre croissant, et l’ordre 1 en échange les deux dernières cartes.
idea_try_renumbering =
    La carte cachée ne peut pas être une carte montrée. Les deux partenaires retirent donc du jeu les cartes montrées,
    et renumérotent les autres à partir de 0.
