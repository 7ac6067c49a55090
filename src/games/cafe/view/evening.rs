//! An evening of exam week: how the day went, and one choice of three.

use super::furniture::{self, LAMPLIGHT};
use super::interior::{self, Decor};
use super::people::{Eyes, Mouth, Person, Posture};
use super::{cast, props, words};
use crate::game::card;
use crate::games::cafe::ABOUT;
use crate::games::cafe::actions::Action;
use crate::games::cafe::rules::Ending;
use crate::games::cafe::student::Treat;
use crate::games::cafe::task::Lighting;
use crate::games::cafe::venue::{Furniture, Venue};
use crate::games::cafe::week::{ALLOWANCE, DAYS, Evening, Week};
use crate::random::Seed;
use crate::scene::{Color, FRAME, Figure, Point, Rect, Scene, Tone};
use crate::ui::theme::{BAD, CARD, GOLD, GOOD, INK, PAPER};
use crate::ui::{
    Arrange, Look, PLAY_AREA, Stack, Ui, View, art, caption, column, hud, icons, lead, meter, row,
    small, spacer, stat, text, title,
};
use crate::words::msg;

const NIGHT: Color = Color::hex(0x1B2340);

pub fn evening(scene: &mut Scene, ui: &Ui, seed: Seed, week: &Week) {
    let (number, Some(today)) = (week.days.len(), week.days.last()) else {
        return;
    };
    scene.rect(FRAME, PAPER);
    let outlook = if number == DAYS {
        msg!("cafe-outlook-exam")
    } else {
        msg!(
            "cafe-outlook",
            amount = words::money(ALLOWANCE),
            percent = week.kit.first_focus()
        )
    };
    let tiredness = week.kit.tiredness;
    let story = column![
        title(msg!("cafe-evening-title", day = words::weekday(number)), 28),
        text(words::story(number, today)),
        days(week),
        text(outlook)
    ];
    let top = row![
        card::poster(216, move |scene, area| at_home(
            scene,
            Rect { h: 232, ..area },
            tiredness
        ))
        .high(216)
        .top()
        .wide(264),
        story.grow()
    ]
    .gap(24);
    let offers = week
        .offers(seed)
        .into_iter()
        .enumerate()
        .map(|(index, offer)| choice(week, offer, index).grow());
    column![
        top,
        lead(msg!("cafe-evening-choose")),
        row![].gap(16).all(offers).grow()
    ]
    .gap(12)
    .scrolling("page")
    .show(scene, ui, PLAY_AREA);
    let stats = vec![
        stat(msg!("cafe-tiredness"), tiredness, INK),
        stat(msg!("cafe-money"), words::money(week.kit.money), INK),
    ];
    hud(
        scene,
        ui,
        &ABOUT.title,
        caption(msg!("cafe-subtitle-evening", number = seed.to_string())),
        stats,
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

fn days(week: &Week) -> Stack<'_> {
    let cell = |index: usize| {
        let day = week.days.get(index);
        let is_finished = day.is_some_and(|day| day.ending == Ending::Finished);
        let done = row![
            day.map(|day| caption(msg!("cafe-percent", percent = day.progress))),
            is_finished.then(|| icons::badge(true, 7))
        ]
        .gap(4);
        let bar = meter(
            day.map_or(0, |day| day.progress),
            100,
            if is_finished { GOOD } else { BAD },
        );
        column![small(words::short_weekday(index + 1)).bold(), bar, done]
            .gap(2)
            .read_as(Tone::Text)
            .grow()
    };
    row![].all((0..DAYS).map(cell))
}

fn choice<'a>(week: &Week, offer: Evening, index: usize) -> View<'a> {
    let (name, effect) = words::offer(offer, week);
    let price = (offer.price() > 0).then(|| words::money(offer.price()));
    let spoken = price
        .as_ref()
        .map_or(msg!("cafe-choice-spoken", name), |price| {
            msg!("cafe-choice-spoken-price", name, price)
        })
        .and(&effect);
    let top = row![
        art(64, 64, move |scene, _, area| emblem(
            scene,
            area.centre(),
            offer
        )),
        spacer(),
        price.map(|price| text(price).bold().color(ABOUT.accent))
    ];
    Look::Plain.tile(
        column![top, lead(name), text(effect)].gap(4).padded(16, 12),
        Action::Choice(index),
        spoken,
    )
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
        Evening::Revising => props::friend_sign(scene, centre, 22),
        Evening::Cramming => props::stack_of_books(scene, centre),
    }
}
