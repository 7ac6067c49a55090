//! Which words of a line are the name, and when two names are one person.

use super::lines::{check, outcome};
use crate::plain::hints::{Hints, Repeated};

#[test]
fn the_name_is_the_one_that_someone_goes_by() {
    check(&[
        (
            "Name,Preferred name\nAlexandra Ng,Sasha\nBeatrice Oz,\nCyrus Park,Cy Park",
            "Sasha Ng; Beatrice Oz; Cy Park",
        ),
        ("Name,Known as\n\"Ng, Alexandra\",Sasha", "Ng, Sasha"),
        (
            "Legal Forename,Legal Surname,Preferred Forename,Preferred Surname\nAlexandra,Ng,Sasha,Oz",
            "Sasha Oz",
        ),
        ("Nachname;Vorname;Rufname\nBerg;Ida Marie;Ida", "Ida Berg"),
        ("Nom;Prénom;Classe\nROUX;Léa;5A", "Léa ROUX"),
        ("Name,Vorname\nBerg,Ida\nKrause,Tom", "Ida Berg; Tom Krause"),
        (
            "Name,Display name\niberg,Ida Berg\ntkrause,Tom Krause",
            "Ida Berg; Tom Krause",
        ),
        ("Etunimi,Sukunimi\nAino,Virta", "Aino Virta"),
        (
            "Vardas,Pavardė,Nr\nOna,Ūdra,1\nTomas,Lapė,2",
            "Which column?",
        ),
        (
            "Anna,Human Resources\nBill,Customer Support",
            "Which column?",
        ),
        (
            "Ann Lee, Sales\nBo Ray, Sales\nCy Day, Sales",
            "Ann Lee; Bo Ray; Cy Day",
        ),
        ("Lee, Ann\nRay, Bo", "Lee, Ann; Ray, Bo"),
        ("\"Lee, Ann\"\n\"Ray, Bo\"", "Lee, Ann; Ray, Bo"),
        (
            "Al Ek (nut allergy)\nCy Ng *SEN\nDi [EAL] Roy\nEd Wu*\nFay Oz, needs glasses\nGus Li (late",
            "Al Ek; Cy Ng; Di Roy; Ed Wu; Fay Oz; Gus Li",
        ),
        (
            "First name,Last name\nAl (EpiPen),Ek\nBo,Wu - asthma",
            "Al Ek; Bo Wu",
        ),
        (
            "Name\nMary-Jo O'Neil\n\"Berg, van der\"\n青木（転入）",
            "Mary-Jo O'Neil; Berg, van der; 青木",
        ),
    ]);
}

#[test]
fn a_repeated_name_is_doubted_only_where_it_may_be_one_person() {
    let by_course = "Id,Name,Course\n501,Al Ng,Art\n502,Bo Oz,Art\n501,Al Ng,Maths";
    check(&[
        (by_course, "Al Ng; Bo Oz | 4 MaybeRepeat"),
        (
            "Id,Name\n501,Al Ng\n502,Bo Oz\n503,Al Ng",
            "Al Ng; Bo Oz; Al Ng",
        ),
        ("Name,Team\nAl Ng,A\nAl Ng,B", "Al Ng; Al Ng"),
        ("Al Ng (7A)\nAl Ng (7B)", "Al Ng; Al Ng"),
    ]);
    let answered = |repeated| {
        outcome(
            by_course,
            &Hints {
                repeated: Some(repeated),
                ..Hints::default()
            },
        )
    };
    assert_eq!(answered(Repeated::Once), "Al Ng; Bo Oz | 4 Repeat");
    assert_eq!(answered(Repeated::Each), "Al Ng; Bo Oz; Al Ng");
}

/// The people are made up, and the layouts follow those of the systems named.
#[test]
fn a_long_name_at_either_end_of_a_list_is_no_title() {
    for name in [
        "María de los Ángeles García de la Cruz",
        "عبد الله بن عبد العزيز آل سعود",
    ] {
        for people in [
            format!("{name}; Ann Lee; Bob Ray; Cy Day"),
            format!("Ann Lee; Bob Ray; Cy Day; {name}"),
        ] {
            check(&[(&people.replace("; ", "\n"), &people)]);
        }
    }
}
