//! What headings and titles say, in English and the commoner European languages.

use super::years::MONTH_WORDS;
use unicode_normalization::UnicodeNormalization;

const NAME: &str =
    "name names fullname nom nombre nome naam namn navn nimi имя фио 이름 성명 名前 氏名 姓名";
const PERSON: &str = "employee employees emp person people staff staffer member members colleague worker who \
    personnel designer student students pupil pupils child learner attendee participant guest mitarbeiter \
    mitarbeiterin schuler employe salarie eleve empleado alumno medewerker leerling dipendente funcionario elev";
/// With no other words than these and a person's, "name" means the person's own.
const OWN: &str =
    "full legal first last family and or of the s et y und complet completo de del vollstandiger";
/// A name that serves if there is no plainer one.
const ALSO_KNOWN: &str = "preferred display known as";
const GIVEN: &str = "given forename firstname vorname prenom voornaam fornamn fornavn imie";
const FAMILY: &str = "surname lastname nachname apellido apellidos tussenvoegsel achternaam cognome sobrenome efternamn \
    efternavn nazwisko фамилия";
/// A heading with one of these is about something else, even if it also says "name" or "employee".
const NOT_A_NAME: &str = "id no nr number code email mail phone team department dept manager supervisor company office \
    project user username file job role title type status since site group nick middle maiden previous former parent \
    guardian mother father spouse partner contact emergency kin teacher tutor mentor boss lead reports school class \
    course customer client product gender sex city country state address location performance position division unit \
    promotion review note notes comment comments source";
const YEARS: &str = "years yrs service seniority tenure yos served longevity jahre dienstjahre betriebszugehorigkeit \
    anciennete annees antiguedad anzianita jaren dienstjaren staz стаж 근속";
/// With no other words than these, years are years of service.
const HERE: &str = "of at in with the us here company firm organisation organization no number length employment \
    employed employee worked completed d de";
const VAGUE_YEARS: &str = "year yr experience exp long length duration ans anos anni";
const START: &str = "hire hired hiring start started starting startdate hiredate dateofhire join joined joining doj \
    commenced commencement eintritt eintrittsdatum embauche entree ingreso alta assunzione indienst startdatum";
const DATE: &str = "date dateof day on year since original dt datum fecha data";
const NOT_YEARS: &str = "age old birth born id no nr number phone ext extension floor room desk row seat salary pay grade \
    level hours days weeks fte zip date start started hired joined rating score rank count headcount dependents \
    dependants children holiday holidays leave vacation retirement zone per alter edad idade eta leeftijd alder wiek \
    возраст 年龄 年齢 나이";
const TITLE: &str = "staff list team who roster seating studio office employees people personnel plan chart service years \
    report export exported updated generated printed confidential headcount our company department names class year grade period ltd inc llc gmbh";
/// Each of these marks a line of arithmetic when it begins or ends the name.
const SUMMARY: [&str; 10] = [
    "total",
    "totals",
    "subtotal",
    "average",
    "median",
    "headcount",
    "summe",
    "gesamt",
    "durchschnitt",
    "moyenne",
];
const HEDGE: &str = "under over about around almost nearly roughly approx than";
const NO_FIGURE: &str = "zero one two three four five six seven eight nine ten eleven twelve twenty thirty none unknown tbd tbc na new";

/// Lower case and without accents, split at anything but letters and between the humps of "YearsOfService".
pub fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut after_small) = (String::new(), false);
    for letter in text
        .chars()
        .take(200)
        .nfd()
        .filter(|c| !('\u{300}'..='\u{36F}').contains(c))
        .nfc()
    {
        if !letter.is_alphabetic() || letter.is_uppercase() && after_small {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|c| c.is_alphabetic()));
        after_small = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn has(text: &str, list: &str) -> bool {
    words(text).iter().any(|word| is_in(word, list))
}

fn is_in(word: &str, list: &str) -> bool {
    list.contains(word) && list.split(' ').any(|known| known == word)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Name,
    Given,
    Family,
    /// "Employee", which is the name only if no column says so more plainly.
    Person,
    Years,
    /// "Experience" or "Year", which are service only if no column says so more plainly.
    VagueYears,
    Months,
    Start,
    /// Plainly something else, such as an age or an id.
    Neither,
    Unknown,
}

pub fn heading(text: &str) -> Heading {
    let all = words(text);
    let says = |list: &str| all.iter().any(|word| is_in(word, list));
    let says_only = |lists: &[&str]| {
        all.iter()
            .all(|word| lists.iter().any(|list| is_in(word, list)))
    };
    let is_dated = says("date since") && says("service seniority employment employed");
    let is_own_name = says_only(&[NAME, PERSON, GIVEN, FAMILY, OWN]);
    let is_given = says(GIVEN) || says("first");
    let is_family = says(FAMILY) || says("last family");
    if all.is_empty() {
        if text.is_empty() {
            Heading::Unknown
        } else {
            Heading::Neither
        }
    } else if (says(START) || is_dated) && says_only(&[START, DATE, HERE, YEARS]) {
        Heading::Start
    } else if says(MONTH_WORDS)
        && !says("years yrs")
        && (says(YEARS) || says("months"))
        && says_only(&[MONTH_WORDS, YEARS, HERE])
    {
        Heading::Months
    } else if says(YEARS) && says_only(&[YEARS, HERE, MONTH_WORDS]) {
        Heading::Years
    } else if says("team") && says("member members") && all.len() == 2 {
        Heading::Person
    } else if says(NOT_A_NAME) || says(NOT_YEARS) || text == "S/N" {
        Heading::Neither
    } else if is_own_name && is_given != is_family {
        if is_given {
            Heading::Given
        } else {
            Heading::Family
        }
    } else if is_own_name && (says(NAME) || is_given) {
        Heading::Name
    } else if (says(PERSON) || says(NAME)) && says_only(&[NAME, PERSON, OWN, ALSO_KNOWN]) {
        Heading::Person
    } else if says(YEARS) || says(VAGUE_YEARS) {
        Heading::VagueYears
    } else {
        Heading::Unknown
    }
}

/// Whether a cell says in so many words that it is a title or a footer.
pub fn has_title_word(text: &str) -> bool {
    has(text, TITLE) || text.starts_with("# ") || text.ends_with(':')
}

/// Whether a lone cell reads as the title of a list, and not as someone whose years were left out.
pub fn is_title(text: &str) -> bool {
    has_title_word(text) || text.contains(|c: char| c.is_ascii_digit()) || words(text).len() > 4
}

/// Whether a cell stands where a figure should, such as "two" or "n/a".
pub fn stands_for_a_figure(text: &str) -> bool {
    has(text, NO_FIGURE)
        || text.contains(|c: char| c.is_ascii_digit())
        || text.eq_ignore_ascii_case("n/a")
}

/// "28 pupils".
pub fn is_count(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(figure, rest)| {
        let rest = rest.to_lowercase();
        let is_people = is_in(&rest, PERSON) || is_in(&rest, "children names");
        figure.parse::<u32>().is_ok() && is_people
    })
}

/// "Total", "HR total", "28 pupils" or "Average tenure". Sum and Mean are also names, so those count only alone.
pub fn is_summary(name: &str) -> bool {
    let name = name.trim_end_matches(':');
    let mut ends = name.split(' ').take(1).chain(name.rsplit(' ').take(1));
    let is_among =
        |word: &str, list: &[&str]| list.iter().any(|known| known.eq_ignore_ascii_case(word));
    ends.any(|word| is_among(word, &SUMMARY)) || is_among(name, &["sum", "mean"]) || is_count(name)
}

/// "Floor 2" in a typed list heads a group, and is not someone with two years of service.
pub fn is_place(name: &str) -> bool {
    is_in(
        &name.to_lowercase(),
        "floor level room row team group office year grade class period table boys girls",
    )
}

/// Whether the last word makes the figure after it inexact, as in "Anna under 3".
pub fn ends_in_a_hedge(text: &str) -> bool {
    text.rsplit_once(' ')
        .is_some_and(|(_, last)| is_in(last.trim_end_matches('.'), HEDGE))
}
