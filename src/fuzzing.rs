//! Ways in to the parsers for `scripts/fuzz`. This module exists only under `--cfg fuzzing`.

#![allow(missing_docs)]

use crate::classes::assignment::{Assignment, Task};
use crate::classes::collection::{self, Collection};
use crate::classes::hand_in::HandIn;
use crate::classes::own_words;
use crate::game::ghost::{Ghost, Mark};
use crate::game::{FileKind, Level, Revision};
use crate::games::puzzle::Board;
use crate::plain::hints::Hints;
use crate::plain::{UserFile, encoding, lines};
use crate::planning::arrangement::Arrangement;
use crate::planning::files::from_files;
use crate::planning::plan_file;
use crate::random::Seed;
use crate::script::Step;
use crate::store::archive::{self, Bundle};
use crate::store::{Save, names};
use crate::ui::Input;
use crate::{Options, Session};

pub use crate::store::parse_everything as saved_data;

pub fn steps(bytes: &[u8]) {
    encoding::decode(bytes)
        .unwrap_or_default()
        .lines()
        .for_each(|line| _ = Step::parse(line));
}

pub fn boards(bytes: &[u8]) {
    if let Ok(board) = String::from_utf8_lossy(bytes).parse::<Board>()
        && board.side() == 3
    {
        assert!(crate::games::puzzle::solve(board.tiles()).is_ok_and(|moves| moves.len() <= 31));
    }
}

/// Whatever is read must be saved in a form that opens again with the same arrangement.
fn seat(roster: Option<&[u8]>, rules: Option<&[u8]>) {
    let file = |bytes: &[u8]| UserFile {
        name: String::new(),
        bytes: bytes.to_vec(),
    };
    let hints = Hints::on(jiff::civil::date(2026, 1, 1));
    let Ok((document, saved)) = from_files(
        [roster.map(file).as_ref(), rules.map(file).as_ref(), None],
        &hints,
    ) else {
        return;
    };
    let first = Arrangement::solved(document, Seed(0));
    let reopened = from_files(
        [
            Some(&file(&plan_file::write(
                &saved.holding(&first.document.plan, &first.document.chart),
            ))),
            None,
            None,
        ],
        &hints,
    );
    let second = Arrangement::solved(reopened.expect("a plan file opens").0, Seed(0));
    let desks = |arrangement: &Arrangement| {
        arrangement
            .document
            .chart
            .seated()
            .map(|(desk, _)| desk)
            .collect::<Vec<_>>()
    };
    assert_eq!(desks(&second), desks(&first));
}

pub fn rosters(bytes: &[u8]) {
    seat(Some(bytes), None);
}

pub fn rules(bytes: &[u8]) {
    seat(None, Some(bytes));
}

/// Mutated zips seldom pass their checksums, so the bytes are also tried as the sheet of a sound one.
pub fn workbooks(bytes: &[u8]) {
    let mut files = Bundle::new();
    files.insert(
        "mimetype".to_owned(),
        b"application/vnd.oasis.opendocument.spreadsheet".to_vec(),
    );
    files.insert("content.xml".to_owned(), bytes.to_vec());
    rosters(&archive::pack(&files).expect("memory can be written"));
    rosters(bytes);
}

/// The bytes as an archive, and as each file of a sound one. Every page of the shelf is then drawn.
pub fn archives(bytes: &[u8]) {
    let _ = archive::unpack(bytes);
    let names = [
        names::CARD,
        names::SETTINGS,
        names::RESULTS,
        "saves/cafe-1.jsonl",
    ];
    let files: Bundle = names
        .into_iter()
        .map(|name| (name.to_owned(), bytes.to_vec()))
        .collect();
    if let Some(mut session) = imported(&files) {
        let pages = "back today back progress progress-challenge progress-puzzle progress-drills progress-runner progress-cafe";
        for target in pages.split(' ') {
            session
                .run(&format!("click {target}"))
                .expect("the target is on screen");
        }
        session.scene();
    }
}

/// A save's second line, then its attachment. They are given sound checksums, and the game is continued.
pub fn saves(bytes: &[u8]) {
    let mut lines = bytes.splitn(2, |&byte| byte == b'\n');
    let Ok(mut save) = serde_json::from_slice::<Save>(lines.next().unwrap_or_default()) else {
        return;
    };
    let attachment = lines.next().filter(|attachment| !attachment.is_empty());
    save.attachment_checksum = attachment.map(crc32fast::hash);
    let name = names::of_save(&save);
    let mut files = Bundle::from([(name.clone(), save.to_text().into_bytes())]);
    files.extend(attachment.map(|bytes| (names::attachment_of(&name), bytes.to_vec())));
    files.insert(
        names::CARD.to_owned(),
        b"version = 1\nname = \"Ada\"\n".to_vec(),
    );
    let Some(mut session) = imported(&files) else {
        return;
    };
    session
        .run("click back")
        .expect("the players' page has a way back");
    if session
        .run(&format!(
            "click carry-on-{}",
            save.game
                .replace(|letter: char| !letter.is_ascii_lowercase(), "")
        ))
        .is_ok()
    {
        for step in
            "dump,key Enter,wait 90,key Tab,key Enter,key Left,key Space,key Ctrl+Z,wait 200,dump"
                .split(',')
        {
            let _ = session.run(step);
        }
    }
}

fn imported(files: &Bundle) -> Option<Session> {
    let file = UserFile {
        name: String::new(),
        bytes: archive::pack(files).expect("memory can be written"),
    };
    let mut session = Session::open(Options::new("shelf")).expect("the shelf opens");
    session.host.arcade.load(&file, FileKind::Archive).ok()?;
    Some(session)
}

/// The bytes as they would be in a line, with a sound checksum.
fn sealed(bytes: &[u8]) -> String {
    bs58::encode([bytes, &crc32fast::hash(bytes).to_le_bytes()].concat()).into_string()
}

/// The bytes as text with an assignment in it, and as the contents of a sound code, whose tasks are then dealt.
pub fn assignments(bytes: &[u8]) {
    let _ = Assignment::find_in(&String::from_utf8_lossy(bytes));
    if let Ok(assignment) = Assignment::find_in(&lines::line(lines::ASSIGNMENT, &sealed(bytes))) {
        assert_eq!(
            Assignment::find_in(&assignment.code()).ok().as_ref(),
            Some(&assignment)
        );
        let no_moves = vec![Vec::new(); assignment.tasks().len()];
        assert!(HandIn::marked(&assignment, "Ada", no_moves).is_ok());
    }
}

/// Text that is pasted on an opening card, as a seed, a command or a link.
pub fn pastes(bytes: &[u8]) {
    let mut session = Session::open(Options::new("codes")).expect("the game opens");
    session
        .host
        .input(Input::Type(String::from_utf8_lossy(bytes).into_owned()));
    session.scene();
}

/// Mutated codes seldom pass their checksums, so the bytes are also tried as the marks of a sound ghost.
pub fn ghosts(bytes: &[u8]) {
    let _ = Ghost::find_in(&String::from_utf8_lossy(bytes));
    let mut session = Session::open(Options::new("runner")).expect("the game opens");
    let mark = |part: &[u8]| Mark {
        place: part[0],
        points: u16::from_le_bytes([part[1], part[2]]),
    };
    let ghost = Ghost {
        game: "runner".to_owned(),
        revision: Revision(3),
        level: Level(bytes.len() as u8 % 7),
        seed: Seed(1),
        score: crc32fast::hash(bytes) as i32,
        marks: bytes.chunks_exact(3).map(mark).collect(),
    };
    if session.host.arcade.open_ghost(&ghost.code()).is_ok() {
        for step in ["click ghost", "wait 600", "dump", "wait 9000", "dump"] {
            session.run(step).expect("the step can be run");
        }
    }
}

/// The bytes as a mess of hand-ins and a list of words. Mutated lines seldom pass their checksums, so
/// they are also tried as the moves of every level.
pub fn hand_ins(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);

    let words = own_words::added(&[], &text).unwrap_or_default();
    let file = UserFile {
        name: String::new(),
        bytes: bytes.to_vec(),
    };
    for task in Task::all() {
        let assignment = Assignment::new("Fuzz", vec![task], words.clone(), Seed(1))
            .expect("the words have been checked");
        let _ = HandIn::marked(&assignment, "Ada", vec![bytes.to_vec()]);
        if let Some(sources) = collection::sources(&file)
            .ok()
            .filter(|_| task == Task::FIRST)
        {
            let _ = Collection::default().add(&assignment, &sources);
            let contents = sealed(&[&assignment.id().to_le_bytes(), bytes].concat());
            let line = lines::line(lines::HAND_IN, &format!("Ada-0-{contents}"));
            for found in lines::find(&line, lines::HAND_IN, 1) {
                let _ = HandIn::checked(&assignment, &found);
            }
        }
    }
}
