codebook_find_hand_title = Cerca la mano
codebook_find_hand = Il cifrario contiene queste carte.
codebook_find_hand_on_line = La riga { $line } del cifrario contiene queste carte.
codebook_row_is_unique = Nessun’altra mano ha la stessa fila.
codebook_find_row_title = Cerca la fila
codebook_find_row = Il cifrario dà questa fila a una sola mano.
codebook_find_row_on_line = La riga { $line } del cifrario contiene questa fila, che nessun’altra mano ha.
codebook_name_title = Nomina il resto di quella mano
codebook_name = Parte nascosta: { $cards }.

codebook_lacks_row = il cifrario non la contiene
codebook_too_many_hands = { $trick } ha { $hands } mani, e un cifrario ne contiene al massimo { $most }
codebook_too_many_cards = le file di un cifrario contengono in tutto al massimo { $most } carte
