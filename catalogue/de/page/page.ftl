page_name = Der Fünf-Karten-Trick
page_title = { $view } · Der Fünf-Karten-Trick
page_title_not_found = Nicht gefunden · Der Fünf-Karten-Trick
page_loading = Wird geladen …
page_cannot_start = Dieser Browser kann die Seite nicht ausführen: { $error }
page_cut_short = diese Kopie der Seite ist unvollständig; lade sie neu oder lade sie noch einmal herunter

language_name = Deutsch
language_switch = Sprache
language_machine_made = Diese Übersetzung ist maschinell erstellt und wurde nicht von Muttersprachlern geprüft.

view_list = Ansichten
view_start = Start
view_magician = Der Zauberer
view_learn = Lernen
view_practise = Üben
view_perform = Zaubern
view_guide = Der Auftritt
view_teach = Unterricht
view_mark = Korrigieren
view_investigate = Forschen
view_explore = Erkunden
view_rules = Regeln
view_print = Drucken
view_install = Auf dem Handy
view_unknown = dieser Link führt zu keiner Ansicht; wähle oben eine
view_failed = diese Ansicht lässt sich nicht anzeigen: { $error }

page_linked_rules = Es gelten die Regeln dieses Links.
page_keep_linked_rules = Als meine Regeln speichern
page_rules_unreadable_playing_preset =
    { $source ->
        [link] die Regeln in diesem Link sind nicht lesbar ({ $error }); es gelten die Regeln { $preset }
       *[saved] die gespeicherten Regeln sind nicht lesbar ({ $error }); es gelten die Regeln { $preset }
    }
page_rules_unreadable_playing_own =
    die Regeln in diesem Link sind nicht lesbar ({ $error }); es gelten deine eigenen Regeln

storage_refused_rules = dieser Browser speichert deine Regeln nicht; sichere unter „Regeln“ ihren Link oder ihre Datei
storage_refused_earlier_rules =
    dieser Browser behält deine früheren Regeln nicht; kehre unter „Regeln“ zu ihnen zurück und speichere ihre Datei
storage_refused_performance = dieser Browser speichert die Runde nicht, beim Neuladen ginge sie also verloren
storage_refused_practice = dieser Browser speichert deinen Verlauf nicht; exportiere ihn unter „Üben“, bevor du gehst
storage_refused_course = dieser Browser speichert deinen Stand im Kurs nicht
storage_refused_investigation =
    dieser Browser speichert die Runden nicht; exportiere sie unter „Forschen“, bevor du gehst
storage_refused_answers =
    dieser Browser speichert die Antworten der Klasse nicht, beim Neuladen gingen deine Berichtigungen also verloren
storage_refused_pairs =
    der Speicher dieses Browsers ist gesperrt oder voll; exportiere deine Zuordnungen unter „Erkunden“, um sie zu
    behalten

file_too_large = { $name } ist größer als { $mebibytes } MiB
file_unreadable = { $name } ist nicht lesbar

share_copy = Kopieren
share_copied = Kopiert
share_selected = Der Link ist markiert. Kopiere ihn über das Menü deines Browsers.
share_code = Der Link als QR-Code
share_file_link = Dieser Link öffnet sich nur dort, wo die Datei dieselbe Adresse hat, etwa auf einem Netzlaufwerk.

button_cancel = Abbrechen
button_clear_for_good = Endgültig löschen
button_enter = OK
button_undo = Rückgängig

role_assistant = Assistent
role_magician = Zauberer
role_of_page = Die Seite ist { $roles }
role_of_page_label = Die Rolle dieser Seite
role_of_person = Du bist { $roles }
role_of_person_label = Deine Rolle

routine_list = Routinen
routine_more = { $count } weitere Routinen
routine_more_list = Weitere Routinen
routine_choose = Routine wählen
routine_chosen = Routine: { $routine }
routine_numbering = Die Karten sind von { $first } bis { $last } nummeriert.
routine_unused_rules = Diese deiner Regeln gelten in dieser Routine nicht: { $rules }.

method_classic = Regeln: { $rules }
method_alone = Methode: { $method }
method_with_rules = Methode: { $method }, Regeln: { $rules }
method_custom_rules = eigene { $code }

list_with_and = { $others } und { $last }
time_in_seconds = { $seconds } s
meter_label = { $number } von { $count }
