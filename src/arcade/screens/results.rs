//! The results screen that every scored game ends on.

use super::{page, trend};
use crate::arcade::deal::{Deal, Finish};
use crate::arcade::seeds;
use crate::arcade::targets::{COPY_DEAL, COPY_RESULT, NEXT_LEVEL, POINTS, RESTART, TODAY};
use crate::game::outcome::Record;
use crate::scene::text::signed;
use crate::scene::{Point, Rect, Role, Scene, Target, TextStyle, Tone};
use crate::ui::Ui;
use crate::ui::theme::{BODY, CAPTION, GOOD, LEAD, MARGIN, SMALL};
use crate::ui::widgets::{Look, button, icons, ledger, paced_deal_label, panel};

const COLUMN: i32 = 272;

/// `link` leads to this deal, if the arcade is in a page.
pub fn results(scene: &mut Scene, ui: &Ui, deal: &Deal, finish: &Finish, link: Option<&str>) {
    let Deal { about, setup, .. } = *deal;
    let outcome = &finish.outcome;
    let label = if about.levels.len() > 1 {
        paced_deal_label(setup)
    } else {
        format!("Seed {}", setup.seed)
    };
    page(
        scene,
        about.accent,
        &format!("{} · {label}", about.title),
        &outcome.headline,
    );
    if let Some(stars) = outcome.stars.or(outcome.mode.is_none().then_some(0)) {
        icons::stars(scene, Point::new(668, 82), 16, stars);
    }
    score(scene, ui, deal, finish);
    if finish.shows_points {
        points(scene, finish);
    } else {
        advice(scene, deal);
    }
    recent_scores(scene, ui, deal, finish);
    sharing(scene, ui, deal, link);
    let main = ways_on(scene, ui, deal, finish);
    let report = Rect::new(336, 124, 424, 368);
    panel(scene, report);
    deal.game.draw_report(scene, ui, report.inset(20));
    scene.default_target = Some(main);
}

fn verdict(deal: &Deal, finish: &Finish) -> (String, TextStyle) {
    let outcome = &finish.outcome;
    let words = match finish.earlier_best {
        _ if outcome.verdict.is_some() => outcome.verdict.clone().unwrap_or_default(),
        Some(best) if deal.is_repeat => format!("Seen before. Best at this level: {best}"),
        None if deal.is_repeat => "Seen before, so only for practice".to_owned(),
        _ if outcome.is_side_activity() => "Not counted toward your best".to_owned(),
        None if outcome.score() == 0 => "No points this time".to_owned(),
        None => "First result at this level: your best".to_owned(),
        Some(best) if outcome.score() > best => {
            return (
                format!("A new best! The last was {best}"),
                SMALL.bold().color(GOOD),
            );
        }
        Some(best) => format!("Best at this level: {best}"),
    };
    (words, CAPTION)
}

fn score(scene: &mut Scene, ui: &Ui, deal: &Deal, finish: &Finish) {
    let score = finish.outcome.score();
    let figure = LEAD.size(44).color(deal.about.accent);
    let area =
        scene.silently(|scene| scene.text(&score.to_string(), Point::new(MARGIN, 148), figure));
    let (verdict, style) = verdict(deal, finish);
    scene.passage(Tone::News, |scene| {
        scene.say(Tone::Text, area, format_args!("Score {score}."));
        scene.text(&verdict, Point::new(MARGIN, 186), style);
    });
    let is_on = finish.shows_points;
    let switch = Rect::new(MARGIN + COLUMN - 72, 132, 72, 32);
    button(
        scene,
        ui,
        switch,
        "Points",
        POINTS,
        Look::chosen(is_on, deal.about.accent),
    );
    scene.name(
        POINTS,
        Role::Switch { is_on },
        "Show where the points came from",
    );
}

fn advice(scene: &mut Scene, deal: &Deal) {
    let advice = deal.game.advice();
    let style = BODY.size(17);
    let lines = style.wrap(&advice, COLUMN - 20).len() as i32;
    let area = Rect::new(MARGIN, 220, COLUMN, 28 + lines * style.leading());
    scene.rect(Rect { w: 4, ..area }, deal.about.accent);
    scene.passage(Tone::News, |scene| {
        scene.text(
            "Next time",
            area.at(20, 10),
            SMALL.bold().color(deal.about.accent),
        );
        scene.paragraph(&advice, area.at(20, 38), COLUMN - 20, style);
    });
}

fn points(scene: &mut Scene, finish: &Finish) {
    let outcome = &finish.outcome;
    let lines = outcome
        .lines
        .iter()
        .map(|(label, points)| (label.as_str(), signed(*points)));
    let floor = (outcome.sum() < 0).then(|| ("A score stops at 0", signed(-outcome.sum())));
    ledger(
        scene,
        Rect::new(MARGIN, 200, COLUMN, 22),
        lines.chain(floor),
    );
}

fn recent_scores(scene: &mut Scene, ui: &Ui, deal: &Deal, Finish { outcome, .. }: &Finish) {
    let is_comparable =
        |record: &&Record| record.revision.unwrap_or_default() == deal.about.revision;
    let recent: Vec<&Record> = match outcome.mode.filter(|_| outcome.is_side_activity()) {
        Some(mode) => ui.history.of_mode(mode).filter(is_comparable).collect(),
        None => ui.history.recent.iter().filter(is_comparable).collect(),
    };
    trend::bars(
        scene,
        Rect::new(MARGIN, 432, COLUMN, 60),
        trend::TITLE,
        &recent,
        deal.about.accent,
    );
}

/// A link that is too long loses the middle, since its ends name the site and the deal.
fn shortened(link: &str, width: i32) -> String {
    let style = SMALL.bold();
    let (site, query) = link.split_at(link.find('?').unwrap_or(0));
    let site = style.fit(site, width - style.width(query));
    style.fit(&format!("{site}{query}"), width).into_owned()
}

fn sharing(scene: &mut Scene, ui: &Ui, deal: &Deal, link: Option<&str>) {
    let at = Point::new(MARGIN, 514);
    let (words, label, target) = match deal.date {
        // What an unscored game asks depends on the player, so its seed means nothing to a friend.
        _ if deal.about.unscored.is_some() => return,
        Some(day) => {
            let is_first_try = deal.finish().is_some_and(|finish| finish.is_first_try);
            let note = if is_first_try {
                "This try counts"
            } else {
                "Only a first try counts"
            };
            let words = format!("The deal of {}. {note}.", day.strftime("%A %-d %B"));
            (
                scene.text(&words, at, SMALL.bold()),
                "Copy result",
                COPY_RESULT,
            )
        }
        None => {
            let lead = scene.text("For a friend:", at, CAPTION);
            let (words, label) = match link {
                Some(link) => (shortened(link, 576 - lead.w), "Copy link"),
                None => (seeds::command(deal.about, deal.setup), "Copy this deal"),
            };
            (
                scene.text(&words, at.shifted(lead.w + 8, 0), SMALL.bold()),
                label,
                COPY_DEAL,
            )
        }
    };
    button(
        scene,
        ui,
        Rect::new(words.right() + 12, 501, 120, 26),
        label,
        target,
        Look::Plain,
    );
}

/// Returns the one that is put forward.
fn ways_on(scene: &mut Scene, ui: &Ui, deal: &Deal, finish: &Finish) -> Target {
    let Deal { about, setup, .. } = *deal;
    let other = deal.other_level(ui.history);
    let has_other = other != setup.level && !finish.outcome.is_side_activity();
    let is_suggested =
        other == ui.history.suggested_level(about.top_level()) && finish.outcome.mode.is_none();
    let main = match deal.date {
        Some(_) => TODAY,
        None if has_other && is_suggested => NEXT_LEVEL,
        None => Target::NEW_GAME,
    };
    let onward = if other > setup.level {
        "Next level".to_owned()
    } else {
        format!("Try level {other}")
    };
    let choices = [
        deal.date.map(|_| ("The day’s deals", TODAY)),
        Some(("New deal", Target::NEW_GAME)),
        has_other.then_some((&onward, NEXT_LEVEL)),
        Some(("Retry this deal", RESTART)),
    ];
    for ((label, target), x) in choices.into_iter().flatten().zip((MARGIN..).step_by(146)) {
        button(
            scene,
            ui,
            Rect::new(x, 536, 136, 44),
            label,
            target,
            Look::chosen(target == main, about.accent),
        );
    }
    button(
        scene,
        ui,
        Rect::new(624, 536, 136, 44),
        "All games",
        Target::ALL_GAMES,
        Look::Plain,
    );
    main
}
