practice_spectator_keeps = De toeschouwer houdt { $card }.
practice_ask_row =
    { $count ->
        [one] Je toont { $count } kaart. Welke?
       *[other] Welke { $count } kaarten toon je, op volgorde?
    }
practice_ask_hidden =
    { $count ->
        [one] Welke kaart is verborgen?
       *[other] Welke { $count } kaarten zijn verborgen?
    }

practice_card_not_on_table = { $card } is niet een van deze kaarten
practice_not_a_number = { $text } is geen geheel getal
practice_not_a_suit = { $text } is geen kleur
practice_not_a_suit_help = de kleuren zijn C (klaveren), D (ruiten), H (harten) en S (schoppen)

practice_no_coach = deze methode is voor computers, en is niet te oefenen
practice_no_coach_help = de ladder met één verborgen kaart wel: probeer { $setting }
practice_subject_lacks_skill = { $subject } heeft geen stap { $name }
practice_routine_lacks_skill = deze routine heeft geen stap { $name }
practice_skills_help = de stappen zijn { $names }
practice_skill_too_rare = deze stap komt hier bijna nooit voor

practice_routine_title = de routine { $name }
practice_import_empty = in dat bestand staat geen oefengeschiedenis
