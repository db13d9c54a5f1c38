guide_introduction =
    La méthode trouve la carte, mais c’est la présentation qui captive. Ces scénarios sont écrits pour le tour
    classique. Dites les répliques avec vos propres mots, et ne prononcez jamais « ordre » ni « code ».

guide_pair = Avec un partenaire
guide_pair_introduction = C’est l’assistant qui parle, pour laisser au magicien le temps de réfléchir.
guide_pair_leave =
    Le magicien sort de la pièce, sous la garde d’une personne du public. L’assistant dit : « Mon ami sait quelle carte
    manque dans une main, rien qu’en voyant les autres. »
guide_pair_pick =
    Tendez le jeu à un spectateur. « Mélangez autant que vous voulez, et donnez-moi cinq cartes, n’importe lesquelles.
    Ne me facilitez pas la tâche. »
guide_pair_hide =
    Calculez la rangée tout en parlant. « Certaines cartes parlent plus fort que d’autres. Celle-ci hurle. » Montrez la
    carte cachée à tout le monde, et demandez au spectateur de la mettre dans sa poche.
guide_pair_lay =
    Posez les quatre autres face en l’air, une à une, comme si de rien n’était. Puis écartez-vous nettement, en silence.
guide_pair_name =
    Le magicien entre, et trouve la carte en entier avant de parler. Révélez-la peu à peu : « Elle est noire. Un trèfle.
    Une petite carte… le deux de trèfle. » Le spectateur la sort de sa poche.

guide_alone = En solo, avec le téléphone pour magicien
guide_alone_introduction =
    Vous êtes l’assistant. Au préalable, ouvrez Jouer, donnez à la page le rôle du magicien, et touchez Scène. Activez
    « À voix haute ».
guide_alone_phone =
    Confiez le téléphone à quelqu’un à l’autre bout de la pièce. « Voici mon partenaire. Tenez-le de façon qu’il ne nous
    voie pas. »
guide_alone_pick = Demandez à un autre spectateur de mélanger, et de vous donner cinq cartes quelconques.
guide_alone_hide =
    Calculez la rangée, montrez la carte cachée à la ronde, et demandez au spectateur de la mettre dans sa poche.
guide_alone_tap =
    Levez les quatre autres une à une. « Parlez-lui de celle-ci. » Attendez que chacune soit saisie avant de montrer la
    suivante.
guide_alone_name =
    « Je n’ai pas touché au téléphone. Demandez-lui. » La personne touche « La retourner », et il annonce la carte.

guide_handing = Transmettre les cartes
guide_handing_end =
    Convenez du côté où commence la rangée : la gauche du magicien. Posez les cartes depuis l’endroit où il se tiendra,
    sinon la rangée sera à l’envers.
guide_handing_lay =
    Posez-les vous-même, en les faisant un peu se chevaucher. Les gens rangent des cartes éparses, mais ne touchent pas
    à un étalement soigné.
guide_handing_stack =
    Si quelqu’un doit les porter, faites-en un paquet égalisé, face en l’air, la première carte dessus, et glissez-le
    dans une enveloppe. Le magicien les distribue à partir du dessus.
guide_handing_quiet = Ne demandez jamais de garder les cartes dans l’ordre. Ce serait dire où chercher.

guide_doubts = Exclure un coup d’œil ou un signal
guide_doubts_introduction =
    Laissez le public imaginer comment vous trichez, puis privez-vous de chaque moyen. Vous n’avez besoin d’aucun.
guide_doubts_peek =
    Un coup d’œil : le magicien reste dehors avec son gardien jusqu’à ce que la carte soit dans une poche.
guide_doubts_signal =
    Un signal : l’assistant sort par une autre porte, ou se tourne vers le mur, avant l’entrée du magicien. Ou bien
    envoyez une photo des quatre cartes à un magicien qui se trouve à des kilomètres.
guide_doubts_deck = Des cartes marquées : empruntez le jeu, et retirez-en les jokers.
guide_doubts_phone =
    Un téléphone qui écoute : personne ne nomme la carte cachée à voix haute. Installez la page, et passez en mode
    avion.

guide_wrong = Quand ça rate
guide_wrong_suit =
    Annoncez d’abord la couleur, rouge ou noire, puis la famille. Elles résistent à la plupart des erreurs, et après
    deux « oui », tomber juste à côté passe pour un bel effort.
guide_wrong_think =
    Après une mauvaise carte, dites « Il y en a une autre qui me gêne », et relisez la rangée : par l’autre bout, puis
    en comptant dans l’autre sens, puis en classant par valeur si vous classez par famille.
guide_wrong_phone =
    Sur le téléphone, « Pas celle-là ? » fait ces essais un par un. Hors scène, « D’où vient l’erreur ? » nomme la
    faute.
guide_wrong_blame =
    Renoncez après un ou deux essais, et n’accusez jamais votre partenaire. « Vous mélangez trop bien. Laissez-moi une
    autre chance. »

guide_again = Recommencer le tour
guide_again_introduction =
    Dès la troisième fois, quelqu’un remarquera que la première carte est toujours de la famille de la carte cachée.
    Déplacez donc cette carte, qui est la clé.
guide_again_move =
    Les deux partenaires additionnent les quatre valeurs montrées (as 1, roi 13) et divisent par 4. Le reste dit où se
    place la clé : en première position pour 0, en quatrième pour 3. Les trois autres cartes gardent leur ordre autour
    d’elle. Inutile de compter les manches.
guide_again_rehearse =
    Faites ce changement avant le spectacle, et répétez-le. Si un seul de vous deux change, la plupart des cartes seront
    fausses.
guide_again_stop = Trois fois suffisent largement. Arrêtez tant qu’on en redemande.

guide_move_key = Déplacer la clé
guide_keep_key_first = Garder la clé en tête
guide_no_key_to_move = La routine en cours n’a pas de clé que l’on puisse déplacer.
guide_partner_link = Votre partenaire ouvre ce lien, et touche « Adopter ces règles »
guide_practise_key = S’entraîner à trouver la clé
guide_to_perform = Aller à Jouer
