investigate_deck_size = Kaarten in het spel
investigate_deck_six = zes
investigate_deck_fifteen = vijftien
investigate_deck_classic = tweeënvijftig
investigate_bad_routine = de routine van deze link is niet te onderzoeken; kies hierboven een spel
investigate_for_class = Voor de klas
investigate_share_deck = Iedereen met deze link krijgt hetzelfde spel

secret_bad_link = deze link is beschadigd: { $error }
secret_share = Iedereen met deze link krijgt hetzelfde geheim
secret_bad_level = de niveaus zijn gentle (makkelijk), middle (middel) en hard (moeilijk)
secret_code_field = De code van je klas
secret_enter_code = Code invoeren
secret_in_play = Code { $code }. Iedereen met dit geheim ziet { $sign }.
secret_sign =
    { $animal ->
        [0] Uil { $number }
        [1] Vos { $number }
        [2] Walvis { $number }
        [3] Tijger { $number }
        [4] Kikker { $number }
        [5] Zebra { $number }
        [6] Panda { $number }
        [7] Otter { $number }
        [8] Kameel { $number }
        [9] Arend { $number }
        [10] Konijn { $number }
       *[other] Pinguïn { $number }
    }
secret_level = Niveau
secret_level_name =
    { $level ->
        [gentle] Makkelijk
        [middle] Middel
       *[hard] Moeilijk
    }
secret_level_about =
    { $level ->
        [gentle] Makkelijk heeft de klassieke regels, die het best passen bij een eerste speurtocht.
        [middle] Middel verandert een of twee dingen aan de klassieke regels.
       *[hard] Moeilijk gooit alles door elkaar, en kan meer dan één les kosten.
    }
secret_earlier = Terug naar een eerder geheim:
secret_earlier_one =
    { $rounds ->
        [one] { $sign } (code { $code }), { $rounds } ronde
       *[other] { $sign } (code { $code }), { $rounds } rondes
    }
secret_new = Nieuw geheim
secret_new_class = Nieuwe klas aanmaken

teacher_heading = Voor de docent
teacher_share = Bewaar deze link, en houd hem voor jezelf
teacher_secret_number = Of leerlingen typen deze code bij Onderzoeken: { $code }. Ze horen dan “{ $sign }” te zien.
teacher_bookmark = De pagina onthoudt je link niet, dus maak er een bladwijzer van. Elk niveau heeft een eigen code.
teacher_lesson = Het lesplan
teacher_secret_rules = De geheime regels
teacher_play_as_class = Spelen als de klas
teacher_worksheet = Een werkblad bij deze regels

hunt_ask_for_cards = Ik speel volgens geheime regels. Geef me { $count } kaarten.
hunt_cards = De rij, en dan de verborgen kaart
hunt_round_played = Ik toon er { $count }, en verberg de andere. Waarom juist zo?
hunt_another_hand = Andere hand
hunt_predict = Voorspellen
hunt_ask_for_prediction = Test je vermoeden: welke kaart is verborgen?
hunt_your_prediction = Je voorspelling
hunt_cancel_prediction = Nog niet
hunt_prediction_right = Goed voorspeld.
hunt_prediction_wrong = Niet { $card }.

hunt_rounds = Rondes
hunt_no_rounds = Hier komt elke ronde te staan.
hunt_rounds_unreadable =
    de opgeslagen rondes zijn niet te lezen, en blijven zoals ze zijn; nieuwe blijven alleen tijdens dit bezoek bewaard
hunt_column_round = Ronde
hunt_column_shown = Getoond
hunt_column_hidden = Verborgen
hunt_column_predicted = Voorspeld
hunt_cell_right = ✓ goed
hunt_cell_wrong = ✕ { $card }
hunt_hints = Hints
hunt_give_hint = Geef me een hint
hunt_export = CSV exporteren
hunt_clear_rounds = Rondes wissen
hunt_clear_rounds_question =
    { $count ->
        [one] Wil je { $count } ronde van dit onderzoek wissen? Exporteer eerst om een kopie te bewaren.
       *[other] Wil je de { $count } rondes van dit onderzoek wissen? Exporteer eerst om een kopie te bewaren.
    }
hunt_clear_hints = Hints wissen
hunt_clear_hints_question =
    { $count ->
        [one] Wil je { $count } gegeven hint wissen? De hints beginnen dan weer bij de eerste.
       *[other] Wil je de { $count } gegeven hints wissen? De hints beginnen dan weer bij de eerste.
    }

infer_heading = De regels van een partner
infer_paste = Plak de rondes van je partner, elk op een eigen regel: de vier getoonde kaarten, dan de verborgen kaart
infer_work_out = Regels afleiden
infer_skipped =
    { $count ->
        [one] Regel { $lines }, boven de eerste ronde, is overgeslagen.
       *[other] De regels { $lines }, boven de eerste ronde, zijn overgeslagen.
    }
infer_no_fit =
    Er passen geen spelregels. Als volgorde van de waarden zijn alleen aas laag, aas hoog en heer als laagste
    geprobeerd, dus misschien gebruikt je partner een andere.
infer_suspect_lines =
    { $count ->
        [one] Sommige geprobeerde spelregels zouden passen zonder regel { $lines }; controleer of die goed is
            overgenomen.
       *[other] Sommige geprobeerde spelregels zouden passen zonder de regels { $lines }; controleer of die goed zijn
            overgenomen.
    }
infer_no_suspect_lines = Geen van de geprobeerde spelregels past, ook niet als je drie van de rondes weglaat.
infer_one_fits =
    { $king_lowest ->
        [yes] Er past maar één speelwijze binnen de spelregels met de heer als laagste; met de aas laag of hoog past er
            namelijk geen.
       *[no] Er past maar één speelwijze binnen de spelregels waarin de waarden bij de aas of de twee beginnen.
    }
infer_king_lowest_fits =
    Bijna zeker. Deze spelregels passen, maar sommige met de heer als laagste ook. Probeer nu deze hand: { $hand }
infer_ties =
    { $count ->
        [one] Er passen geen spelregels, omdat je partner alleen op waarde sorteert. Alleen regel { $lines } gaat mis,
            waar twee kaarten dezelfde waarde hebben. Spreek ook daarvoor een volgorde af, bijvoorbeeld op kleur.
       *[other] Er passen geen spelregels, omdat je partner alleen op waarde sorteert. Alleen de regels { $lines } gaan
            mis, waar twee kaarten dezelfde waarde hebben. Spreek ook daarvoor een volgorde af, bijvoorbeeld op kleur.
    }
infer_other_method =
    Er passen geen spelregels, omdat dit niet de kleurmethode is. In { $rounds } van de rondes heeft geen getoonde kaart
    de kleur van de verborgen kaart. Controleer of de verborgen kaart op elke regel achteraan staat.
infer_several_fit =
    { $king_lowest ->
        [yes] Er passen nog { $ways } speelwijzen binnen de spelregels met de heer als laagste, want met de aas laag of
            hoog past er geen; dit is de eenvoudigste.
       *[no] Er passen nog { $ways } speelwijzen binnen de spelregels waarin de waarden bij de aas of de twee beginnen;
            dit is de eenvoudigste.
    }
    Nog onbeslist: { $undecided }. Probeer nu deze hand: { $hand }
infer_rule_name =
    { $key ->
        [ace] aas
        [direction] richting
        [key_position] plaats van de sleutel
        [pair_choice] keuze van het paar
        [rank_order] volgorde van de waarden
        [sort] sortering
        [suit_order] volgorde van de kleuren
        [table] tabel
       *[other] { $key }
    }
infer_adopt = Speel met deze regels
infer_adopted = Dit zijn nu jouw regels
