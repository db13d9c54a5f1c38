print_sheet = Foglio
print_cue_card = Promemoria
print_worksheet = Scheda
print_answer_key = Soluzioni
print_deck = Mazzo
print_hunt_record = Diario della caccia
print_why = I perché
print_why_key = Risposte modello
print_lesson = Lezione
print_sheet_number = Numero della scheda
print_sheet_count = Quante
print_sheet_count_about = Ogni scheda ha il suo numero e i suoi esercizi, e le soluzioni di tutte sono stampate insieme.
print_bad_count = stampa da 1 a { $most } schede alla volta
print_has_repeats = Con questo numero, alcuni esercizi si ripetono o si svelano a vicenda.
print_use_better_number = Usa { $number }
print_to_marking = Correggi le risposte
print_deck_too_large = questo mazzo ha troppe carte per stamparlo
print_cut_and_fold =
    { $panels ->
        [1] Ritaglia un promemoria a testa.
       *[other] Ritaglia una striscia a testa e piegala a fisarmonica lungo le linee tratteggiate.
    }
print_button = Stampa
print_no_cue_card = questa routine è per computer, e non ha un promemoria
print_cue_card_of_role =
    { $role ->
        [assistant] Promemoria: assistente
       *[magician] Promemoria: mago
    }

worksheet_routine = La routine { $routine }
worksheet_title = { $trick }: scheda { $number }
worksheet_key_title =
    { $count ->
        [1] { $trick }: soluzioni, scheda { $first }
       *[other] { $trick }: soluzioni, schede { $first }–{ $last }
    }
worksheet_sheet = Scheda { $number }
worksheet_name = Nome
worksheet_numbers_are_rounds = Il numero d’esercizio è il turno.
worksheet_be_magician =
    { $hidden ->
        [one] Fai il mago: qual è la carta nascosta?
       *[other] Fai il mago: quali carte sono nascoste?
    }
worksheet_be_assistant =
    { $has_orientations ->
        [yes] Fai l’assistente: quali { $show } carte mostri, in che ordine, e come le metti?
       *[no] Fai l’assistente: quali { $show } carte mostri, in ordine?
    }
worksheet_spectator_chooses = L’ultima è dello spettatore.

worksheet_rules = { $name }.
worksheet_how_to_mark =
    { $hidden ->
        [one] Ogni fila elencata è giusta; la carta nascosta è tra parentesi.
       *[other] Ogni fila elencata è giusta; le carte nascoste sono tra parentesi.
    }
worksheet_solution = { $row } ({ $hidden })

record_title = Caccia alla regola
record_instructions =
    Annotate ogni turno, con le carte mostrate così come sono disposte. Quando avete un’idea, scrivete la previsione
    prima di guardare la nascosta.
record_shown = Fila, da sinistra
record_notes = Cosa cambiamo
record_noticed = Cosa vale in ogni turno?
record_guess = Quali sono le regole, secondo voi?
record_test = Quale mano potrebbe smentirvi? Che cosa è successo provandola?

why_title =
    { $is_key ->
        [yes] { $lesson }: soluzioni
       *[no] { $lesson }: perché?
    }
why_instructions = Spiega ogni risposta in modo da convincere chi era assente. Un disegno può aiutare.
why_how_to_mark = Cerca un motivo che valga per tutti i casi. Gli esempi da soli non bastano.
