//! The Progress screen: one game's stars, bests and trend, what is known and missed, and what to try.

use super::{Hall, menus, page, trend};
use crate::arcade::next;
use crate::arcade::targets::{PROGRESS_OF, SUGGESTION};
use crate::game::outcome::Record;
use crate::game::review::{Charted, Review, Suggestion};
use crate::game::{About, Cabinet, History, Level, Pace};
use crate::scene::text::counted;
use crate::scene::{Rect, Role, Scene, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BAD, BODY, CAPTION, GOOD, HAIRLINE, INK, MARGIN, RADIUS, SMALL};
use crate::ui::widgets::{Look, button, captioned_button, icons, ledger, panel};

const BESTS: Rect = Rect::new(MARGIN, 184, 352, 308);
const LESSONS: Rect = Rect::new(408, 184, 352, 308);

pub fn progress(scene: &mut Scene, ui: &Ui, hall: Hall, game: &str) {
    page(scene, INK, &CAPTION.fit(hall.player, 600), "Progress");
    let cabinets: Vec<&dyn Cabinet> = next::reviewed(hall.shelf).collect();
    let pitch = 728 / cabinets.len().max(1) as i32;
    for (about, place) in cabinets.iter().map(|cabinet| cabinet.about()).zip(0..) {
        let area = Rect::new(MARGIN + place * pitch, 124, pitch - 8, 48);
        tab(
            scene,
            ui,
            area,
            about,
            hall.profile.history(about.name),
            about.name == game,
        );
    }
    if let Some(about) = hall.shelf.find(game)
        && let Some(review) = next::review(hall.shelf.cabinet(about), hall.profile)
    {
        let history = hall.profile.history(game);
        panel(scene, BESTS);
        if review.figures.is_empty() {
            levels(scene, about, history);
        } else {
            ledger(
                scene,
                BESTS.part(20, 12, BESTS.w - 40, 36),
                review.figures.iter().cloned(),
            );
        }
        scores(scene, about, history, review.charted);
        panel(scene, LESSONS);
        lessons(scene, &review);
        let suggestion = review
            .suggestion
            .unwrap_or_else(|| next::suggested_level(about, history));
        suggest(scene, ui, about, &suggestion);
    }
    menus::footer(scene, ui, INK);
}

fn tab(scene: &mut Scene, ui: &Ui, area: Rect, about: &About, history: &History, is_chosen: bool) {
    let caption = match about.unscored {
        None => format!(
            "{} of {} stars",
            history.stars(about.top_level()),
            3 * about.levels.len()
        ),
        Some(_) => format!("{} done", history.finished),
    };
    let target = PROGRESS_OF.word(about.name);
    captioned_button(
        scene,
        ui,
        area,
        (about.title, &caption),
        target,
        Look::chosen(is_chosen, about.accent),
    );
    scene.name(
        target,
        Role::Choice { is_chosen },
        format_args!("{}: {caption}", about.title),
    );
}

/// In two columns of five.
fn levels(scene: &mut Scene, about: &About, history: &History) {
    let width = if about.levels.len() > 5 { 146 } else { 320 };
    for level in (1..=about.top_level().0).map(Level) {
        let place = i32::from(level.0) - 1;
        let row = BESTS.part(16 + place / 5 * 174, 10 + place % 5 * 34, width, 34);
        let best = match history.best_at(level) {
            None => "–".to_owned(),
            Some(best) if best.revision != about.revision && about.levels.len() <= 5 => {
                format!("{}, under older rules", best.score)
            }
            Some(best) if best.pace == Pace::Relaxed => format!("({})", best.score),
            Some(best) => best.score.to_string(),
        };
        scene.passage(Tone::Text, |scene| {
            scene.say(Tone::Text, row, format_args!("Level {level}"));
            scene.silently(|scene| {
                scene.text(&level.to_string(), row.at(18, 17), BODY.bold().right())
            });
            icons::stars(scene, row.at(36, 17), 7, history.mastery.stars_at(level));
            scene.fitted(&best, row.at(row.w, 17), row.w - 92, SMALL.bold().right());
        });
        scene.rect(row.part(0, row.h - 1, row.w, 1), HAIRLINE);
    }
}

/// Under the latest rules that have been played.
fn scores(scene: &mut Scene, about: &About, history: &History, charted: Charted) {
    let (title, mut recent): (&str, Vec<&Record>) = match charted {
        Charted::Scores => (trend::TITLE, history.recent.iter().collect()),
        Charted::Mode { mode, title } => (title, history.of_mode(mode).collect()),
    };
    let revision = |record: &&Record| record.revision.unwrap_or_default();
    let latest = recent.iter().map(revision).max();
    recent.retain(|record| Some(revision(record)) == latest);
    let area = BESTS.part(16, 216, 320, 56);
    trend::bars(
        scene,
        area,
        title,
        &recent[recent.len().saturating_sub(20)..],
        about.accent,
    );
    let has_relaxed = (1..=about.top_level().0)
        .filter_map(|level| history.best_at(Level(level)))
        .any(|best| best.pace == Pace::Relaxed);
    let key = if has_relaxed {
        " · bests in brackets were relaxed"
    } else {
        ""
    };
    scene.text(
        &format!("{} played{key}", counted(history.finished, "game")),
        area.at(0, area.h + 18),
        CAPTION,
    );
}

fn lessons(scene: &mut Scene, review: &Review) {
    let missed = review.missed.as_deref().unwrap_or("Nothing lately.");
    for (title, color, words, y) in [
        ("What you know", GOOD, &*review.known, 24),
        ("What you miss", BAD, missed, 112),
    ] {
        scene.passage(Tone::Text, |scene| {
            scene.text(title, LESSONS.at(20, y), SMALL.bold().color(color));
            let lines = SMALL.wrap_within(words, LESSONS.w - 40, 3);
            scene.lines(
                words,
                &lines,
                LESSONS.at(20, y + 22),
                SMALL.leading(),
                SMALL,
            );
        });
    }
}

fn suggest(scene: &mut Scene, ui: &Ui, about: &About, suggestion: &Suggestion) {
    let area = LESSONS.part(10, 192, LESSONS.w - 20, 106);
    scene.round(area, RADIUS, about.accent.lighter(90));
    scene.middled_paragraph(
        &suggestion.reason,
        area.at(10, 28),
        area.w - 20,
        SMALL.bold(),
    );
    button(
        scene,
        ui,
        area.part(10, 58, area.w - 20, 38),
        &suggestion.label,
        SUGGESTION,
        Look::Filled(about.accent),
    );
}
