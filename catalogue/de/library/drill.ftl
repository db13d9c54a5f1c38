drill_your_role =
    { $role ->
        [assistant] Du bist der Assistent.
       *[magician] Du bist der Zauberer.
    }
drill_offer_help = Gib `help` ein, für Tipps und mehr.
drill_today_title =
    { $role ->
        [assistant] Dein Tagestraining als Assistent
       *[magician] Dein Tagestraining als Zauberer
    }
drill_part =
    { $count ->
        [one] { $title } ({ $count } Frage)
       *[other] { $title } ({ $count } Fragen)
    }

drill_help_start = Gib deine Antwort ein oder eines dieser Wörter:
drill_help_hint = das nächste Stück des Lösungswegs
drill_help_cue = der Spickzettel
drill_help_explain = der Lösungsweg der letzten Frage
drill_help_skip = diese Frage auslassen; im Test ist das ein Fehler
drill_help_quit = hier aufhören; deine bisherigen Antworten bleiben erhalten
drill_help_end = Eine Antwort nach hint, cue oder explain gilt als Antwort mit Hilfe.
drill_no_more_hints = Mehr Tipps gibt es nicht. Mit `cue` bekommst du den Spickzettel.
drill_nothing_to_explain = Noch ist keine Frage abgeschlossen.

drill_number = { $number } von { $count }
drill_number_in_round = { $number } von { $count }, Runde { $round }
drill_how_to_mark =
    { $marks ->
        [down] Hänge :down an eine Karte an, die verdeckt liegt.
        [turned] Hänge :turned an eine Karte an, die quer liegt.
       *[both] Hänge :down (verdeckt), :turned (quer) oder beides an, um zu sagen, wie eine Karte liegt.
    }

drill_right = Richtig
drill_wrong = Falsch
drill_time = { $seconds },{ $tenths } s
drill_after_right = { $verdict }, in { $time }.
drill_after_helped = { $verdict }, mit Hilfe, in { $time }.
drill_after_wrong = { $verdict }, in { $time }. Eine richtige Antwort ist { $solution }.
drill_after_skip = Eine Antwort ist { $solution }.

drill_score = { $right } von { $count } richtig, im Median in { $time }.
drill_weakest = Um deinen schwächsten Teilschritt zu üben, ergänze --step { $skill }.
