//! An evening of exam week: how the day went, and one choice of three.

use super::furniture::{self, LAMPLIGHT};
use super::interior::{self, Decor};
use super::people::{Eyes, Mouth, Person, Posture};
use super::{cast, props, words};
use crate::games::cafe::ABOUT;
use crate::games::cafe::rules::Ending;
use crate::games::cafe::student::Treat;
use crate::games::cafe::targets::CHOICE;
use crate::games::cafe::task::Lighting;
use crate::games::cafe::venue::{Furniture, Venue};
use crate::games::cafe::week::{ALLOWANCE, DAYS, Evening, Week};
use crate::random::Seed;
use crate::scene::{Color, FRAME, Figure, Point, Rect, Role, Scene};
use crate::ui::Ui;
use crate::ui::theme::{
    BAD, BODY, CAPTION, CARD, GOLD, GOOD, INK, LEAD, MARGIN, PAPER, SMALL, TITLE,
};
use crate::ui::widgets::{Look, Stat, button, hud, icons, meter};

const NIGHT: Color = Color::hex(0x1B2340);

pub fn evening(scene: &mut Scene, ui: &Ui, seed: Seed, week: &Week) {
    let (number, Some(today)) = (week.days.len(), week.days.last()) else {
        return;
    };
    scene.rect(FRAME, PAPER);
    let picture = Rect::new(MARGIN, 92, 264, 232);
    scene.clipped(picture, |scene| at_home(scene, picture, week.kit.tiredness));

    scene.text(
        &format!("{} evening", words::weekday(number)),
        Point::new(336, 110),
        TITLE,
    );
    scene.paragraph(
        &words::story(number, today),
        Point::new(336, 150),
        424,
        BODY,
    );
    days(scene, Rect::new(336, 200, 424, 64), week);
    let outlook = if number == DAYS {
        "The exam is tomorrow. Rest counts, and so does a last look at your notes.".to_owned()
    } else {
        format!(
            "Your allowance of ${ALLOWANCE} has come. Tiredness comes off tomorrow's focus: as it is, you would start at {}%.",
            week.kit.first_focus()
        )
    };
    scene.paragraph(&outlook, Point::new(336, 292), 424, BODY);

    scene.text("Choose one", Point::new(MARGIN, 360), LEAD);
    for (offer, index) in week.offers(seed).into_iter().zip(0..) {
        choice(
            scene,
            ui,
            Rect::new(MARGIN + 246 * index as i32, 384, 228, 184),
            offer,
            index,
        );
    }
    let stats = [
        Stat::new("Tiredness", week.kit.tiredness),
        Stat::new("Money", format!("${}", week.kit.money)),
    ];
    hud(
        scene,
        ui,
        ABOUT.title,
        &format!("Exam week · Seed {seed}"),
        &stats,
    );
}

fn at_home(scene: &mut Scene, area: Rect, tiredness: i32) {
    let decor = Decor::of(Venue::Cellar);
    decor.shell(scene, area, area.y + 168);
    let pane = area.part(28, 24, 104, 74);
    interior::window(scene, pane, NIGHT, |scene| moon(scene, pane.at(76, 26)));
    let feet = area.at(132, 204);
    interior::light(scene, feet, Lighting::Good, &decor);
    furniture::lamp(scene, feet.shifted(12, 0), true);
    furniture::behind(scene, feet, Furniture::Sofa, decor.cloth);
    let (eyes, mouth, posture) = match tiredness {
        ..15 => (Eyes::Open, Mouth::Smile, Posture::Sitting),
        _ => (Eyes::Drooping, Mouth::Open, Posture::Slumped),
    };
    Person {
        eyes,
        mouth,
        posture,
        ..cast::student_at(feet)
    }
    .draw(scene);
    props::stack_of_books(scene, feet.shifted(-78, -6));
}

fn moon(scene: &mut Scene, centre: Point) {
    scene.disc(centre, 14, LAMPLIGHT);
    scene.disc(centre.shifted(7, -4), 12, NIGHT);
}

fn days(scene: &mut Scene, area: Rect, week: &Week) {
    let pitch = (area.w + 8) / DAYS as i32;
    for index in 0..DAYS {
        let cell = area.part(index as i32 * pitch, 0, pitch - 8, area.h);
        let day = week.days.get(index);
        let is_finished = day.is_some_and(|day| day.ending == Ending::Finished);
        scene.text(
            &words::weekday(index + 1)[..3],
            cell.at(0, 12),
            SMALL.bold(),
        );
        meter(
            scene,
            cell.part(0, 28, cell.w, 8),
            day.map_or(0, |day| day.progress),
            100,
            if is_finished { GOOD } else { BAD },
        );
        if let Some(day) = day {
            scene.text(&format!("{}%", day.progress), cell.at(0, 50), CAPTION);
        }
        if is_finished {
            icons::tick(scene, cell.at(46, 50), 6.0, GOOD);
        }
    }
}

fn choice(scene: &mut Scene, ui: &Ui, area: Rect, offer: Evening, index: usize) {
    let (name, effect, _) = words::evening(offer);
    let price = match offer.price() {
        0 => String::new(),
        price => format!("${price}"),
    };
    let target = CHOICE.number(index);
    button(scene, ui, area, "", target, Look::Plain);
    emblem(scene, area.at(52, 52), offer);
    scene.silently(|scene| {
        scene.text(
            &price,
            area.at(area.w - 20, 32),
            BODY.bold().color(ABOUT.accent).right(),
        );
        scene.text(name, area.at(20, 108), LEAD);
        scene.paragraph(&effect, area.at(20, 136), area.w - 36, BODY);
    });
    scene.name(
        target,
        Role::Button,
        format_args!("{name} {price}: {effect}"),
    );
}

fn emblem(scene: &mut Scene, centre: Point, offer: Evening) {
    scene.disc(centre, 32, NIGHT);
    match offer {
        Evening::EarlyNight => moon(scene, centre),
        Evening::PowerBank => {
            scene.round(Rect::around(centre, 26, 40), 6, CARD);
            props::bolt(scene, centre, 12.0, INK);
        }
        Evening::LoyaltyCard => {
            scene.round(Rect::around(centre, 44, 28), 4, CARD);
            props::treat(scene, centre.shifted(-10, 0), Treat::Coffee);
            scene.fill(Figure::star(centre.shifted(12, 0), 7.0), GOLD.darker(20));
        }
        Evening::Shift => {
            for (x, y) in [(-8, 5), (8, -4)] {
                scene.disc(centre.shifted(x, y), 13, GOLD);
                scene.stroke(
                    Figure::circle(centre.shifted(x, y), 10),
                    1.5,
                    GOLD.darker(35),
                );
            }
        }
        Evening::Cramming => props::stack_of_books(scene, centre),
    }
}
