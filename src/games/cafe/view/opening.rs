//! The café's poster, and its part of the opening card.

use super::interior::{self, Decor};
use super::people::{Eyes, Mouth, Person, Posture};
use super::{cast, furniture, marks, props};
use crate::games::cafe::noise::{Cause, Source};
use crate::games::cafe::score::WEEK_MODE;
use crate::games::cafe::student::Treat;
use crate::games::cafe::targets::WEEK;
use crate::games::cafe::task::{Fit, Lighting, Work};
use crate::games::cafe::venue::{Furniture, Venue};
use crate::scene::{Rect, Scene};
use crate::ui::Ui;
use crate::ui::theme::{CAPTION, SMALL};
use crate::ui::widgets::{Look, captioned_button};

pub fn opening(scene: &mut Scene, ui: &Ui, room: Rect) {
    scene.text(
        "A free seat's mark shows how it suits your task",
        room.at(0, 8),
        SMALL.bold(),
    );
    let meanings = [
        (100, "good"),
        (Fit::FAIR, "fair"),
        (Fit::POOR, "poor"),
        (0, "bad"),
    ];
    for ((percent, meaning), x) in meanings.into_iter().zip((18..).step_by(84)) {
        marks::fit_mark(
            scene,
            room.at(x, 40),
            Fit {
                percent,
                drawback: None,
            },
        );
        scene.text(meaning, room.at(x + 24, 40), CAPTION);
    }
    let weeks = ui
        .history
        .recent_modes
        .iter()
        .filter(|record| record.mode.as_deref() == Some(WEEK_MODE));
    let caption = match weeks
        .filter_map(|record| record.details.get("grade")?.as_str())
        .next_back()
    {
        Some(grade) => format!("Five days, five cafés. Your last grade: {grade}"),
        None => "Five days, five cafés, and then the exam".to_owned(),
    };
    captioned_button(
        scene,
        ui,
        room.part(0, 100, room.w, 56),
        ("Exam week", &caption),
        WEEK,
        Look::Plain,
    );
}

/// The student at work between an empty sofa and someone on the phone. A low poster shows them from the table up.
pub fn poster(scene: &mut Scene, area: Rect) {
    let decor = Decor::of(Venue::CornerCafe);
    let is_low = area.h < 150;
    let feet = if is_low {
        area.at(54, area.h + 10)
    } else {
        area.at(area.w / 2 - 4, area.h - 44)
    };
    decor.shell(scene, area, feet.y - 34);
    let pane = Rect::new(feet.x - 52, feet.y - 184, 104, 74);
    interior::window(scene, pane, decor.sky, |scene| {
        interior::sun(scene, pane.at(28, 24))
    });
    interior::light(scene, feet, Lighting::Good, &decor);

    let caller = Person {
        eyes: Eyes::Scowling,
        mouth: Mouth::Open,
        ..cast::stranger(feet.shifted(if is_low { 86 } else { 108 }, 0), 4)
    };
    marks::ripples(
        scene,
        &Source {
            cause: Cause::Call,
            at: caller.feet,
            loudness: 140,
            reach: 190,
        },
        0,
    );
    caller.draw(scene);
    props::phone(scene, caller.head().shifted(-19, 6));

    let sofa = feet.shifted(-102, 0);
    furniture::behind(scene, sofa, Furniture::Sofa, decor.cloth);
    marks::fit_mark(
        scene,
        sofa.shifted(0, -74),
        Fit {
            percent: 100,
            drawback: None,
        },
    );

    let student = Person {
        eyes: Eyes::Lowered,
        posture: Posture::Sitting,
        ..cast::student_at(feet)
    };
    furniture::behind(scene, feet, Furniture::Table, decor.cloth);
    student.draw(scene);
    furniture::in_front(scene, feet, Furniture::Table, 0);
    props::headphones(scene, student.head(), 17, props::RED);
    cast::work_in_hand(scene, &student, Work::Reading, 0);
    props::treat(scene, feet.shifted(28, -32), Treat::Coffee);
}
