site_update_ready = Eine neue Version ist da.
site_reload = Neu laden
site_not_now = Jetzt nicht
site_own_storage = Hast du im Browser Regeln gespeichert oder geübt? Dieser App fehlen die Daten vielleicht.
site_bring_over = Übertragen

install_how =
    Wähle im Menü deines Browsers „Zum Home-Bildschirm“, „Zum Startbildschirm hinzufügen“ oder „Installieren“. Öffne die
    Seite dann einmal von dort, während du online bist. Danach läuft sie ohne Netz.
install_needs_host =
    Diese Kopie ist eine Datei und lässt sich nicht installieren. Öffne die Seite auf einer Website, um sie auf deinen
    Startbildschirm zu legen.
install_why =
    Safari löscht, was eine Website gespeichert hat, wenn du den Browser sieben Tage lang benutzt, ohne sie zu besuchen.
    Die Installation verhindert das, aber auf dem iPhone ist die installierte Seite anfangs leer, weil sie den Speicher
    von Safari nicht mitbenutzt.
install_carry = Regeln und Verlauf übertragen
install_carry_how =
    Speichere hier beide Dateien. Geh dann in der installierten Seite oder auf einem anderen Gerät zu dieser Ansicht und
    öffne die Dateien. Sie taugen auch als Sicherung. Dein Stand im Kurs wird nicht übertragen.
install_rules = Deine Regeln
install_rules_opened = Das sind jetzt deine Regeln.
install_history = Dein Trainingsverlauf
