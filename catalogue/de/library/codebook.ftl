codebook_find_hand_title = Schlage die Hand nach
codebook_find_hand = Diese Karten stehen im Codebuch.
codebook_find_hand_on_line = Diese Karten stehen in Zeile { $line } des Codebuchs.
codebook_row_is_unique = Keine andere Hand hat dieselbe Reihe.

codebook_find_row_title = Schlage die Reihe nach
codebook_find_row = Diese Reihe steht im Codebuch, und zwar nur bei einer Hand.
codebook_find_row_on_line = Diese Reihe steht in Zeile { $line } des Codebuchs, und keine andere Hand hat sie.
codebook_name_title = Nenne den Rest dieser Hand
codebook_name = Versteckt: { $cards }.

codebook_lacks_row = sie steht nicht im Codebuch
codebook_too_many_hands = { $trick } hat { $hands } Hände, und ein Codebuch fasst höchstens { $most }
codebook_too_many_cards = die Reihen eines Codebuchs fassen zusammen höchstens { $most } Karten
