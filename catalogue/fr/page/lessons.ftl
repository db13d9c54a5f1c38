circle_title = Deux familles et un cercle
circle_audience = De 9 à 12 ans
circle_aim = Les enfants découvrent le principe des tiroirs, et présentent le tour de magie.
circle_preparation =
    Chaque binôme a besoin des cartes de l’as au 5 à trèfle, à carreau et à cœur. Les enfants commencent avec six
    d’entre elles seulement : l’as, le 2 et le 3 de trèfle et de carreau. Essayez d’abord votre propre rôle. Sur trois
    cartes, deux sont toujours de la même famille. Comptez en rond as, 2, 3, as, et cachez celle qui vient juste après
    l’autre. Montrez d’abord cette autre carte, puis celle qui reste.
circle_opening = La page vous sert de magicien
circle_print_deck = Les quinze cartes, un lot par binôme, si vous n’avez pas de jeux
circle_print_cue = Des aide-mémoire, à emporter à la maison

circle_doing_1 =
    Un enfant choisit trois des six cartes. Vous en montrez deux, et la page annonce la troisième. Faites-le quatre
    fois, en notant chaque manche au tableau.
circle_task_1 = Choisissez trois cartes. J’en montre deux, et l’ordinateur devine la troisième.
circle_ask_1 = Quelle carte montrée ressemble à la carte cachée ?

circle_doing_2 =
    Les binômes essaient de choisir trois cartes sans en avoir deux de la même famille. C’est impossible : avec deux
    familles, la troisième carte en répète forcément une.
circle_task_2 = Essayez de choisir trois cartes sans en avoir deux de la même famille.
circle_ask_2 = Pourquoi est-ce impossible ? Combien de cartes faudrait-il avec trois familles ?

circle_doing_3 =
    Dessinez as, 2, 3 en cercle. En binôme, les enfants se présentent le tour avec les six cartes. Avec le 3 et l’as,
    ils cachent l’as, puisqu’il vient juste après.
circle_task_3 = Dessinez as, 2, 3 en cercle. Présentez-vous le tour l’un à l’autre.
circle_ask_3 = Vous avez le 3 et l’as de trèfle. Lequel cachez-vous ?

circle_doing_4 =
    Ajoutez les autres cartes, choisissez-en quatre, et dessinez un cercle de cinq. La carte cachée est maintenant 1 ou
    2 pas plus loin. Les deux cartes restantes précisent combien : petite puis grande pour 1, grande puis petite pour 2.
circle_task_4 = Prenez les quinze cartes, et choisissez-en quatre. Dessinez un cercle de cinq.
circle_ask_4 =
    Pourquoi ne faut-il jamais 3 pas ? Comment les deux cartes restantes pourraient-elles dire « 1 » ou « 2 » ?

circle_doing_5 =
    Chaque binôme convient de ce que veulent dire petite et grande, et présente le tour à un autre binôme. La page
    classe d’abord par famille (trèfle, carreau, cœur), puis par valeur. Réglée sur le jeu de quinze, elle tranche les
    désaccords.
circle_task_5 = Mettez-vous d’accord sur « petite » et « grande ». Puis présentez le tour à un autre binôme.
circle_ask_5 = Êtes-vous tous les deux d’accord sur la carte la plus petite ?

circle_doing_6 =
    Montrez le tour classique avec un jeu complet, depuis l’Accueil de la page. Trois cartes restantes ont six ordres,
    pour les pas 1 à 6.
circle_task_6 = Maintenant, regardez le tour avec les 52 cartes.
circle_ask_6 = Que doivent dire maintenant les trois cartes restantes ?

circle_why_1 =
    Vous choisissez quatre cartes dans trois familles. Pourquoi deux d’entre elles sont-elles forcément de la même
    famille ?
circle_because_1 =
    Les trois premières cartes peuvent être de familles différentes, mais toutes les familles sont alors prises. La
    quatrième carte en répète forcément une. C’est ce qu’on appelle le principe des tiroirs.

circle_why_2 =
    Deux cartes sont sur un cercle de cinq. Pourquoi y en a-t-il toujours une d’où l’on atteint l’autre en avançant de 1
    ou 2 pas ?
circle_because_2 =
    Avancer de la première carte à la seconde, puis continuer jusqu’à la première, c’est parcourir une fois le cercle :
    5 pas. Les deux trajets font donc 1 et 4, ou 2 et 3. Le plus court fait 1 ou 2.

circle_why_3 =
    Il vous reste deux cartes à poser. Pourquoi suffisent-elles tout juste pour dire le nombre de pas à votre
    partenaire ?
circle_because_3 =
    Deux cartes peuvent se poser dans deux ordres : petite puis grande, ou grande puis petite. Il n’y a que deux nombres
    à distinguer, 1 et 2 : chacun a donc son ordre.

circle_why_4 = Pourquoi le tour raterait-il si c’était votre camarade, et non vous, qui choisissait la carte à cacher ?
circle_because_4 =
    Le camarade pourrait cacher une carte dont la famille n’est pas parmi les trois autres, ou une carte située 3 ou 4
    pas plus loin. Le choix de la carte fait partie du message. Sans ce choix, trois cartes n’ont que 6 ordres, alors
    que 12 cartes peuvent être la carte cachée.

hunt_title = Enquête sur les règles secrètes
hunt_audience = À partir de 12 ans
hunt_aim = Les élèves recueillent des manches, et en déduisent les règles secrètes.
hunt_preparation =
    Chaque groupe a besoin d’un appareil, et un jeu de cartes est utile. Créez une classe, choisissez son niveau, et
    lisez ses règles. Le niveau facile suffit pour une première séance. Les règles figurent en haut de la fiche
    d’exercices : ne la distribuez qu’après l’enquête.
hunt_opening = Montrer le tour
hunt_print_record = Le relevé d’enquête, un par groupe
hunt_print_worksheets = Des fiches selon les règles de la classe, et leur corrigé

hunt_doing_1 =
    Montrez deux fois le tour depuis l’Accueil de la page, en vous arrêtant avant l’explication. Un élève choisit cinq
    cartes, et un autre en porte quatre au magicien, que l’on peut ouvrir seul sur un deuxième appareil.
hunt_task_1 = Choisissez cinq cartes. Portez-en quatre au magicien, qui devine la cinquième.
hunt_ask_1 = Le magicien ne voit que les quatre cartes. Qu’a transporté le messager ?

hunt_doing_2 =
    Comptez au tableau. Il y a 48 possibilités pour la carte cachée, et quatre cartes n’ont que 24 ordres. Laissez
    l’énigme ouverte.
hunt_task_2 = Comptez les cartes qui pourraient être cachées. Comptez les ordres de quatre cartes.
hunt_ask_2 = Y a-t-il assez d’ordres ? Qu’est-ce que l’assistant choisit d’autre ?

hunt_doing_3 =
    Les groupes ouvrent le lien de la classe, et vérifient qu’ils voient tous le même animal. Ils donnent des mains à la
    page, et notent les manches. Si un groupe bloque, le bouton « Un indice » en donne un à la fois.
hunt_task_3 = Donnez à la page les mains que vous voulez. Notez chaque manche.
hunt_ask_3 =
    Qu’est-ce que la carte cachée a en commun avec une carte montrée ? Celle-ci est-elle toujours à la même place ?

hunt_doing_4 =
    Les groupes conçoivent des expériences, en changeant une carte à la fois. Ils testent chaque hypothèse avec
    « Prédire ».
hunt_task_4 = Changez une carte à la fois. Quand vous avez une hypothèse, touchez « Prédire ».
hunt_ask_4 = À quelle distance de cette carte montrée est la carte cachée ? Qu’est-ce qui indique cette distance ?

hunt_doing_5 =
    Les groupes présentent leurs règles, et deux élèves présentent le tour sans ordinateur. Distribuez les questions
    « pourquoi ».
hunt_task_5 = Expliquez-nous vos règles. Puis présentez le tour sans ordinateur.
hunt_ask_5 = Pourquoi cela marche-t-il avec toutes les mains ?

hunt_doing_6 =
    Dévoilez les règles secrètes. Un groupe peut coller ses manches sous « Les règles d’un partenaire », pour voir s’il
    en avait assez pour conclure. Avec cinq cartes, le plus grand jeu possible en compte 124.
hunt_task_6 = Comparez vos règles aux règles secrètes.
hunt_ask_6 = Vos manches le prouvaient-elles ? Avec cinq cartes, quelle taille le jeu pourrait-il atteindre ?

hunt_why_1 = Pourquoi y a-t-il toujours deux cartes de la même famille parmi les cinq ?
hunt_because_1 =
    Il n’y a que quatre familles. Quatre cartes peuvent être de familles toutes différentes, mais la cinquième en répète
    alors forcément une. C’est le principe des tiroirs.

hunt_why_2 =
    Deux cartes de la même famille sont sur un cadran de 13 valeurs. Pourquoi y en a-t-il toujours une d’où l’on atteint
    l’autre en six pas au plus ?
hunt_because_2 =
    Compter de la première carte à la seconde, puis continuer jusqu’à la première, c’est parcourir une fois le cadran.
    Les deux trajets font donc 13 en tout. Ils ne peuvent pas faire tous deux 7 ou plus, car cela ferait au moins 14.
    L’assistant cache la carte où aboutit le trajet le plus court.

hunt_why_3 = Pourquoi trois cartes peuvent-elles indiquer n’importe quel nombre de 1 à 6 ?
hunt_because_3 =
    Trois cartes quelconques se classent en petite, moyenne et grande. Il y a 3 choix pour la première position, 2 pour
    la deuxième et 1 pour la dernière, ce qui fait 6 ordres. Les partenaires fixent un nombre pour chacun.

hunt_why_4 =
    Quatre cartes n’ont que 24 ordres, et il y a 48 possibilités pour la carte cachée. Pourquoi est-ce suffisant ?
hunt_because_4 =
    L’assistant choisit aussi la carte à cacher. D’après les règles, c’est l’une des 6 cartes qui suivent une carte
    montrée dans sa famille, ce qui fait au plus 4 × 6 = 24 cartes. Choisir la carte montrée qui sert de clé, puis
    l’ordre des trois autres, désigne l’une de ces 24 cartes. Les autres ne sont jamais cachées derrière ces quatre-là.

hall_title = Du carnet de codes au théorème de Hall
hall_audience = Un premier cours de mathématiques discrètes
hall_aim = Les étudiants inventent une stratégie, se retrouvent bloqués, et démontrent qu’il en existe une.
hall_preparation =
    Chaque groupe a besoin d’un appareil. Le tour se joue avec huit cartes, numérotées de 0 à 7 : une main en compte
    trois, dont deux sont montrées. Essayez d’abord de vous bloquer vous-même. Touchez « Effacer », et donnez à d’autres
    mains les six rangées de la main 0 1 2.
hall_opening = La page vous sert d’assistant
hall_print_deck = Les huit cartes, un lot par groupe
hall_print_worksheets = Des fiches sur la règle de Kleber à huit cartes, et leur corrigé

hall_doing_1 =
    Présentez le tour avec les huit cartes, la page servant d’assistant, puis de magicien. Comptez les mains et les
    rangées : 56 et 56 avec huit cartes, mais 84 et 72 avec neuf.
hall_task_1 =
    On tire trois cartes parmi huit, et on en montre deux. Comptez les mains et les rangées. Puis essayez avec neuf
    cartes.
hall_ask_1 = S’il y a autant de rangées que de mains, cela prouve-t-il que le tour est possible ?

hall_doing_2 =
    Les groupes ouvrent le lien de la classe, touchent « Effacer », et attribuent des rangées aux mains, avec ou sans
    règle.
hall_task_2 = Touchez « Effacer ». Donnez à chaque main sa propre rangée, comme bon vous semble.
hall_ask_2 = Quelle est la conséquence d’un conflit pour le magicien ?

hall_doing_3 =
    Les groupes touchent « Compléter ». Certains apprennent que leurs associations ne peuvent pas être complétées, bien
    qu’elles soient sans conflit. Les autres touchent « Défaire », et essaient de se bloquer exprès. Six associations
    suffisent.
hall_task_3 =
    Touchez « Compléter ». Si cela marche, défaites, et essayez de vous bloquer avec le moins d’associations possible.
hall_ask_3 = Le blocage est-il dû à la malchance, ou est-il certain ? Expliquez les mains marquées à un autre groupe.

hall_doing_4 =
    Une main bloquée prend la rangée d’une autre, qui prend celle d’une autre, jusqu’à ce que l’une trouve une rangée
    libre. « Lui trouver une rangée » montre une telle chaîne. Avec neuf cartes, il y a une main pour laquelle toutes
    les chaînes échouent.
hall_task_4 = Choisissez une main bloquée, et touchez « Lui trouver une rangée ». Puis essayez avec un jeu de neuf.
hall_ask_4 = Quand toutes ces chaînes échouent-elles ?

hall_doing_5 =
    Énoncez le théorème de Hall : chaque main peut avoir sa propre rangée, sauf si certaines mains ont trop peu de
    rangées à elles toutes. Les groupes démontrent que cela n’arrive jamais avec huit cartes, puis jouent selon leurs
    propres associations avec le jeu imprimé.
hall_task_5 = Chaque main peut poser 6 rangées, et chaque rangée provient de 6 mains.
hall_ask_5 = Pourquoi j mains quelconques ont-elles au moins j rangées à elles toutes ?

hall_why_1 =
    Pourquoi le tour est-il impossible avec trois cartes parmi neuf, dont deux montrées, quelle que soit la convention
    des partenaires ?
hall_because_1 =
    Il y a 9 × 8 × 7 ÷ 6 = 84 mains, et seulement 9 × 8 = 72 rangées. Deux mains ont donc forcément la même rangée, et
    le magicien ne peut pas savoir laquelle a été tirée.

hall_why_2 =
    Avec huit cartes, pourquoi chaque main peut-elle poser 6 rangées, et pourquoi chaque rangée provient-elle de 6
    mains ?
hall_because_2 =
    Une main a 3 choix pour sa première carte et 2 pour la deuxième, ce qui fait 6 rangées. Une rangée devient une main
    quand on lui ajoute l’une quelconque des 6 autres cartes.

hall_why_3 =
    Pourquoi j mains quelconques ont-elles au moins j rangées à elles toutes ? Pourquoi cela règle-t-il la question ?
hall_because_3 =
    Comptons les couples formés d’une de ces mains et d’une rangée qu’elle peut poser. Il y en a exactement 6j. Chaque
    rangée figure dans au plus 6 de ces couples : il y a donc au moins j rangées. C’est la condition du théorème de
    Hall, donc chaque main peut avoir sa propre rangée.

hall_why_4 =
    Un carnet de codes est sans conflit, et pourtant on ne peut pas le compléter. Pourquoi cela ne contredit-il pas le
    théorème ?
hall_because_4 =
    Le théorème dit qu’il existe un carnet complet, et non que tout début y conduit. Si d’autres mains ont pris les six
    rangées d’une main, celle-ci est bloquée. Une chaîne d’échanges qui aboutit à une rangée libre y remédie, et la
    condition du théorème garantit l’existence d’une telle chaîne.
