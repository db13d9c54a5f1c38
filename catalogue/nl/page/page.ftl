page_name = De vijfkaartentruc
page_title = { $view } · De vijfkaartentruc
page_title_not_found = Niet gevonden · De vijfkaartentruc
page_loading = Laden…
page_cannot_start = De pagina werkt niet in deze browser: { $error }
page_cut_short = deze kopie van de pagina is onvolledig; laad of download hem opnieuw

language_name = Nederlands
language_switch = Taal
language_machine_made = Deze vertaling is door een machine gemaakt, en niet door een moedertaalspreker nagekeken.

view_list = Onderdelen
view_start = Start
view_magician = De goochelaar
view_learn = Leren
view_practise = Oefenen
view_perform = Optreden
view_guide = Een show geven
view_teach = Lesgeven
view_mark = Nakijken
view_investigate = Onderzoeken
view_explore = Verkennen
view_rules = Regels
view_print = Printen
view_install = Op je telefoon
view_unknown = deze link leidt niet naar een onderdeel; kies er hierboven een
view_failed = dit onderdeel kan niet worden getoond: { $error }

page_linked_rules = Je speelt met de regels van deze link.
page_keep_linked_rules = Opslaan als mijn regels
page_rules_unreadable_playing_preset =
    { $source ->
        [link] de regels in deze link zijn niet te lezen ({ $error }); je speelt met de regels van { $preset }
       *[saved] de opgeslagen regels zijn niet te lezen ({ $error }); je speelt met de regels van { $preset }
    }
page_rules_unreadable_playing_own =
    de regels in deze link zijn niet te lezen ({ $error }); je speelt met je eigen regels

storage_refused_rules = deze browser slaat je regels niet op; bewaar de link of het bestand, via Regels
storage_refused_earlier_rules =
    deze browser bewaart je eerdere regels niet; zet ze terug bij Regels, en sla het bestand op
storage_refused_performance = deze browser slaat de ronde niet op, dus na herladen ben je die kwijt
storage_refused_practice = deze browser slaat je geschiedenis niet op; exporteer die bij Oefenen voordat je weggaat
storage_refused_course = deze browser slaat je plek in de cursus niet op
storage_refused_investigation = deze browser slaat de rondes niet op; exporteer ze bij Onderzoeken voordat je weggaat
storage_refused_answers =
    deze browser slaat de antwoorden van de klas niet op, dus na herladen ben je je verbeteringen kwijt
storage_refused_pairs =
    de opslag van deze browser is geblokkeerd of vol; exporteer je koppels bij Verkennen om ze te bewaren

file_too_large = { $name } is groter dan { $mebibytes } MiB
file_unreadable = { $name } is niet te lezen

share_copy = Kopiëren
share_copied = Gekopieerd
share_selected = De link is geselecteerd. Kopieer hem via het menu van je browser.
share_code = De link als QR-code
share_file_link = Deze link werkt alleen waar het bestand hetzelfde adres heeft, zoals op een netwerkschijf.

button_cancel = Annuleren
button_clear_for_good = Definitief wissen
button_enter = OK
button_undo = Ongedaan maken

role_assistant = Assistent
role_magician = Goochelaar
role_of_page = Deze pagina is de { $roles }
role_of_page_label = De rol van deze pagina
role_of_person = Jij bent de { $roles }
role_of_person_label = Jouw rol

routine_list = Routines
routine_more = Nog { $count } routines
routine_more_list = Meer routines
routine_choose = Kies een routine
routine_chosen = Routine: { $routine }
routine_numbering = De kaarten zijn genummerd van { $first } t/m { $last }.
routine_unused_rules = Van jouw regels gebruikt deze routine de volgende niet: { $rules }.

method_classic = Regels: { $rules }
method_alone = Methode: { $method }
method_with_rules = Methode: { $method }, met regels { $rules }
method_custom_rules = aangepast { $code }

list_with_and = { $others } en { $last }
time_in_seconds = { $seconds } s
meter_label = { $number } van { $count }
