page_name = Il trucco delle 5 carte
page_title = { $view } · Il trucco delle 5 carte
page_title_not_found = Non trovato · Il trucco delle 5 carte
page_loading = Caricamento…
page_cannot_start = Questo browser non può eseguire la pagina: { $error }
page_cut_short = questa copia della pagina è incompleta; ricaricala o scaricala di nuovo

language_name = Italiano
language_switch = Lingua
language_machine_made = Questa traduzione è stata fatta da una macchina, e nessun madrelingua l’ha controllata.

view_list = Sezioni
view_start = Inizio
view_magician = Il mago
view_learn = Impara
view_practise = Allenati
view_perform = Esibisciti
view_guide = Andare in scena
view_teach = Insegna
view_mark = Correggi
view_investigate = Indaga
view_explore = Esplora
view_rules = Regole
view_print = Stampa
view_install = Sul telefono
view_unknown = questo link non porta a nessuna sezione; scegline una qui sopra
view_failed = questa sezione non si può mostrare: { $error }

page_linked_rules = Giochi con le regole di questo link.
page_keep_linked_rules = Salva come mie regole
page_rules_unreadable_playing_preset =
    { $source ->
        [link] le regole di questo link non si possono leggere ({ $error }); si gioca con le regole { $preset }
       *[saved] le regole salvate non si possono leggere ({ $error }); si gioca con le regole { $preset }
    }
page_rules_unreadable_playing_own = le regole di questo link non si possono leggere ({ $error }); si gioca con le tue

storage_refused_rules = questo browser non salva le tue regole; conservane il link o il file, da Regole
storage_refused_earlier_rules =
    questo browser non conserva le tue regole precedenti; riprendile in Regole, e salvane il file
storage_refused_performance = questo browser non salva il turno, quindi ricaricando andrebbe perso
storage_refused_practice = questo browser non salva la tua cronologia; esportala da Allenati prima di uscire
storage_refused_course = questo browser non salva i tuoi progressi nel corso
storage_refused_investigation = questo browser non salva i turni; esportali da Indaga prima di uscire
storage_refused_answers =
    questo browser non salva le risposte della classe, quindi ricaricando perderesti le tue modifiche
storage_refused_pairs =
    la memoria di questo browser è bloccata o piena; esporta i tuoi abbinamenti da Esplora per conservarli

file_too_large = { $name } supera { $mebibytes } MiB
file_unreadable = { $name } non si può leggere

share_copy = Copia
share_copied = Copiato
share_selected = Il link è selezionato. Copialo dal menu del browser.
share_code = Il link come codice QR
share_file_link = Questo link si apre solo dove il file ha lo stesso indirizzo, come in una cartella condivisa.

button_cancel = Lascia stare
button_clear_for_good = Cancella per sempre
button_enter = Invia
button_undo = Annulla

role_assistant = Assistente
role_magician = Mago
role_of_page = La pagina fa da { $roles }
role_of_page_label = Il ruolo di questa pagina
role_of_person = Tu fai da { $roles }
role_of_person_label = Il tuo ruolo

routine_list = Routine
routine_more = Altre { $count } routine
routine_more_list = Altre routine
routine_choose = Scegli una routine
routine_chosen = Routine: { $routine }
routine_numbering = Le carte sono numerate da { $first } a { $last }.
routine_unused_rules = Questa routine non usa queste tue regole: { $rules }.

method_classic = Regole: { $rules }
method_alone = Metodo: { $method }
method_with_rules = Metodo: { $method }, con regole { $rules }
method_custom_rules = proprie { $code }

list_with_and = { $others } e { $last }
time_in_seconds = { $seconds } s
meter_label = { $number } di { $count }
