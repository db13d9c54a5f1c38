text_line = línea { $line }
text_codebook_line = línea { $line } del libro de códigos

text_no_rounds = no hay rondas de las que partir
text_no_rounds_advice = pon una por línea: las cuatro cartas mostradas, en orden, y luego la oculta
text_answer_outside_hand = la respuesta tiene una carta que no está en la mano
