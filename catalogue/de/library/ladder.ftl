ladder_numbering_title = Nummeriere die Karten
ladder_numbering = Nummeriere das Deck ab 0, die niedrigste Karte zuerst: { $numbers }.
ladder_numbering_item = { $card } ist { $number }

ladder_order_assistant_title = Gib die Zahl mit der Reihenfolge an
ladder_order_assistant =
    Nummeriere die Reihenfolgen ab 0, wie in einem Wörterbuch. { $number } = { $sum }; lege also jede Karte so, dass ihr
    so viele niedrigere folgen. Zeige { $row }.
ladder_order_magician_title = Lies die Reihenfolge als Zahl
ladder_order_magician =
    Nummeriere die Reihenfolgen ab 0, wie in einem Wörterbuch. Zähle für jede Karte die niedrigeren, die ihr folgen:
    { $sum } = { $number }.
ladder_heading_card = Karte
ladder_heading_lower = niedrigere danach
ladder_heading_worth = Stellenwert

ladder_jump_title = Springe
ladder_jump_rule =
    Die Hand umfasst mehr als das halbe Deck. Geh das Deck aufwärts durch: Eine Karte außerhalb der Hand öffnet eine
    Klammer, eine Karte der Hand schließt eine. Bilde Paare wie bei Klammern.
ladder_jump_assistant = Lege die höchsten ungepaarten Karten der Hand ab: { $cards }.
ladder_jump_magician = Nimm die niedrigsten ungepaarten Karten außerhalb der gefundenen dazu: { $cards }.

ladder_name_title = Nenne die Karten
ladder_name = Versteckt: { $cards }.

ladder_down_title = Steige die Leiter hinab
ladder_down =
    Lege eine Karte nach der anderen ab. Mit c Karten auf der Hand, ihrer Summe s und der Merkzahl u von t möglichen
    gilt: z = ceil((s - c + 1) t / c) + u. Lege die Karte auf Platz p = s - floor(z c / t) ab; es bleibt die Summe s'.
    Die nächste Merkzahl ist u' = z - ceil(s' t / c).
ladder_up_title = Steige die Leiter hinauf
ladder_up =
    Mit c - 1 Karten der Summe s' und der Merkzahl u' gilt: z = u' + ceil(s' t / c). Zähle die Karten außerhalb der Hand
    ab 0 und nimm Nummer floor(z c / t) - s' dazu; das ergibt die Summe s. Die Merkzahl davor war u = z - ceil((s - c +
    1) t / c).
ladder_last_token = Die Zahl der Reihe ist die Merkzahl u' = { $number }.
ladder_piles =
    Der Plan teilt das Deck in Stapel von { $sizes } Karten, jeder ab 0 nummeriert. Seine Tabelle gibt jedem Stapel
    einen Block der Merkzahlen, und t, u und u' zählen innerhalb eines Blocks. Der Block für die Reihe beginnt bei
    { $start }, also ist die Zahl der Reihe { $start } + { $token } = { $number }.
ladder_heading_drop = ablegen
ladder_heading_add = dazu
ladder_heading_pile = Stapel

ladder_fine_marks =
    Die Sprosse mit c = { $count } ist feiner. Ihr t ist genau T(s) = ceil((s + { $outside }) / { $hand }) - ceil(s /
    { $hand }), und Zelle y beginnt bei der Marke B(y) = ceil({ $outside } y / { $count }) - (T(-1) + ... + T(y - 2)).
ladder_fine_assistant =
    Dort gilt z = B(s - c + 1) + u, p = s - y und u' = z - B(s'), wobei y die letzte Zelle ist, deren Marke höchstens z
    ist.
ladder_fine_magician =
    Dort gilt z = u' + B(s'), dazu kommt die Karte Nummer y - s', und u = z - B(s - c + 1), wobei y die letzte Zelle
    ist, deren Marke höchstens z ist.

matching_look_up_title = Schlage nach
matching_look_up =
    Das Matching legt für jede Hand fest, welche Karten sie zeigt, und nummeriert die Hände, die dieselben zeigen, ab 0.
    Unter denen, die diese zeigen, ist Nummer { $number } die mit { $cards }.

ladder_out_of_reach = die Leiter reicht nicht bis zum Trick { $trick }
ladder_fine_out_of_reach = die feine Leiter reicht nicht bis zum Trick { $trick }

matching_too_many_hands = { $trick } hat { $hands } Hände, und ein Matching schafft höchstens { $most }
matching_not_needed = der Trick geht auch ohne { $setting }
matching_search_for_piles = suche mit `cheney plan { $flags }` nach einem Plan mit Stapeln

plan_not_built_in = für den Trick { $trick } ist kein Plan eingebaut
plan_file_not_a_plan = das ist keine Plandatei
plan_file_not_a_plan_advice = `cheney plan -o FILE` schreibt eine
plan_file_damaged = der Plan ist beschädigt
plan_file_damaged_advice = kopiere die Datei noch einmal, als Binärdaten
plan_file_unknown_version = diese Programmversion kennt die Formatversion des Plans nicht
plan_file_unknown_version_advice = aktualisiere cheney
plan_file_invalid = der Plan besteht die Gültigkeitsprüfung nicht
plan_file_invalid_advice = erstelle mit `cheney plan` einen neuen
plan_search_shows_too_many = ein Plan mit Stapeln zeigt höchstens { $most } Karten
plan_search_overflow = ein Plan mit Stapeln bräuchte für diesen Trick mehr als 128 Bit
plan_search_overflow_advice = zeige weniger Karten oder nimm ein kleineres Deck
plan_search_bad_piles = jeder Stapel braucht mindestens eine Karte, und zusammen müssen es { $deck } sein
plan_search_too_many_shapes = auf diese Stapel lassen sich Karten auf zu viele Arten verteilen
plan_search_too_many_shapes_advice = nimm weniger Stapel
