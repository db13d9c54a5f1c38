text_line = regel { $line }
text_codebook_line = regel { $line } van het codeboek

text_no_rounds = er zijn geen rondes om van uit te gaan
text_no_rounds_advice = geef er één per regel: de vier getoonde kaarten op volgorde, en dan de verborgen kaart
text_answer_outside_hand = het antwoord bevat een kaart die niet in de hand zit
