text_line = ligne { $line }
text_codebook_line = ligne { $line } du carnet de codes

text_no_rounds = il n’y a aucune manche à analyser
text_no_rounds_advice = donnez-en une par ligne : les quatre cartes montrées dans l’ordre, puis la carte cachée
text_answer_outside_hand = la réponse contient une carte qui n’est pas dans la main
