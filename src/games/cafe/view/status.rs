//! The one line under the room. It explains what is pointed at, or else what matters most just now.

use super::words;
use crate::game::Level;
use crate::games::cafe::ABOUT;
use crate::games::cafe::actions::Action;
use crate::games::cafe::crowd::Patron;
use crate::games::cafe::customer::Temper;
use crate::games::cafe::rules::{Deed, Ending, Errand, HUSH_FOCUS, Visit};
use crate::games::cafe::student::{FULL, Treat};
use crate::games::cafe::task::{Drawback, Fit, Work};
use crate::games::cafe::term::HURRY;
use crate::games::cafe::venue::SeatId;
use crate::scene::{Color, Target};
use crate::ui::theme::{BAD, BLUE, GOOD, INK};
use crate::ui::{Control, Ui};
use crate::words::{List, Message, msg};

pub struct Line {
    pub words: Message,
    pub color: Color,
    /// The button that a lesson is about.
    pub about: Option<Action>,
}

fn said(words: Message, color: Color) -> Line {
    Line {
        words,
        color,
        about: None,
    }
}

/// Pointing at a task shows how the seats would suit it.
pub fn work_in_view(ui: &Ui, visit: &Visit) -> Work {
    let pointed = match ui.pointed().and_then(Target::action) {
        Some(Action::Task(index)) => visit.student.tasks.get(index),
        _ => None,
    };
    pointed
        .filter(|task| !task.is_done())
        .map_or(visit.student.work(), |task| task.work)
}

pub fn line(ui: &Ui, visit: &Visit) -> Line {
    match (visit.ending, visit.remark()) {
        (Some(Ending::Finished), _) => return said(msg!("cafe-status-won"), GOOD),
        (Some(Ending::OutOfFocus), _) => {
            return said(msg!("cafe-status-no-focus"), BAD);
        }
        (Some(Ending::OutOfTime), _) => return said(msg!("cafe-status-no-time"), BAD),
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
    lesson(ui, visit, fit)
        .unwrap_or_else(|| said(words::verdict(visit, seat, visit.student.work()), color))
}

fn errand(visit: &Visit) -> Message {
    let order = List::of(visit.order.iter().map(|treat| match treat {
        Treat::Coffee => msg!("cafe-a-coffee"),
        Treat::Bun => msg!("cafe-a-bun"),
    }));
    match (visit.errand, visit.crowd.place_in_queue(Patron::Student)) {
        (Errand::GoingTo(seat), _) => words::seat(visit, seat, visit.student.work()),
        (Errand::Collecting { .. }, _) => msg!("cafe-collecting", order),
        _ if order.is_empty() => msg!("cafe-at-counter"),
        (_, Some(ahead @ 1..)) => msg!("cafe-queueing", ahead, order),
        _ => msg!("cafe-fetching", order),
    }
}

fn explanation(ui: &Ui, visit: &Visit, target: Target) -> Option<Message> {
    let work = work_in_view(ui, visit);
    Some(match target.action()? {
        Action::Coffee => words::coffee_effect(),
        Action::Bun => words::bun_effect(),
        Action::Counter => msg!("cafe-about-counter"),
        Action::Headphones => msg!("cafe-about-headphones"),
        Action::Hush => match visit.to_hush().map(|customer| customer.temper) {
            None => msg!("cafe-about-quiet-nobody"),
            Some(Temper::Gentle) => msg!("cafe-about-quiet-friendly", percent = HUSH_FOCUS),
            Some(Temper::Prickly) => msg!("cafe-about-quiet-angry"),
        },
        Action::Faster => match ui.key_for(Control::Action) {
            Some(key) => msg!("cafe-about-faster-key", key, times = HURRY),
            None => msg!("cafe-about-faster", times = HURRY),
        },
        // The pointer rests on the seat that was just clicked, and must not hide a lesson.
        Action::Seat(seat) if visit.seat() == Some(SeatId(seat)) => return None,
        Action::Seat(seat) => words::seat(visit, SeatId(seat), work),
        Action::Task(_) => words::needs(work).and(msg!("cafe-about-task")),
        Action::Choice(_) | Action::Week => return None,
    })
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
            words::needs(student.work()).and(msg!("cafe-hint-seat")),
            None,
        )
    } else if matches!(
        fit.drawback,
        Some(Drawback::NoSocket | Drawback::FlatBattery | Drawback::NoTable)
    ) {
        (msg!("cafe-hint-typing"), None)
    } else if is_noisy && can_hush && !has_hushed {
        (msg!("cafe-hint-quiet"), Some(Action::Hush))
    } else if is_noisy && !student.wears_headphones && student.battery > 0 {
        (msg!("cafe-hint-headphones"), Some(Action::Headphones))
    } else if fit.percent < Fit::GOOD {
        return None;
    } else if progress < 18 && student.flow < FULL {
        (msg!("cafe-hint-flow"), None)
    } else if progress < 30 {
        (
            match ui.key_for(Control::Action) {
                Some(key) => msg!("cafe-hint-faster-key", key),
                None => msg!("cafe-hint-faster"),
            },
            Some(Action::Faster),
        )
    } else if (60..80).contains(&progress) && !has_bought && visit.can_afford(Treat::Coffee) {
        (msg!("cafe-hint-coffee"), Some(Action::Coffee))
    } else {
        return None;
    };
    Some(Line {
        words,
        color: BLUE,
        about,
    })
}
