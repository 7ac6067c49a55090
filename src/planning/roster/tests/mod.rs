mod columns;
mod lines;
mod names;

use super::errors::RosterError;
use super::people::{SavedPlace, letters};
use super::{MOST_PEOPLE, Roster};
use crate::plain::hints::Hints;
use crate::random::{Rng, Seed};
use unicode_normalization::UnicodeNormalization;

fn read(text: &str) -> Result<Vec<(String, f64)>, String> {
    staff(Roster::of(text.as_bytes()))
}

impl Roster {
    fn of(bytes: &[u8]) -> Result<Self, RosterError> {
        Self::read(bytes, &Hints::on(jiff::civil::date(2026, 12, 25)))
    }

    fn all_notes(&self) -> String {
        self.notes.join("; ")
    }
}

/// Someone with no years has -1.
fn staff(roster: Result<Roster, RosterError>) -> Result<Vec<(String, f64)>, String> {
    let mut roster = roster.map_err(|error| error.to_string())?;
    if roster.columns.name.is_empty() {
        return Err(format!(
            "{} columns could be the names",
            roster.columns.rival_names.len()
        ));
    } else if let Some(left) = roster
        .left_out
        .iter()
        .find(|left| left.reason.is_question())
    {
        return Err(format!("line {} is in doubt", left.line.number));
    } else if roster.columns.service.is_none() {
        roster.find_service(true);
    }
    let people = roster.lines.iter().enumerate().map(|(record, line)| {
        let person = roster.person(record, roster.columns.service.is_some());
        let person = person.map_err(|cause| cause.at(line.number).to_string())?;
        Ok((person.name, person.years.map_or(-1.0, |years| years.0)))
    });
    people.collect()
}

const NAMES: [&str; 12] = [
    "Anna",
    "Émile",
    "O'Neil, Sam",
    "Mary-Jane",
    "Zoë",
    "José Luis",
    "=cmd",
    "Bo \"Red\" Ek",
    "Long",
    "Ann Young",
    "van der Berg",
    "@lex",
];

/// The same people as some program or person might have saved them.
fn saved_somehow(rng: &mut Rng, people: &[(String, f64)]) -> Vec<u8> {
    let (separator, line_end, has_header) = (
        rng.pick(&[",", ";", "\t"]),
        rng.pick(&["\n", "\r\n", "\r"]),
        rng.chance(75),
    );
    let headings = [
        rng.pick(&["Name", "EMPLOYEE", "Full name", "staff_member", "Nom"]),
        rng.pick(&[
            "years",
            "Years of Service",
            "Seniority",
            "Tenure (yrs)",
            "How long",
        ]),
        "Team",
        "Employee ID",
        "Age",
    ];
    let count = if has_header {
        rng.range(2..=5) as usize
    } else {
        2
    };
    let (columns, decimal, pad) = (
        rng.shuffled(0..count),
        if separator == ";" { "," } else { "." },
        rng.pick(&["", " "]),
    );
    let line = |cells: [&str; 5]| {
        let quote = |cell: &str| {
            if cell.contains([',', '"']) && cell.contains(char::is_alphabetic) {
                format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                cell.to_owned()
            }
        };
        columns
            .iter()
            .map(|&column| format!("{pad}{}{pad}", quote(cells[column])))
            .collect::<Vec<_>>()
            .join(separator)
    };
    let mut lines: Vec<String> = rng
        .pick(&[&[][..], &["Studio staff 2026"], &["", "Who works here", ""]])
        .iter()
        .map(|&title| title.to_owned())
        .collect();
    lines.extend(has_header.then(|| line(headings)));
    for ((name, years), id) in people.iter().zip(1..) {
        lines.push(line([
            name,
            &years.to_string().replace('.', decimal),
            "Design",
            &id.to_string(),
            "41",
        ]));
        lines.extend(rng.chance(10).then(|| separator.repeat(count - 1)));
    }
    let text = lines.join(line_end);
    match rng.range(0..=4) {
        0 => format!("\u{FEFF}{text}").into_bytes(),
        1 => format!("\u{FEFF}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        2 => encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        3 => text.nfd().collect::<String>().into_bytes(),
        _ => text.into_bytes(),
    }
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    for seed in 0..3000 {
        let mut rng = Seed(seed).stream("test");
        let people: Vec<(String, f64)> = (0..rng.range(1..=8))
            .map(|_| {
                (
                    rng.pick(&NAMES).to_owned(),
                    f64::from(rng.range(0..=80)) / 2.0,
                )
            })
            .collect();
        let file = saved_somehow(&mut rng, &people);
        assert_eq!(
            staff(Roster::of(&file)),
            Ok(people),
            "seed {seed}:\n{}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn typed_lists_and_other_habits_are_read() {
    let expected = Ok(vec![
        ("Anna Lee".to_owned(), 2.5),
        ("Jean-Luc".to_owned(), 1.0),
    ]);
    for text in [
        "Our team\n\nAnna Lee – 2,5 years\nJean-Luc - 1 year\n",
        "1. Anna Lee: 2.5\n2. Jean-Luc: 1 yr.",
        "• Anna\u{A0}Lee (2.5 years)\n• Jean-Luc (1)",
        "Anna Lee 2.5, Jean-Luc 1.",
        "Name – Years\nAnna Lee—2.5\nJean-Luc-1",
        "Anna Lee, 2.5 years\nJean-Luc, 1 year",
        "sep=|\nName|Years\nAnna Lee|2.5\nJean-Luc|1",
        "Last name,First name,Years,Notes\nLee,Anna,\"2,5\",\"two\nlines\"\n,Jean-Luc,1\nTotal,,3.5",
        "Headcount of staff,2\nName,Manager name,Start year,Service\nAnna Lee,Bo,2024,2.5\nJean-Luc,Bo,2025,1",
        "Anna Lee,anna@example.org,1043,2.5\nJean-Luc,jl@example.org,1044,1",
        "Anna Lee – 2 years, 6 months\nJean-Luc – 12 months",
        "Anna Lee – Design – 2½ years\nJean-Luc – Design – 1 year(s)",
        "Acme Ltd\nAnna Lee – 2.5\nFloor 2\nJean-Luc, 1 year\nTotal – 3.5\nAverage – 1.75",
        "Name,Tenure (mths)\nAnna Lee,30\nJean-Luc,12\n\nGenerated on 1/2/2026",
        "| Name | Years |\n|---|---|\n| Anna Lee | 2.5E+00 |\n| Jean-Luc | 1 |",
        "No,Name,First name,Last review,Years\n1,Anna Lee,Anna,May,2.5\n2,Jean-Luc,Jean-Luc,May,1\n3,,,,",
        "Voornaam;Tussenvoegsel;Achternaam;Dienstjaren\nAnna;;Lee;2,5\nJean-Luc;;;1",
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn what_is_wrong_or_ambiguous_is_reported_with_its_line() {
    for (text, message) in [
        (
            "name,years\n\n\nAnna,\nBill,2",
            "Line 4: \"Anna\" has no years",
        ),
        (
            "name,years\nAnna,-2",
            "Line 2: The years of service for \"Anna\" cannot be less than 0",
        ),
        (
            "name,years\nAnna,two",
            "Line 2: The years of service for \"Anna\" must be a number",
        ),
        (
            "name,years\nAnna,NaN\nBill,2",
            "Line 2: The years of service for \"Anna\" must be a number",
        ),
        (
            "name,years\nAnna,2019",
            "Line 2: The years of service for \"Anna\" are over the limit",
        ),
        ("name,years\nAnna,2\n,3", "Line 3: The name is missing"),
        (
            "name,years\nAnna,2,5\nBill,1",
            "Line 2: There are more cells than headings",
        ),
        (
            "name,years,note\nAnna,2,\"oops\nBill,1,\nCy,1,\"x\"",
            "Line 2: A quotation mark",
        ),
        ("Anna,Lee,2\nBill,Roe,3", "2 columns could be the names"),
        (
            "Name,Full name\nAl Ng,Al Ng",
            "2 columns could be the names",
        ),
        (
            "Name,Hired\nAl,2020-01-01\nBo,soon",
            "Line 3: The start date for \"Bo\" must be a date",
        ),
        (
            "Name\nAl\n#N/A",
            "Line 3: A cell holds the spreadsheet error #N/A",
        ),
        (
            "Age,Attrition,Department\n41,Yes,Sales\n49,No,Research\n37,Yes,Sales",
            "0 columns could be the names",
        ),
        (
            "Parent Name,Years\nPat Ng,1\nSam Oz,2",
            "0 columns could be the names",
        ),
        (
            "Id,Manager Name,City,Tenure\n1,Pat Ng,Oslo,1\n2,Sam Oz,Rome,2",
            "0 columns could be the names",
        ),
        (
            "Anna,two years\nBill,2\nCy,3",
            "Line 1: The years of service for \"Anna\" must be a number",
        ),
        ("Anna\nBill,2\nCy,3", "Line 1: \"Anna\" has no years"),
        (
            "Anna – 2 years\nBill\nCy – 3",
            "Line 2: \"Bill\" has no years",
        ),
        (
            "Anna – 2 years\nBill – -3 years",
            "Line 2: The years of service for \"Bill\" cannot be less than 0",
        ),
        (
            "Anna – under 3 years\nBill – 3 years",
            "Line 1: The years of service for \"Anna\" must be a number",
        ),
        (
            "Bill 3\nAnna about 3",
            "Line 2: \"Anna about 3\" has no years",
        ),
        (
            "Anna – 2 years 6\nBill – 3 years",
            "Line 1: The years of service for \"Anna\" must be a number",
        ),
        (
            "Anna Lee\n\nBill – 9\n\nCy – 3",
            "Line 1: \"Anna Lee\" has no years",
        ),
        ("name,years\n", "No people were found"),
        ("", "No people were found"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.starts_with(message), "{text:?} gave {error:?}");
    }
}

#[test]
fn what_is_taken_on_trust_is_noted() {
    let notes = |bytes: &[u8]| Roster::of(bytes).unwrap().all_notes();
    assert_eq!(notes("Staff list\n\nName,Years\nJosé,2".as_bytes()), "");
    assert!(
        notes(b"Name,Years\nJos\xE9,2").contains("windows-1252 encoding, which gives \"José\"")
    );
    assert_eq!(notes(b"Name,Years,Address\nAl,1,\"1 High St\nLeeds\""), "");
    assert!(notes(b"Nemandi,Aldur\nUna,12").starts_with("Line 1 was read as the headings"));
    assert!(notes(&encoding_rs::WINDOWS_1251.encode("Иван,2").0).contains("--encoding"));
}

#[test]
fn a_saved_chart_keeps_its_places_after_editing() {
    for text in [
        "row,desk,name,team,years\n3.0,2,Anna,Art,2",
        "Name,Years,Seating note,Desk,Row\nAnna,2,,2,3",
    ] {
        let place = Roster::of(text.as_bytes())
            .unwrap()
            .person(0, true)
            .unwrap()
            .saved_place;
        assert_eq!(
            place,
            Some(SavedPlace {
                row: 2,
                desk: Some(1)
            }),
            "{text}"
        );
    }
    assert_eq!(
        Roster::of(b"Name,Years,Row,Desk\nAnna,2,3,2")
            .unwrap()
            .person(0, true)
            .unwrap()
            .saved_place,
        None
    );
}

#[test]
fn merged_cells_count_for_all_that_they_cover_and_a_summary_sheet_gives_way() {
    let (mut workbook, plain) = (
        rust_xlsxwriter::Workbook::new(),
        rust_xlsxwriter::Format::new(),
    );
    workbook
        .add_worksheet()
        .write(0, 0, "Design")
        .unwrap()
        .write(0, 1, 2)
        .unwrap();
    let sheet = workbook.add_worksheet();
    sheet
        .merge_range(0, 0, 0, 1, "Name", &plain)
        .unwrap()
        .write_row(0, 2, ["Years", "Team"])
        .unwrap();
    sheet
        .write_row_matrix(1, 0, [["Anna", "Lee", "2"], ["Bill", "Roe", "3"]])
        .unwrap();
    sheet.merge_range(1, 3, 2, 3, "Design", &plain).unwrap();
    let roster = Roster::of(&workbook.save_to_buffer().unwrap()).unwrap();
    let bill = &roster.lines[1];
    assert_eq!(
        (roster.name(bill).as_str(), bill.cell(3)),
        ("Bill Roe", "Design")
    );
}

#[test]
fn letters_are_counted_as_a_reader_counts_them() {
    let names =
        "José,1\nJose\u{301},1\nMary-Jo O’Neil,1\nKaʻiulani,1\n김민준,1\nq\u{323}\u{307}x,1";
    let counts: Vec<usize> = read(names)
        .unwrap()
        .iter()
        .map(|(name, _)| letters(name))
        .collect();
    assert_eq!(counts, [4, 4, 11, 8, 3, 2]);
}

#[test]
fn a_workbook_is_read_from_the_sheet_that_has_staff() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook
        .add_worksheet()
        .write(0, 0, "Read me first")
        .unwrap();
    let sheet = workbook.add_worksheet();
    sheet
        .write(0, 1, "Staff")
        .unwrap()
        .write_row(2, 1, ["Years", "Name"])
        .unwrap()
        .write(3, 1, 2.5)
        .unwrap()
        .write(3, 2, "Émile")
        .unwrap();
    assert_eq!(
        staff(Roster::of(&workbook.save_to_buffer().unwrap())),
        Ok(vec![("Émile".to_owned(), 2.5)])
    );
    workbook
        .worksheet_from_index(1)
        .unwrap()
        .write(1_000_000, 16_000, "stray")
        .unwrap();
    let file = workbook.save_to_buffer().unwrap();
    assert_eq!(
        Roster::of(&file).unwrap().left_out[1].line.number,
        1_000_001
    );
    assert!(
        staff(Roster::of(&file[..file.len() / 2]))
            .unwrap_err()
            .contains("cannot be read as a spreadsheet")
    );
}

#[test]
fn rosters_past_the_limits_are_refused() {
    assert_eq!(
        read(&"Al,1\n".repeat(MOST_PEOPLE)).unwrap().len(),
        MOST_PEOPLE
    );
    assert!(
        read(&"Al,1\n".repeat(MOST_PEOPLE + 1))
            .unwrap_err()
            .contains("limit of 100,000 people")
    );
    assert!(
        read(&format!("B{}ob,9", "\u{14}".repeat(60)))
            .unwrap_err()
            .contains("limit of 200 characters")
    );
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    archive
        .start_file(
            "xl/sharedStrings.xml",
            zip::write::SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
    std::io::Write::write_all(&mut archive, &vec![b' '; 50_000_001]).unwrap();
    assert!(
        staff(Roster::of(archive.finish().unwrap().get_ref()))
            .unwrap_err()
            .contains("limit of 50 MB")
    );
}
