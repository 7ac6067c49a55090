//! The one line under the room. It explains what is pointed at, or else what matters most just now.

use super::words;
use crate::game::Level;
use crate::games::cafe::ABOUT;
use crate::games::cafe::crowd::Patron;
use crate::games::cafe::customer::Temper;
use crate::games::cafe::rules::{Deed, Ending, Errand, Visit};
use crate::games::cafe::student::{FULL, Treat};
use crate::games::cafe::targets::{COUNTER, DRINK, FASTER, HEADPHONES, HUSH, SEAT, SNACK, TASK};
use crate::games::cafe::task::{Drawback, Fit, Work};
use crate::games::cafe::venue::SeatId;
use crate::scene::{Color, Target};
use crate::ui::theme::{BAD, BLUE, GOOD, INK};
use crate::ui::{Control, Ui};

pub struct Line {
    pub words: String,
    pub color: Color,
    /// The button that a lesson is about.
    pub about: Option<Target>,
}

fn said(words: impl Into<String>, color: Color) -> Line {
    Line {
        words: words.into(),
        color,
        about: None,
    }
}

/// Pointing at a task shows how the seats would suit it.
pub fn work_in_view(ui: &Ui, visit: &Visit) -> Work {
    let pointed = ui
        .pointed()
        .and_then(|target| visit.student.tasks.get(TASK.number_of(target)?));
    pointed
        .filter(|task| !task.is_done())
        .map_or(visit.student.work(), |task| task.work)
}

pub fn line(ui: &Ui, visit: &Visit) -> Line {
    match (visit.ending, visit.remark()) {
        (Some(Ending::Finished), _) => return said("That is the last of it. Well done!", GOOD),
        (Some(Ending::OutOfFocus), _) => {
            return said("Your focus is gone. You pack up and walk out.", BAD);
        }
        (Some(Ending::OutOfTime), _) => return said("Time is up.", BAD),
        (None, Some(remark)) => return said(words::remark(remark), ABOUT.accent),
        (None, None) => {}
    }
    let Some((seat, fit)) = visit.seat().zip(visit.felt()) else {
        return said(errand(visit), INK);
    };
    if let Some(words) = ui
        .pointed()
        .and_then(|target| explanation(ui, visit, target))
    {
        return said(words, INK);
    }
    let color = if fit.percent < Fit::FAIR { BAD } else { INK };
    lesson(ui, visit, fit).unwrap_or_else(|| {
        said(
            format!(
                "Here it is {}.",
                words::verdict(visit, seat, visit.student.work())
            ),
            color,
        )
    })
}

fn errand(visit: &Visit) -> String {
    let order: Vec<String> = visit
        .order
        .iter()
        .map(|treat| format!("a {treat}"))
        .collect();
    let order = order.join(" and ");
    match (visit.errand, visit.crowd.place_in_queue(Patron::Student)) {
        (Errand::GoingTo(seat), _) => words::SeatLabel {
            visit,
            seat,
            work: visit.student.work(),
        }
        .to_string(),
        (Errand::Collecting { .. }, _) => format!("Collecting {order}."),
        _ if order.is_empty() => {
            "At the counter: order a coffee or a bun. Your books keep your seat.".to_owned()
        }
        (_, Some(ahead @ 1..)) => format!("Queueing for {order}, with {ahead} ahead of you."),
        _ => format!("Fetching {order}. Your books keep your seat."),
    }
}

fn explanation(ui: &Ui, visit: &Visit, target: Target) -> Option<String> {
    let words = match target {
        DRINK => "Coffee: work goes 60% faster for 32 seconds, and then you crash for 10.",
        SNACK => "A bun gives back 30 focus.",
        COUNTER => "The counter. Your books keep your seat, and you keep half your flow.",
        HEADPHONES => {
            "Headphones halve noise, but drain the battery, hide warnings and are no help on a call."
        }
        HUSH => match visit.to_hush().map(|customer| customer.temper) {
            None => "A hush asks your loudest neighbour to be quiet. Nobody near you is loud.",
            Some(Temper::Gentle) => "Your loudest neighbour looks kind. Asking costs 3 focus.",
            Some(Temper::Prickly) => {
                "Your loudest neighbour is scowling. Asking will make it worse."
            }
        },
        FASTER => {
            return Some(match ui.key_for(Control::Action) {
                Some(key) => format!("Runs time three times as fast, as holding {key} does."),
                None => "This makes time run three times as fast.".to_owned(),
            });
        }
        _ => {
            let work = work_in_view(ui, visit);
            return match SEAT.number_of(target).map(SeatId) {
                // The pointer rests on the seat that was just clicked, and must not hide a lesson.
                Some(seat) if visit.seat() == Some(seat) => None,
                Some(seat) => Some(words::SeatLabel { visit, seat, work }.to_string()),
                None => TASK
                    .number_of(target)
                    .is_some()
                    .then(|| format!("{} The marks show where.", words::needs(work))),
            };
        }
    };
    Some(words.to_owned())
}

/// Level 1 brings up each idea when it first matters, and drops it once the player has used it.
fn lesson(ui: &Ui, visit: &Visit, fit: Fit) -> Option<Line> {
    let student = &visit.student;
    let moves = visit.count(|deed| deed == Deed::Moved);
    let has_hushed = visit.count(|deed| matches!(deed, Deed::Hushed | Deed::Provoked)) > 0;
    let has_bought = visit.count(|deed| matches!(deed, Deed::Bought(_))) > 0;
    let is_noisy = fit.percent < Fit::GOOD && fit.drawback == Some(Drawback::Noise);
    let can_hush = visit
        .to_hush()
        .is_some_and(|customer| customer.temper == Temper::Gentle);
    let progress = student.progress_percent();

    let (words, about) = if visit.level != Level::FIRST {
        return None;
    } else if moves == 0 && fit.percent < Fit::GOOD {
        (
            format!(
                "{} Click a seat with more bars.",
                words::needs(student.work())
            ),
            None,
        )
    } else if matches!(
        fit.drawback,
        Some(Drawback::NoSocket | Drawback::FlatBattery | Drawback::NoTable)
    ) {
        (
            "Typing wants a table with a socket. The marks have changed to suit it.".to_owned(),
            None,
        )
    } else if is_noisy && can_hush && !has_hushed {
        (
            "A neighbour is loud, but looks kind. Try a hush, and keep your seat.".to_owned(),
            Some(HUSH),
        )
    } else if is_noisy && !student.wears_headphones && student.battery > 0 {
        (
            "A short noise can be ridden out. Try your headphones.".to_owned(),
            Some(HEADPHONES),
        )
    } else if fit.percent < Fit::GOOD {
        return None;
    } else if progress < 18 && student.flow < FULL {
        (
            "A good seat. Stay, and flow builds, which makes the work go faster.".to_owned(),
            None,
        )
    } else if progress < 30 {
        (
            match ui.key_for(Control::Action) {
                Some(key) => format!("Nothing needs you just now. Hold {key} to run time faster."),
                None => "Nothing needs you just now. Tap the marked button to run time faster."
                    .to_owned(),
            },
            Some(FASTER),
        )
    } else if (60..80).contains(&progress) && !has_bought && visit.can_afford(Treat::Coffee) {
        (
            "Coffee speeds work, and then you crash. It is best kept for the last stretch."
                .to_owned(),
            Some(DRINK),
        )
    } else {
        return None;
    };
    Some(Line {
        words,
        color: BLUE,
        about,
    })
}
