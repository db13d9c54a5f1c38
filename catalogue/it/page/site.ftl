site_update_ready = È pronta una nuova versione.
site_reload = Ricarica
site_not_now = Non ora
site_own_storage = Hai salvato regole o allenamenti nel browser? Questa app potrebbe non averli.
site_bring_over = Trasferiscili

install_how =
    Scegli Aggiungi alla schermata Home o Installa nel menu del browser. Poi apri la pagina una volta dalla schermata
    Home mentre sei online. Da quel momento funziona anche senza rete.
install_needs_host =
    Questa copia è un file, e non si può installare. Apri la pagina da un sito web per metterla sulla schermata Home.
install_why =
    Safari cancella ciò che un sito ha salvato se usi il browser per sette giorni senza visitare quel sito. Installando
    la pagina lo eviti, ma su iPhone parte vuota, perché non condivide la memoria di Safari.
install_carry = Trasferisci regole e cronologia
install_carry_how =
    Salva qui i due file. Poi vieni in questa sezione nella pagina installata, o su un altro dispositivo, e aprili.
    Servono anche da copia di sicurezza. I progressi nel corso non vengono trasferiti.
install_rules = Le tue regole
install_rules_opened = Ora queste sono le tue regole.
install_history = La cronologia dei tuoi allenamenti
