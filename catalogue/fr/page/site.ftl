site_update_ready = Une nouvelle version est prête.
site_reload = Recharger
site_not_now = Plus tard
site_own_storage =
    Vous avez des règles ou un historique dans votre navigateur ? Cette application ne les a peut-être pas.
site_bring_over = Les transférer

install_how =
    Choisissez « Sur l’écran d’accueil », « Ajouter à l’écran d’accueil » ou « Installer » dans le menu de votre
    navigateur. Puis ouvrez la page une fois depuis l’écran d’accueil, en étant en ligne. Elle fonctionne ensuite sans
    réseau.
install_needs_host =
    Cette copie est un fichier, qui ne peut pas être installé. Ouvrez la page depuis un site web pour l’ajouter à votre
    écran d’accueil.
install_why =
    Safari efface ce qu’un site a enregistré si vous utilisez le navigateur pendant sept jours sans visiter ce site.
    Installer la page évite cela, mais sur un iPhone elle démarre à vide, car elle ne partage pas le stockage de Safari.
install_carry = Transférer vos règles et votre historique
install_carry_how =
    Enregistrez les deux fichiers ici. Puis venez dans cette rubrique depuis la page installée, ou sur un autre
    appareil, et ouvrez-les. Ils servent aussi de sauvegarde. Votre progression dans le cours n’est pas transférée.
install_rules = Vos règles
install_rules_opened = Ce sont désormais vos règles.
install_history = Votre historique d’entraînement
