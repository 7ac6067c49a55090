//! Finding lines in a mess, matching names, reading words, and the arithmetic of every working.

use super::assignment::{Assignment, AssignmentError, Task};
use super::class_list::{Matcher, Member};
use super::collection::{Collection, sources};
use super::hand_in::{Fault, HandIn};
use super::own_words;
use super::report::{Report, is_stuck};
use crate::game::mistake::Mistake;
use crate::game::teaching::{Marked, WrongAnswer};
use crate::game::{Pace, Setup};
use crate::plain::UserFile;
use crate::plain::lines;
use crate::random::Seed;

fn assignment() -> Assignment {
    Assignment::new(
        "Week 3",
        vec![
            Task::written_as("challenge:1").unwrap(),
            Task::written_as("bits:5").unwrap(),
        ],
        Vec::new(),
        Seed(7),
    )
    .unwrap()
}

/// Someone who pressed Finish at once, and then asked to be shown so many answers.
fn hand_in(name: &str, shown: usize) -> HandIn {
    HandIn::marked(&assignment(), name, vec![vec![0xFF], vec![3; shown]]).unwrap()
}

fn collected(text: &str) -> Collection {
    let mut collection = Collection::default();
    collection
        .add(
            &assignment(),
            &sources(&UserFile {
                name: "mess".to_owned(),
                bytes: text.into(),
            })
            .unwrap(),
        )
        .unwrap();
    collection
}

#[test]
fn a_line_survives_what_mail_chat_and_forms_do_to_it() {
    let line = hand_in("Zoë O’Brien", 5).line;
    assert!(line.starts_with("GCH1-ZoeOBrien-0-"));
    let wrapped = |between: &str| {
        Vec::from_iter(
            line.as_bytes()
                .chunks(23)
                .map(|part| str::from_utf8(part).unwrap()),
        )
        .join(between)
    };
    let messes = [
        "\n",
        "\r\n> > ",
        "=\r\n",
        "<wbr>",
        "<br/>\n&gt; ",
        "\\n",
        "\u{200B}",
        "\u{AD}",
        "</w:t></w:r><w:r><w:t>",
    ]
    .map(wrapped);
    for mess in messes.into_iter().chain([
        line.replace('-', "\u{2011}"),
        format!("`{line}`"),
        format!("here{line}thanks"),
        format!("NON-STOP \"a,b\",\"{line}\" BUS-STOP"),
    ]) {
        let collection = collected(&format!(
            "[10:02] Zoë: here it is {mess} (edited)\nsee {}",
            assignment().link("a.example")
        ));
        assert!(
            collection
                .hand_ins()
                .map(|hand_in| &hand_in.name)
                .eq(["Zoë O’Brien"])
                && collection.rejected.is_empty(),
            "{mess}"
        );
    }
}

#[test]
fn no_change_to_one_character_is_counted_and_each_is_named() {
    let line = hand_in("Ada", 2).line;
    for place in 0..line.len() {
        for other in ["", "7", "x"]
            .into_iter()
            .filter(|other| line[place..=place] != **other)
        {
            let collection = collected(&format!("{}{other}{}", &line[..place], &line[place + 1..]));
            assert_eq!(
                (collection.hand_ins().count(), collection.rejected.len()),
                (0, 1),
                "{place} {other}"
            );
        }
    }
}

#[test]
fn each_fault_has_its_own_reason_and_spoils_no_other_line() {
    let (line, sound) = (hand_in("Ada", 2).line, hand_in("Bo", 0).line);
    let forged = |moves: Vec<Vec<u8>>| {
        lines::line(
            lines::HAND_IN,
            &format!(
                "Ada-0-{}",
                lines::sealed(&(assignment().id().to_le_bytes(), "Ada", moves))
            ),
        )
    };
    let other =
        Assignment::new("Week 4", assignment().tasks().to_vec(), Vec::new(), Seed(7)).unwrap();
    let cases = [
        (
            line.replace("-0-", "-900-"),
            Fault::WrongScore {
                claimed: 900,
                earned: 0,
            },
        ),
        (line.replace("Ada", "Cy"), Fault::Changed),
        (line[..30].to_owned(), Fault::CutShort),
        (line[14..].to_owned(), Fault::NoStart),
        (line.replace("GCH1", "GCH2"), Fault::Newer),
        (
            HandIn::marked(&other, "Ada", vec![Vec::new(); 2])
                .unwrap()
                .line,
            Fault::OtherAssignment,
        ),
        (forged(vec![vec![0xEE], Vec::new()]), Fault::ImpossibleMoves),
        (forged(vec![Vec::new(), vec![3; 6]]), Fault::ImpossibleMoves),
        (forged(Vec::new()), Fault::ImpossibleMoves),
    ];
    for (bad, fault) in cases {
        let collection = collected(&format!("Hello\r\n{bad} and more words\r\n{sound}"));
        assert!(
            collection
                .hand_ins()
                .map(|hand_in| &hand_in.name)
                .eq(["Bo"])
        );
        assert!(
            collection
                .rejected
                .iter()
                .map(|rejected| (rejected.fault, rejected.line))
                .eq([(fault, Some(2))]),
            "{fault:?}"
        );
    }
}

#[test]
fn later_work_replaces_earlier_in_either_order_and_another_try_is_kept_too() {
    let [early, late] = [1, 4].map(|shown| hand_in("Ada", shown).line);
    for text in [format!("{early} {late} {late}"), format!("{late} {early}")] {
        assert!(
            collected(&text)
                .hand_ins()
                .map(|hand_in| &hand_in.line)
                .eq([&late])
        );
    }
    let afresh = HandIn::marked(&assignment(), "ada", vec![Vec::new(), vec![0, 1]])
        .unwrap()
        .line;
    assert_eq!(collected(&format!("{late} {afresh}")).hand_ins().count(), 2);
    let [at_school, at_home] = [vec![vec![0xFF], Vec::new()], vec![Vec::new(), vec![3; 4]]]
        .map(|moves| HandIn::marked(&assignment(), "Ada", moves).unwrap().line);
    assert!(
        collected(&format!("{at_school} {at_home}"))
            .hand_ins()
            .map(|hand_in| &hand_in.line)
            .eq([&late])
    );
}

#[test]
fn an_assignment_is_found_in_a_message_and_damage_is_named() {
    let (code, link) = (
        assignment().code(),
        assignment().link("school.example/games/?game=bits#old"),
    );
    assert_eq!(link, format!("https://school.example/games/#{code}"));
    assert_eq!(
        Assignment::find_in(&format!("Homework: <{link}>.")),
        Ok(assignment())
    );
    let faults = [
        (code[..20].to_owned(), AssignmentError::CutShort),
        (code.replacen('-', "-2", 1), AssignmentError::Damaged),
        (code.replace("GCA1", "GCA2"), AssignmentError::Newer),
        (hand_in("Ada", 0).line, AssignmentError::IsHandIn),
        ("hello".to_owned(), AssignmentError::NoCode),
    ];
    for (text, fault) in faults {
        assert_eq!(Assignment::find_in(&text), Err(fault));
    }
}

#[test]
fn a_typed_name_is_matched_only_where_it_can_mean_one_pupil() {
    let names = [
        "Lovelace, Ada",
        "Zoë O’Brien",
        "Sam Lee",
        "Sam Patel",
        "Mary-Jane Okafor",
        "Kwame",
        "Pupil 11",
        "明 李",
    ];
    let matcher = Matcher::new(&names.map(|name| Member {
        name: name.to_owned(),
        official: name.to_owned(),
        typed_as: Vec::new(),
    }));
    let cases = [
        ("ada lovelace", Some(0)),
        ("Zoe OBrien", Some(1)),
        ("Ada", Some(0)),
        ("Ada Lovelcae", Some(0)),
        ("Sam P", Some(3)),
        ("Sam", None),
        ("Pam Lee", None),
        ("Mary Okafor", Some(4)),
        ("Kwame Mensah", Some(5)),
        ("Ada Byron", None),
        ("Ado Lovelace", Some(0)),
        ("Kwama Mensah", None),
        ("Kwam Mensah", None),
        ("Pupil 12", None),
        ("Pupil 1", None),
        ("?", None),
        ("李明", Some(7)),
        ("adalovelace", Some(0)),
    ];
    for (typed, member) in cases {
        assert_eq!(
            matcher
                .called(typed)
                .first()
                .copied()
                .or(matcher.probably(typed)),
            member,
            "{typed}"
        );
    }
}

#[test]
fn stuck_means_a_failed_task_or_a_repeated_mistake_and_not_one_missed_pair() {
    let marked = |stars, percent, mistakes: &[Mistake]| Marked {
        stars,
        percent,
        is_finished: true,
        wrong: Vec::from_iter(mistakes.iter().map(|&mistake| WrongAnswer {
            mistake,
            account: mistake.words().0,
        })),
        ..Marked::default()
    };
    assert!(!is_stuck(&marked(0, 83, &[Mistake::MissedPair])));
    assert!(is_stuck(&marked(0, 50, &[Mistake::MissedPair; 3])));
    assert!(is_stuck(&marked(1, 66, &[Mistake::WrongBit; 4])));
    assert!(!is_stuck(&marked(1, 66, &[Mistake::Other; 4])));
}

#[test]
fn namesakes_are_pointed_out_and_each_mistake_names_its_pupils() {
    let member = Member {
        name: "Sam Lee".to_owned(),
        official: "Sam Lee".to_owned(),
        typed_as: Vec::new(),
    };
    let report = Report::new(
        &assignment(),
        &collected(&hand_in("Sam Lee", 2).line),
        &[member.clone(), member],
    );
    let notes = Vec::from_iter(report.pupils.iter().map(|pupil| pupil.notes[0].text()));
    assert!(
        notes.len() == 2 && notes.iter().all(|note| note.starts_with("2 pupils")),
        "{notes:?}"
    );
    assert_eq!(report.mistakes[0].who().text(), "Made by Sam Lee.");
}

#[test]
fn words_are_read_from_lines_lists_and_spreadsheets() {
    for text in [
        "cat\nHello, world\nit's",
        " cat \r\n\r\n\"Hello, world\",,\r\nit’s,,\r\ncat",
        "- cat\n- Hello,  world\n- it's\n",
        "cat\tHello, world\tit's",
    ] {
        assert_eq!(
            own_words::added(&[], text).unwrap(),
            ["cat", "Hello, world", "it's"],
            "{text:?}"
        );
    }
    assert_eq!(
        own_words::added(&[], "cat, dog; Zoe\u{308}").unwrap(),
        ["cat", "dog", "Zoë"]
    );
    assert!(
        own_words::added(&[], &"x".repeat(25))
            .unwrap_err()
            .to_string()
            .contains("up to 24")
    );
}

/// The value of a sum such as `4 × 16 + 11`.
fn value_of(sum: &[&str], radix: u32) -> i64 {
    let (mut total, mut term) = (0, i64::from_str_radix(sum[0], radix).unwrap());
    for pair in sum[1..].chunks(2) {
        let number = i64::from_str_radix(pair[1], radix).unwrap();
        (total, term) = match pair[0] {
            "×" => (total, term * number),
            "+" => (total + term, number),
            _ => (total + term, -number),
        };
    }
    total + term
}

#[test]
fn every_sum_in_every_working_is_true_and_the_working_ends_on_the_answer() {
    let mut sums = 0;
    for (task, seed) in Task::all().flat_map(|task| (0..30).map(move |seed| (task, seed))) {
        for exercise in task
            .game()
            .worksheet(
                Setup {
                    seed: Seed(seed),
                    level: task.level,
                    pace: Pace::Relaxed,
                },
                &[],
            )
            .exercises
        {
            let steps = Vec::from_iter(
                exercise
                    .steps
                    .iter()
                    .map(|step| step.text().replace('\u{A0}', " ")),
            );
            for step in &steps {
                let radix = if step.starts_with("In hexadecimal") {
                    16
                } else {
                    10
                };
                let words = Vec::from_iter(
                    step.split(' ')
                        .map(|word| word.trim_end_matches([',', '.'])),
                );
                let is_sign = |word: &str| ["+", "−", "×"].contains(&word);
                for equals in (1..words.len() - 1).filter(|&place| {
                    words[place] == "=" && u32::from_str_radix(words[place - 1], radix).is_ok()
                }) {
                    let before = (1..equals)
                        .rev()
                        .skip(1)
                        .step_by(2)
                        .take_while(|&place| is_sign(words[place]))
                        .count();
                    let after = (equals + 2..words.len())
                        .step_by(2)
                        .take_while(|&place| is_sign(words[place]))
                        .count();
                    assert_eq!(
                        value_of(&words[equals - 1 - 2 * before..equals], radix),
                        value_of(&words[equals + 1..=equals + 1 + 2 * after], radix),
                        "{step}"
                    );
                    sums += 1;
                }
            }
            let (answer, all) = (exercise.answer.trim_start_matches("U+00"), steps.join(" "));
            let is_in_two_parts =
                answer.len() == 8 && all.replace(" and then ", "").contains(answer);
            assert!(
                all.contains(answer) || is_in_two_parts || !exercise.choices.is_empty(),
                "{answer} is not in {steps:?}"
            );
        }
    }
    assert!(sums > 2000, "{sums}");
}
