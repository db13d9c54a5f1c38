ladder_numbering_title = Numérotez les cartes
ladder_numbering = Numérotez le jeu à partir de 0, par ordre croissant : { $numbers }.
ladder_numbering_item = { $card } vaut { $number }

ladder_order_assistant_title = Indiquez le nombre par l’ordre
ladder_order_assistant =
    Numérotez les ordres à partir de 0, comme dans un dictionnaire. { $number } = { $sum } : faites donc suivre chaque
    carte d’autant de cartes plus petites. Montrez { $row }.
ladder_order_magician_title = Lisez l’ordre comme un nombre
ladder_order_magician =
    Numérotez les ordres à partir de 0, comme dans un dictionnaire. Pour chaque carte, comptez les cartes plus petites
    qui la suivent : { $sum } = { $number }.
ladder_heading_card = carte
ladder_heading_lower = plus petites après elle
ladder_heading_worth = poids de chacune

ladder_jump_title = Le saut
ladder_jump_rule =
    La main dépasse la moitié du jeu. En parcourant le jeu par ordre croissant, une carte hors de la main ouvre une
    parenthèse et une carte de la main en ferme une ; appariez-les comme des parenthèses.
ladder_jump_assistant = Retirez de la main ses plus grandes cartes non appariées : { $cards }.
ladder_jump_magician = Ajoutez les plus petites cartes non appariées, hors de celles déjà trouvées : { $cards }.

ladder_name_title = Annoncez les cartes
ladder_name = Ce qui est caché : { $cards }.

ladder_down_title = Descendez l’échelle
ladder_down =
    Retirez une carte à la fois. Avec c cartes en main, de somme s, et le jeton u parmi t : z = ceil((s - c + 1) t / c)
    + u. Retirez la carte de rang p = s - floor(z c / t), ce qui laisse la somme s'. Le jeton suivant est u' = z -
    ceil(s' t / c).
ladder_up_title = Remontez l’échelle
ladder_up =
    Avec c - 1 cartes de somme s', et le jeton u' : z = u' + ceil(s' t / c). En comptant à partir de 0 les cartes hors
    de la main, ajoutez celle de numéro floor(z c / t) - s', ce qui donne la somme s. Le jeton précédent était u = z -
    ceil((s - c + 1) t / c).
ladder_last_token = Le numéro de la rangée est le jeton u' = { $number }.
ladder_piles =
    Le plan coupe le jeu en paquets de { $sizes } cartes, chacun numéroté à partir de 0. Sa table donne à chaque paquet
    un bloc de jetons, et t, u et u' se comptent à l’intérieur d’un bloc. Le bloc de la rangée commence à { $start },
    donc le numéro de la rangée est { $start } + { $token } = { $number }.
ladder_heading_drop = retirer
ladder_heading_add = ajouter
ladder_heading_pile = paquet

ladder_fine_marks =
    L’échelon où c = { $count } est plus fin. Son t vaut exactement T(s) = ceil((s + { $outside }) / { $hand }) - ceil(s
    / { $hand }), et la case y commence au repère B(y) = ceil({ $outside } y / { $count }) - (T(-1) + ... + T(y - 2)).
ladder_fine_assistant =
    À cet échelon, z = B(s - c + 1) + u, p = s - y et u' = z - B(s'), où y est la dernière case dont le repère est au
    plus z.
ladder_fine_magician =
    À cet échelon, z = u' + B(s'), la carte à ajouter est celle de numéro y - s', et u = z - B(s - c + 1), où y est la
    dernière case dont le repère est au plus z.

matching_look_up_title = Consultez la table
matching_look_up =
    Le couplage donne à chaque main les cartes à montrer, et numérote à partir de 0 les mains qui montrent les mêmes.
    Parmi celles qui montrent ces cartes, le numéro { $number } est celle qui contient { $cards }.

ladder_out_of_reach = l’échelle n’atteint pas le tour { $trick }
ladder_fine_out_of_reach = l’échelle fine n’atteint pas le tour { $trick }

matching_too_many_hands = { $trick } a { $hands } mains, et un couplage en accepte au plus { $most }
matching_not_needed = ce tour se joue sans { $setting }
matching_search_for_piles = cherchez un plan par paquets avec `cheney plan { $flags }`

plan_not_built_in = le tour { $trick } n’a pas de plan intégré
plan_file_not_a_plan = ce n’est pas un fichier de plan
plan_file_not_a_plan_advice = `cheney plan -o FILE` en écrit un
plan_file_damaged = le plan est endommagé
plan_file_damaged_advice = recopiez le fichier, en mode binaire
plan_file_unknown_version = cette version de cheney ne connaît pas la version du format de ce plan
plan_file_unknown_version_advice = mettez cheney à jour
plan_file_invalid = le plan échoue au contrôle de validité
plan_file_invalid_advice = créez-en un nouveau avec `cheney plan`
plan_search_shows_too_many = un plan par paquets montre au plus { $most } cartes
plan_search_overflow = un plan par paquets pour ce tour dépasserait 128 bits
plan_search_overflow_advice = montrez moins de cartes, ou prenez un jeu plus petit
plan_search_bad_piles = les paquets doivent contenir chacun au moins une carte, et { $deck } en tout
plan_search_too_many_shapes = ces paquets donnent trop de répartitions
plan_search_too_many_shapes_advice = prenez moins de paquets
