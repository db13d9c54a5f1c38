codebook_find_hand_title = Cherchez la main
codebook_find_hand = Ces cartes figurent dans le carnet de codes.
codebook_find_hand_on_line = Ces cartes figurent à la ligne { $line } du carnet de codes.
codebook_row_is_unique = Aucune autre main n’a la même rangée.

codebook_find_row_title = Cherchez la rangée
codebook_find_row = Cette rangée figure dans le carnet de codes, pour une seule main.
codebook_find_row_on_line = Cette rangée figure à la ligne { $line } du carnet de codes, et aucune autre main ne l’a.
codebook_name_title = Annoncez le reste de cette main
codebook_name = Ce qui est caché : { $cards }.

codebook_lacks_row = elle ne figure pas dans le carnet de codes
codebook_too_many_hands = { $trick } a { $hands } mains, et un carnet de codes en contient au plus { $most }
codebook_too_many_cards = les rangées d’un carnet de codes contiennent au plus { $most } cartes en tout
