practice_spectator_keeps = Lo spettatore tiene { $card }.
practice_ask_row =
    { $count ->
        [one] Mostri { $count } carta: quale?
       *[other] Quali { $count } carte mostri, nell’ordine?
    }
practice_ask_hidden =
    { $count ->
        [one] Qual è la carta nascosta?
       *[other] Quali sono le { $count } carte nascoste?
    }

practice_card_not_on_table = { $card } non è tra queste carte
practice_not_a_number = { $text } non è un numero naturale
practice_not_a_suit = { $text } non è un seme
practice_not_a_suit_help = i semi sono C (fiori), D (quadri), H (cuori) e S (picche)

practice_no_coach = questo metodo è per computer, e non ha allenamenti
practice_no_coach_help = la scala con una sola carta nascosta ne ha: prova con { $setting }
practice_subject_lacks_skill = { $subject } non ha la fase { $name }
practice_routine_lacks_skill = questa routine non ha la fase { $name }
practice_skills_help = le sue fasi sono { $names }
practice_skill_too_rare = qui questa fase non capita quasi mai

practice_routine_title = la routine { $name }
practice_import_empty = quel file non contiene una cronologia di allenamenti
