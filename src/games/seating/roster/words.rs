//! What headings and titles say, in English and the commoner European languages.

use unicode_normalization::UnicodeNormalization;

const NAME: &str = "name names fullname nom nombre nome naam namn navn nimi имя фио 이름 성명 名前 氏名 姓名";
const PERSON: &str = "employee employees person people staff staffer member colleague worker who personnel designer \
    mitarbeiter mitarbeiterin employe salarie empleado medewerker dipendente funcionario";
const GIVEN: &str = "first given forename firstname vorname prenom voornaam";
const FAMILY: &str = "last family surname lastname nachname apellido apellidos achternaam cognome";
/// A heading with one of these is about something else, even if it also says "name" or "employee".
const NOT_A_NAME: &str = "id no nr number code email mail phone team department dept manager supervisor company office project \
    user file job role title type status since site group nick middle";
const YEARS: &str = "years year yrs yr service seniority tenure experience exp yos served longevity long length duration time jahre \
    dienstjahre betriebszugehorigkeit anciennete annees ans antiguedad anos anni anzianita jaren dienstjaren стаж 근속";
const NOT_YEARS: &str = "age old birth born id no nr number phone ext extension floor room desk row seat salary pay grade level \
    hours days months weeks fte zip date start started hired joined alter";
const TITLE: &str = "staff list team roster seating studio office employees people personnel plan chart service years report \
    export exported updated our company department names";
const NO_FIGURE: &str =
    "zero one two three four five six seven eight nine ten eleven twelve twenty thirty none unknown tbd tbc na new";

/// Lower case and without accents, split at anything but letters and between the humps of "YearsOfService".
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut after_small) = (String::new(), false);
    for letter in text.chars().take(200).nfd().filter(|c| !('\u{300}'..='\u{36F}').contains(c)).nfc() {
        if !letter.is_alphabetic() || letter.is_uppercase() && after_small {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|c| c.is_alphabetic()));
        after_small = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn has(text: &str, list: &str) -> bool {
    words(text).iter().any(|word| list.split_whitespace().any(|known| known == word))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Name,
    Given,
    Family,
    /// "Employee", which is the name only if no column says so more plainly.
    Person,
    Years,
    /// Plainly something else, such as an age or an id.
    Neither,
    Unknown,
}

pub fn heading(text: &str) -> Heading {
    let is_short_for_number = words(text).starts_with(&["no".to_owned(), "of".to_owned()])
        || words(text).starts_with(&["number".to_owned(), "of".to_owned()]);
    match () {
        () if has(text, YEARS) && !has(text, NAME) && (is_short_for_number || !has(text, NOT_YEARS)) => Heading::Years,
        () if has(text, NOT_A_NAME) && !has(text, "member") || has(text, NOT_YEARS) || text == "#" => Heading::Neither,
        () if has(text, GIVEN) && !has(text, FAMILY) => Heading::Given,
        () if has(text, FAMILY) && !has(text, GIVEN) => Heading::Family,
        () if has(text, NAME) || has(text, GIVEN) => Heading::Name,
        () if has(text, PERSON) => Heading::Person,
        () => Heading::Unknown,
    }
}

/// Whether a lone cell reads as the title of a list, and not as someone whose years were left out.
pub fn is_title(text: &str) -> bool {
    has(text, TITLE)
        || text.starts_with('#')
        || text.ends_with(':')
        || text.contains(|c: char| c.is_ascii_digit())
        || words(text).len() > 4
}

/// Whether a cell stands where a figure should, such as "two" or "n/a".
pub fn stands_for_a_figure(text: &str) -> bool {
    has(text, NO_FIGURE) || text.contains(|c: char| c.is_ascii_digit()) || text.eq_ignore_ascii_case("n/a")
}

pub fn is_total(text: &str) -> bool {
    ["total", "totals", "grand total", "sum", "average", "summe", "gesamt"]
        .contains(&text.trim_end_matches(':').to_lowercase().as_str())
}
