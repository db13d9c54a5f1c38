//! The words that people write beside cards, in headers and labels.
//!
//! Cards such as `7H` read the same in every language, so a German sheet may come without
//! `--language de`. These words are therefore always looked up in all the languages at once.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{lexicon::without_accents, pieces::are_of_one_run};
use crate::{cards::Language, chars::folded};

/// What a word says about the cards beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    /// The word for a hand itself.
    Hand,
    /// A word such as "dealt", which describes a hand.
    Dealt,
    Card,
    Shown,
    Hidden,
    /// A word such as "secret" or "kept", which describes the hidden card but has other uses too.
    Secret,
    Answer,
    Key,
    Round,
    /// "first" is 1.
    Ordinal(u64),
    /// "one" is 1.
    Cardinal(u64),
    Last,
    /// A word of a form's question that says nothing about the answer, such as "which".
    Filler,
}

/// One language's words, in lower case and without accents, with spaces between them.
struct Vocabulary {
    hand: &'static str,
    dealt: &'static str,
    card: &'static str,
    shown: &'static str,
    hidden: &'static str,
    secret: &'static str,
    answer: &'static str,
    key: &'static str,
    round: &'static str,
    /// In order from "first". A slash separates the forms of one word.
    ordinals: &'static str,
    /// In order from "one".
    cardinals: &'static str,
    last: &'static str,
    fillers: &'static str,
    /// The names of columns that say who, when or how well. In those, `Ah` is a pupil and `7C` a
    /// class.
    who_or_when: &'static str,
    /// What is said of cards that aren't listed as they lie. Hyphens join the words of a phrase.
    out_of_order: &'static str,
    /// What is said of a card that lies face down or sideways.
    how_it_lies: &'static str,
    and: &'static str,
    /// In a table of a class's answers, the names of a column of pupils.
    pupil: &'static str,
    /// The names of its column of worksheet numbers.
    sheet: &'static str,
    /// The names of a column that an online quiz adds beside each answer.
    score: &'static str,
}

/// The words of each language, in the order of the table in `cards/language.rs`.
static VOCABULARIES: [Vocabulary; Language::COUNT] = [
    Vocabulary {
        hand: "hand",
        dealt: "dealt deal picked drawn",
        card: "card cards position pos place slot",
        shown: "shown show showed row laid layout displayed visible",
        hidden: "hidden",
        secret: "hide hid secret concealed kept missing",
        answer: "answer guess",
        key: "key",
        round: "round rnd",
        ordinals: "first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
            twelfth thirteenth",
        cardinals: "one two three four five six seven eight nine ten eleven twelve thirteen",
        last: "last",
        fillers: "what which is was are were the your my our enter type choose select please did \
            do you of in this order played st nd rd th s no nr num number id",
        who_or_when: "name first last surname pupil student player who team class form group \
            room set seat table id no number timestamp date time mark marks score grade points",
        out_of_order: "reverse reversed backward backwards sorted right-to-left last-to-first",
        how_it_lies: "down facedown face turned turn sideways rotated flipped lie facing \
            orientation",
        and: "and &",
        pupil: "name surname firstname lastname pupil student learner child",
        sheet: "sheet worksheet version",
        score: "score points feedback marks",
    },
    Vocabulary {
        hand: "hand handkarten",
        dealt: "gezogen gezogene ausgeteilt ausgeteilte",
        card: "karte karten platz",
        shown: "gezeigt gezeigte offen offene reihe gelegt gelegte sichtbar sichtbare",
        hidden: "verdeckt verdeckte versteckt versteckte",
        secret: "verborgene geheim geheime",
        answer: "antwort tipp",
        key: "schlussel schluessel schlusselkarte",
        round: "runde",
        ordinals: "erste/erster zweite/zweiter dritte/dritter vierte/vierter funfte/fuenfte \
            sechste siebte achte neunte zehnte",
        cardinals: "eins zwei drei vier funf/fuenf sechs sieben acht neun zehn",
        last: "letzte",
        fillers: "der die das welche ist war deine meine nummer",
        who_or_when: "vorname nachname schuler schulerin klasse gruppe datum zeit zeitstempel",
        out_of_order: "ruckwarts rueckwaerts umgekehrt umgekehrte sortiert rechts-nach-links",
        how_it_lies: "gedreht gedrehte umgedreht umgedrehte quer seitlich lage ruckseite",
        and: "und",
        pupil: "vorname nachname schuler schulerin schueler schuelerin",
        sheet: "blatt arbeitsblatt",
        score: "punkte punktzahl",
    },
    Vocabulary {
        hand: "main",
        dealt: "distribuees tirees",
        card: "carte cartes",
        shown: "montree montrees visibles rangee posees",
        hidden: "cachee",
        secret: "cachees cache secrete",
        answer: "reponse",
        key: "cle clef",
        round: "manche tour",
        ordinals: "premiere/premier deuxieme/seconde troisieme quatrieme cinquieme sixieme \
            septieme huitieme neuvieme dixieme",
        cardinals: "un/une deux trois quatre cinq six sept huit neuf dix",
        last: "derniere",
        fillers: "la le les quelle est ma ta votre de du numero e er re ere eme",
        who_or_when: "nom prenom eleve classe groupe heure horodateur",
        out_of_order: "envers inverse inversee inversees triee triees droite-a-gauche",
        how_it_lies: "tourne tournee tournees retourne retournee retournees travers pivotee",
        and: "et",
        pupil: "nom prenom eleve",
        sheet: "fiche feuille",
        score: "note commentaires",
    },
    Vocabulary {
        hand: "mano",
        dealt: "repartidas elegidas",
        card: "carta cartas posicion",
        shown: "mostrada mostradas fila",
        hidden: "oculta escondida",
        secret: "ocultas escondidas secreta",
        answer: "respuesta",
        key: "clave",
        round: "ronda",
        ordinals: "primera/primero/primer segunda/segundo tercera/tercero cuarta/cuarto \
            quinta/quinto sexta septima octava novena decima",
        cardinals: "uno/una dos tres cuatro cinco seis siete ocho nueve diez",
        last: "ultima",
        fillers: "el las cual es mi tu",
        who_or_when: "nombre apellido alumno alumna clase grupo fecha hora",
        out_of_order: "reves inverso invertida invertidas ordenadas derecha-a-izquierda",
        how_it_lies: "girada giradas girado volteada volteadas rotada abajo",
        and: "y",
        pupil: "nombre apellido apellidos alumno alumna estudiante",
        sheet: "ficha hoja",
        score: "puntos puntuacion comentarios",
    },
    Vocabulary {
        hand: "hand",
        dealt: "gedeeld gedeelde getrokken",
        card: "kaart kaarten positie",
        shown: "getoond getoonde zichtbaar zichtbare rij gelegd gelegde",
        hidden: "verborgen",
        secret: "verstopt verstopte geheim geheime",
        answer: "antwoord gok",
        key: "sleutel sleutelkaart",
        round: "ronde",
        ordinals: "eerste tweede derde vierde vijfde zesde zevende achtste negende tiende",
        cardinals: "een twee drie vier vijf zes zeven acht negen tien",
        last: "laatste",
        fillers: "het welke je mijn ste",
        who_or_when: "naam voornaam achternaam leerling klas groep tijd",
        out_of_order: "achterstevoren omgekeerd omgekeerde gesorteerd rechts-naar-links",
        how_it_lies: "gedraaid gedraaide omgedraaid omgedraaide dwars dicht",
        and: "en",
        pupil: "naam voornaam achternaam leerling",
        sheet: "blad werkblad",
        score: "punten",
    },
    Vocabulary {
        hand: "mano",
        dealt: "distribuite pescate estratte scelte",
        card: "carta carte posizione posto",
        shown: "mostrata mostrate scoperte visibili fila disposte",
        hidden: "nascosta",
        secret: "nascoste segreta",
        answer: "risposta",
        key: "chiave",
        round: "turno",
        ordinals: "prima/primo seconda/secondo terza/terzo quarta/quarto quinta/quinto \
            sesta/sesto settima/settimo ottava/ottavo nona/nono decima/decimo",
        cardinals: "uno/una due tre quattro cinque sei sette otto nove dieci",
        last: "ultima",
        fillers: "il la le qual quale quali mia tua di della",
        // "data", the date, is left out: in English it may head a column of cards.
        who_or_when: "nome cognome alunno alunna studente studentessa classe gruppo ora orario",
        out_of_order: "contrario rovescio inverso invertita invertite ordinate destra-a-sinistra",
        how_it_lies: "coperta coperte ruotata ruotate girata girate traverso giu",
        and: "e",
        pupil: "nome cognome alunno alunna allievo allieva studente studentessa",
        sheet: "scheda foglio",
        score: "punti punteggio voto commenti",
    },
];

/// The term of each word in any language.
static TERMS: LazyLock<FxHashMap<&str, Term>> = LazyLock::new(|| {
    let mut terms = FxHashMap::default();
    for vocabulary in &VOCABULARIES {
        let lists = [
            (vocabulary.hand, Term::Hand),
            (vocabulary.dealt, Term::Dealt),
            (vocabulary.card, Term::Card),
            (vocabulary.shown, Term::Shown),
            (vocabulary.hidden, Term::Hidden),
            (vocabulary.secret, Term::Secret),
            (vocabulary.answer, Term::Answer),
            (vocabulary.key, Term::Key),
            (vocabulary.round, Term::Round),
            (vocabulary.last, Term::Last),
            (vocabulary.fillers, Term::Filler),
        ];
        for (list, term) in lists {
            terms.extend(list.split(' ').map(|word| (word, term)));
        }
        for (number, forms) in (1..).zip(vocabulary.ordinals.split(' ')) {
            terms.extend(forms.split('/').map(|word| (word, Term::Ordinal(number))));
        }
        for (number, forms) in (1..).zip(vocabulary.cardinals.split(' ')) {
            terms.extend(forms.split('/').map(|word| (word, Term::Cardinal(number))));
        }
    }
    terms
});

/// One of the lists above, with the words of every language.
type WordList = LazyLock<Vec<&'static str>>;

static WHO_OR_WHEN: WordList = LazyLock::new(|| in_every_language(|words| words.who_or_when));
static OUT_OF_ORDER: WordList = LazyLock::new(|| in_every_language(|words| words.out_of_order));
static HOW_IT_LIES: WordList = LazyLock::new(|| in_every_language(|words| words.how_it_lies));
static AND: WordList = LazyLock::new(|| in_every_language(|words| words.and));

/// The words of one field of [`Vocabulary`], which `list` picks, from all the languages together.
fn in_every_language(list: fn(&Vocabulary) -> &'static str) -> Vec<&'static str> {
    VOCABULARIES.iter().flat_map(|vocabulary| list(vocabulary).split(' ')).collect()
}

/// Cuts a text into the words that can be looked up here: its runs of letters and its runs of
/// digits. `Carte n°2 (cachée)` gives `carte`, `n`, `2` and `cachee`.
pub(super) fn words_of(text: &str) -> Vec<String> {
    let plain: Vec<char> = without_accents(&folded(text)).chars().collect();
    let runs = plain.chunk_by(|&a, &b| are_of_one_run(a, b)).filter(|run| run[0].is_alphanumeric());
    runs.map(String::from_iter).collect()
}

/// What one of [`words_of`] means.
pub(super) fn term(word: &str) -> Option<Term> {
    TERMS.get(word).copied()
}

/// Whether one of [`words_of`] is such as "pupil" or "date".
pub(super) fn says_who_or_when(word: &str) -> bool {
    WHO_OR_WHEN.contains(&word)
}

/// Whether one of [`words_of`] is such as "down" or "sideways".
pub(super) fn says_how_a_card_lies(word: &str) -> bool {
    HOW_IT_LIES.contains(&word)
}

/// Whether these words hold a word or a phrase such as "reversed" or "right to left".
pub(super) fn say_out_of_order(words: &[String]) -> bool {
    let mut tails = (0..words.len()).map(|start| &words[start..]);
    tails.any(|tail| OUT_OF_ORDER.iter().any(|phrase| start_with_phrase(tail, phrase)))
}

/// Whether these words start with those of a phrase that has hyphens between its words.
fn start_with_phrase(words: &[String], phrase: &str) -> bool {
    let mut words = words.iter();
    phrase.split('-').all(|part| words.next().is_some_and(|word| word == part))
}

/// Whether a word, in any letter case, is the "and" before the last item of a list.
pub(super) fn is_and(word: &str) -> bool {
    AND.iter().any(|and| and.eq_ignore_ascii_case(word))
}

/// A column of a table of a class's answers, other than those of the answers.
#[derive(Clone, Copy)]
pub(crate) enum ClassColumn {
    Pupil,
    Sheet,
    Score,
}

impl ClassColumn {
    /// Whether a heading has a word for this column, in any language.
    pub(crate) fn is_named_in(self, heading: &str) -> bool {
        let names = in_every_language(match self {
            Self::Pupil => |words| words.pupil,
            Self::Sheet => |words| words.sheet,
            Self::Score => |words| words.score,
        });
        words_of(heading).iter().any(|word| names.contains(&word.as_str()))
    }
}

/// What follows a word such as "sheet", in any language, at the start of a text in lower case. It
/// is the whole text if that starts with no such word.
pub(crate) fn without_word_for_sheet(text: &str) -> &str {
    let words = in_every_language(|words| words.sheet);
    words.iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text)
}
