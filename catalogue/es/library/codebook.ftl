codebook_find_hand_title = Busca la mano
codebook_find_hand = El libro de códigos tiene estas cartas.
codebook_find_hand_on_line = La línea { $line } del libro de códigos tiene estas cartas.
codebook_row_is_unique = Ninguna otra mano tiene su fila.

codebook_find_row_title = Busca la fila
codebook_find_row = El libro de códigos tiene esta fila, y para una sola mano.
codebook_find_row_on_line = La línea { $line } del libro de códigos tiene esta fila, y ninguna otra mano la usa.
codebook_name_title = Nombra el resto de esa mano
codebook_name = Lo oculto: { $cards }.

codebook_lacks_row = no está en el libro de códigos
codebook_too_many_hands = { $trick } tiene { $hands } manos, y en un libro de códigos caben como máximo { $most }
codebook_too_many_cards = en las filas de un libro de códigos caben como máximo { $most } cartas en total
