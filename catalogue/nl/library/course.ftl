course_magician_title = Speel de goochelaar
course_magician = Hele rondes: noem wat er verborgen is
course_assistant_title = Speel de assistent
course_assistant = Hele rondes: kies wat je verbergt, en leg de rest neer
course_first_round =
    { $role ->
        [assistant] Nu alles bij elkaar. Kies wat je verbergt, en leg de andere kaarten in de volgorde die dat aangeeft.
       *[magician] Nu alles bij elkaar. Een assistent heeft deze kaarten gelegd. Zoek uit wat ze aangeven.
    } Loop je vast, dan helpt elke hint je een stukje verder.

experiment_pick_first = Kies een kaart.
experiment_no_pair_yet = Nog geen paar. Nog { $left } te gaan.
experiment_pair = { $first } en { $second } vormen een paar. Tik op een kaart om die terug te leggen.

experiment_apart = De afstand is { $short } in de ene richting, en { $long } in de andere.
experiment_farthest = De afstand is { $short } in de ene richting, en { $long } in de andere. Kan het beter?

experiment_lay_first = Tik de kaarten aan, in welke volgorde je wilt.
experiment_new_order = Nu heb je er { $count }. Is er nog een?
experiment_same_order = Die heb je al.
experiment_all_orders = Nu heb je er { $count }, en meer zijn er niet.
