codebook_find_hand_title = Zoek de hand op
codebook_find_hand = Deze kaarten staan in het codeboek.
codebook_find_hand_on_line = Deze kaarten staan op regel { $line } van het codeboek.
codebook_row_is_unique = Geen andere hand heeft dezelfde rij.

codebook_find_row_title = Zoek de rij op
codebook_find_row = Deze rij staat in het codeboek, bij maar één hand.
codebook_find_row_on_line = Deze rij staat op regel { $line } van het codeboek, en bij geen andere hand.
codebook_name_title = Noem de rest van die hand
codebook_name = Verborgen: { $cards }.

codebook_lacks_row = hij staat niet in het codeboek
codebook_too_many_hands = { $trick } heeft { $hands } handen, en in een codeboek passen er hoogstens { $most }
codebook_too_many_cards = de rijen van een codeboek bevatten samen hoogstens { $most } kaarten
