suits_key_gives_suit = Die vormt een paar met de verborgen kaart, dus de kleur is { $suit }.
suits_why_pair = Er zijn vijf kaarten en maar vier kleuren, dus er zijn altijd twee kaarten van dezelfde kleur.
suits_why_pair_with_jokers =
    Hebben twee kaarten dezelfde kleur, speel dan de klassieke truc. Een joker heeft geen kleur.
suits_sort_title = Sorteer de andere drie
suits_mark_title = Bepaal laag, midden en hoog
suits_say_title = Geef met hun volgorde de stap aan
suits_read_title = Lees de stap af aan hun volgorde

suits_cue_find_pair = Zoek twee kaarten van dezelfde kleur.
cue_assistant = Assistent
cue_magician = Goochelaar
suits_cue_three = De andere drie zijn laag (L), midden (M) en hoog (H). Hun volgorde, vanaf links, geeft de stap aan.
cue_both = Allebei
suits_cue_hide =
    Verberg de kaart die je bereikt door vanaf de andere, de sleutel, 1 t/m 6 stappen { $direction } te tellen. Leg de
    sleutel, en geef met de andere drie die stap aan.
suits_cue_read = De sleutel geeft de kleur. Lees de stap af.
suits_run = { $ace } t/m { $king } zijn { $suit }
suits_runs = Zie het spel als vier reeksen van 13, elk van aas t/m heer: { $runs }.
suits_runs_title = Geef de kaarten kleuren

suits_step_needed = van { $key } naar { $hidden } is stap { $step }, { $letters }
suits_must_share = de sleutel { $key } en de verborgen kaart { $hidden } moeten dezelfde kleur hebben
suits_other_key = de sleutel is de { $position } kaart, { $key }, niet de { $taken_position }, { $taken_key }
suits_no_such_rank = waarde { $number } bestaat niet; heer en aas zijn buren
