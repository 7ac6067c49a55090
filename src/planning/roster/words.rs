//! What headings and titles say. They settle only what the shape of a table leaves open.

use super::years::MONTH_WORDS;
use unicode_normalization::UnicodeNormalization;

const NAME: &str = "name names fullname nom noms nombre nombres nome naam namn navn nimi nev nume jmeno ad adı isim nama \
    имя фио піб όνομα ονομα ονοματεπωνυμο الاسم اسم שם नाम ชื่อ 이름 성명 名前 氏名 姓名";
const PERSON: &str = "employee employees emp person people staff staffer member members colleague worker who personnel \
    student students pupil pupils child children learner attendee participant participants guest mitarbeiter \
    mitarbeiterin schuler schulerin teilnehmer employe salarie eleve eleves etudiant empleado alumno alumna alumnos \
    estudiante aluno medewerker leerling dipendente alunno studente funcionario elev uczen oppilas ogrenci ученик";
/// With no other words than these and a person's, "name" means the person's own.
const OWN: &str = "full legal first last family middle long fore display and or of the s i e et y und de del do completo \
    complet vollstandiger primer segundo original required";
const PREFERRED: &str = "preferred chosen known as goes by nick nickname rufname roepnaam usuel usage d preferido social";
const GIVEN: &str =
    "first fore given forename firstname vorname prenom voornaam fornamn fornavn imie etunimi 名";
const FAMILY: &str = "last family surname lastname nachname familienname famille apellido apellidos tussenvoegsel achternaam \
    cognome sobrenome efternamn efternavn etternavn nazwisko sukunimi prijmeni soyad soyadı фамилия επωνυμο 姓";
/// A heading with one of these is about something else, even if it also says "name" or "employee".
const OTHER: &str = "id no nr number code email mail phone team department dept manager supervisor company office project \
    user username login file job role title type status since site group middle maiden previous former parent guardian \
    mother father spouse partner contact emergency kin teacher tutor mentor boss lead reports school class section form \
    house course customer client product gender sex city country state address location performance position division \
    unit promotion review note notes comment comments source klasse classe clase klasa grupo groupe gruppe sexe \
    age old birth born ext extension floor room desk row seat salary pay grade level hours days weeks fte zip date start \
    started hired joined rating score mark marks rank count headcount dependents dependants holiday holidays leave \
    friend friends buddy wish wishes choice need needs \
    vacation retirement zone per alter edad idade eta leeftijd alder wiek возраст 年龄 年齢 나이";
const YEARS: &str = "years yrs service seniority tenure yos served longevity jahre dienstjahre betriebszugehorigkeit \
    anciennete annees antiguedad anzianita jaren dienstjaren staz стаж 근속";
/// With no other words than these, years are years of service.
const HERE: &str = "of at in with the us here company firm organisation organization no number length employment \
    employed employee worked completed d de";
const VAGUE_YEARS: &str = "year yr experience exp long length duration ans anos anni";
const START: &str = "hire hired hiring start started starting startdate hiredate dateofhire join joined joining doj \
    commenced commencement eintritt eintrittsdatum embauche entree ingreso alta assunzione indienst startdatum";
const DATE: &str = "date dateof day on year since original dt datum fecha data";
const TITLE: &str = "staff list team who roster seating studio office employees people personnel plan chart service years \
    report export exported updated generated printed confidential headcount our company department names class year \
    grade period ltd inc llc gmbh liste lista klasse classe clase group gruppe grupo groupe gruppo groep equipe equipo";
/// These head a group when a number follows them.
const PLACE: &str =
    "floor level room row team group office year grade class period table section set form";
const GROUP: &str = "boys girls managers management teachers assistants interns contractors visitors guests others \
    staff people personnel employees students pupils children members participants mitarbeiter schuler eleves alumnos \
    board whiteboard front back door window windows";
/// The lines that gradebooks put among their students. Each has all of its words in one of these.
const PLACEHOLDERS: [&str; 5] = [
    "points possible max maximum",
    "test student",
    "due date",
    "puntos posibles",
    "mogliche punkte",
];
/// With the words of other headings, these label a line that is nobody's.
const LABEL: &str =
    "absent present highest lowest max min maximum minimum vacant vacancy empty spare hot tbc tbd";
/// People are called these too.
const ALSO_NAMES: &str =
    "mark marks max min house lead floor per alter eta guest child nimi nev ad nama state born old";
const PARTICLES: &str = "de del della der den di da das do dos du e el al la las le los van von ten ter bin binti ibn y بن بنت ابن آل عبد أبو";
const SUMMARY: &str = "total totals subtotal average averages median headcount summe gesamt durchschnitt moyenne promedio totale totaal razem итого 合計";
const HEDGE: &str = "under over about around almost nearly roughly approx than";
const NO_VALUE: &str = "zero one two three four five six seven eight nine ten eleven twelve twenty thirty none unknown \
    tbd tbc na n a new absent missing pending same nil null year years";

/// Lower case and without accents, split at anything but letters and between the humps of "YearsOfService".
pub fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut after_small) = (String::new(), false);
    let mut letters = Vec::from_iter(text.chars().take(200));
    if !text.is_ascii() {
        let parts = letters.into_iter().nfd();
        letters = parts
            .filter(|c| !('\u{300}'..='\u{36F}').contains(c))
            .nfc()
            .collect();
    }
    for letter in letters {
        if !letter.is_alphabetic() || letter.is_uppercase() && after_small {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|c| c.is_alphabetic()));
        after_small = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn is_in(word: &str, list: &str) -> bool {
    list.contains(word) && list.split(' ').any(|known| known == word)
}

fn says_only(all: &[String], lists: &[&str]) -> bool {
    let is_known = |word: &String| lists.iter().any(|list| is_in(word, list));
    !all.is_empty() && all.iter().all(is_known)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Name,
    Given,
    Family,
    PreferredGiven,
    PreferredFamily,
    /// "Employee", which is the name only if no column says so more plainly.
    Person,
    Years,
    /// "Experience" or "Year", which are service only if a rule needs it and no column says so more plainly.
    VagueYears,
    Months,
    Start,
    /// Plainly something else, such as an age or an id.
    Other,
    Unknown,
}

impl Heading {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::Given | Self::Family)
    }
}

pub fn heading(text: &str) -> Heading {
    let all = words(text);
    let says = |list: &str| all.iter().any(|word| is_in(word, list));
    let only = |lists: &[&str]| says_only(&all, lists);
    let is_dated = says("date since") && says("service seniority employment employed");
    let is_own = only(&[NAME, PERSON, GIVEN, FAMILY, OWN, PREFERRED]);
    let is_preferred =
        is_own && says(PREFERRED) && !only(&["as by d nick"]) && (says(NAME) || !says(PERSON));
    let (is_given, is_family) = (is_own && says(GIVEN), is_own && says(FAMILY));
    let says_both = is_given && is_family
        || (is_given || is_family) && says("and et y und e i")
        || all == ["adı", "soyadı"]
        || all == ["ad", "soyad"];
    match () {
        () if (says(START) || is_dated) && only(&[START, DATE, HERE, YEARS]) => Heading::Start,
        () if says(YEARS)
            && !says("years yrs")
            && says(MONTH_WORDS)
            && only(&[MONTH_WORDS, YEARS, HERE])
            || all == ["months"] =>
        {
            Heading::Months
        }
        () if says(YEARS) && only(&[YEARS, HERE, MONTH_WORDS]) => Heading::Years,
        () if is_preferred && is_family => Heading::PreferredFamily,
        () if is_preferred => Heading::PreferredGiven,
        () if says_both => Heading::Name,
        () if is_given => Heading::Given,
        () if is_family => Heading::Family,
        () if all == ["team", "member"] || is_own && says("display") => Heading::Person,
        () if says(OTHER) || text == "S/N" || all.is_empty() && !text.is_empty() => Heading::Other,
        () if is_own && says(NAME) => Heading::Name,
        () if is_own && says(PERSON) => Heading::Person,
        () if says(YEARS) || says(VAGUE_YEARS) => Heading::VagueYears,
        () => Heading::Unknown,
    }
}

/// Whether a cell has a word of a title or a footer in it. A few names have one too.
pub fn has_title_word(text: &str) -> bool {
    words(text).iter().any(|word| is_in(word, TITLE))
}

/// "Girls", "Staff", "Monday:" or "Floor 2", which nobody is called.
pub fn is_group(text: &str) -> bool {
    let all = words(text);
    let is_numbered = text.contains(|c: char| c.is_ascii_digit());
    text.ends_with(':')
        || is_numbered && says_only(&all, &[PLACE])
        || !is_numbered && says_only(&all, &[GROUP])
}

pub fn is_placeholder(name: &str) -> bool {
    let all = words(name);
    let is_whole = all.len() > 1 || says_only(&all, &["points date"]);
    is_whole && PLACEHOLDERS.iter().any(|list| says_only(&all, &[list]))
        || all == ["max", "marks"]
        || says_only(&all, &[LABEL, "desk mark marks score"]) && is_label(name)
}

/// "Teacher", "Room" or "Absent", which say what the rest of their line is.
pub fn is_label(text: &str) -> bool {
    let all = words(text);
    says_only(&all, &[LABEL, OTHER, NAME, PERSON]) && !says_only(&all, &[ALSO_NAMES])
}

/// "Keep Bob away from Dev", as against "Ana de la Cruz" or a name typed all in small letters.
pub fn is_sentence(text: &str) -> bool {
    let is_small = |word: &&str| word.starts_with(char::is_lowercase) && !is_in(word, PARTICLES);
    !text.starts_with(char::is_lowercase) && text.split(' ').filter(is_small).count() >= 2
}

/// "María de los Ángeles García de la Cruz" is not, since its particles do not count.
pub fn is_too_long_for_a_name(text: &str) -> bool {
    text.split(' ')
        .filter(|word| !is_in(word, PARTICLES))
        .count()
        > 6
}

/// "Total", "HR total", "28 pupils" or "Average tenure". Sum and Mean are also names, so those need a figure.
pub fn is_summary(name: &str, has_figure: bool) -> bool {
    let all = words(name);
    let is_count =
        name.starts_with(|c: char| c.is_ascii_digit()) && says_only(&all, &[PERSON, "names"]);
    let mut ends = all.first().into_iter().chain(all.last());
    is_count
        || has_figure && says_only(&all, &["sum mean"])
        || ends.any(|word| is_in(word, SUMMARY))
}

/// Whether a cell stands where a value should, such as "two" or "n/a".
pub fn stands_for_a_value(text: &str) -> bool {
    let all = words(text);
    says_only(&all, &[NO_VALUE]) && !says_only(&all, &["year years"])
        || all.first().is_some_and(|word| is_in(word, HEDGE))
}

/// Whether the last word makes the figure after it inexact, as in "Anna under 3".
pub fn ends_in_a_hedge(text: &str) -> bool {
    text.rsplit_once(' ')
        .is_some_and(|(_, last)| is_in(last.trim_end_matches('.'), HEDGE))
}
