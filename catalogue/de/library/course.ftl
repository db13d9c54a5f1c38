course_magician_title = Sei der Zauberer
course_magician = Ganze Runden: Nenne, was versteckt ist
course_assistant_title = Sei der Assistent
course_assistant = Ganze Runden: Wähle, was du versteckst, und lege den Rest aus
course_first_round =
    { $role ->
        [assistant] Jetzt kommt alles zusammen. Wähle, was du versteckst, und lege die anderen Karten in der
            Reihenfolge, die es verrät.
       *[magician] Jetzt kommt alles zusammen. Ein Assistent hat diese Karten gelegt. Finde heraus, was sie verraten.
    } Wenn du nicht weiterkommst, zeigt dir jeder Tipp ein weiteres Stück.

experiment_pick_first = Wähle eine Karte.
experiment_no_pair_yet = Bisher kein Paar. Noch { $left }.
experiment_pair = { $first } und { $second } bilden ein Paar. Tippe eine Karte an, um sie zurückzulegen.

experiment_apart = Ihr Abstand ist in der einen Richtung { $short }, in der anderen { $long }.
experiment_farthest = Ihr Abstand ist in der einen Richtung { $short }, in der anderen { $long }. Schaffst du mehr?

experiment_lay_first = Tippe die Karten in beliebiger Reihenfolge an.
experiment_new_order = Das macht { $count }. Gibt es noch eine?
experiment_same_order = Die hast du schon.
experiment_all_orders = Das macht { $count }, und mehr gibt es nicht.
