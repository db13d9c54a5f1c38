text_line = riga { $line }
text_codebook_line = riga { $line } del cifrario

text_no_rounds = non ci sono turni da cui partire
text_no_rounds_advice = scrivine uno per riga: le quattro carte mostrate in ordine, poi quella nascosta
text_answer_outside_hand = la risposta ha una carta che non è nella mano
