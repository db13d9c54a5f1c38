site_update_ready = Er staat een nieuwe versie klaar.
site_reload = Herladen
site_not_now = Niet nu
site_own_storage = Heb je in je browser regels opgeslagen of geoefend? Deze app heeft die gegevens misschien niet.
site_bring_over = Overzetten

install_how =
    Kies “Zet op beginscherm”, “Toevoegen aan startscherm” of “Installeren” in het menu van je browser. Open de pagina
    daarna één keer vanaf het beginscherm terwijl je online bent. Vanaf dan werkt hij zonder netwerk.
install_needs_host =
    Deze kopie is een bestand, en dat kun je niet installeren. Open de pagina vanaf een website om hem op je beginscherm
    te zetten.
install_why =
    Safari wist wat een site heeft opgeslagen als je de browser zeven dagen gebruikt zonder die site te bezoeken. Door
    de pagina te installeren voorkom je dat, maar op een iPhone begint hij dan leeg, omdat hij de opslag van Safari niet
    deelt.
install_carry = Je regels en geschiedenis overzetten
install_carry_how =
    Sla hier beide bestanden op. Ga dan naar dit onderdeel in de geïnstalleerde pagina, of op een ander apparaat, en
    open ze daar. Zo heb je meteen een back-up. Je plek in de cursus gaat niet mee.
install_rules = Je regels
install_rules_opened = Dit zijn nu jouw regels.
install_history = Je oefengeschiedenis
