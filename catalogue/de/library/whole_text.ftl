text_line = Zeile { $line }
text_codebook_line = Zeile { $line } des Codebuchs

text_no_rounds = es gibt keine Runden zum Auswerten
text_no_rounds_advice = gib eine pro Zeile an: die vier gezeigten Karten der Reihe nach, dann die versteckte
text_answer_outside_hand = die Antwort enthält eine Karte, die nicht in der Hand ist
