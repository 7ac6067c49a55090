//! The parts of an opening card that are the same in every game.

use super::levels::level_buttons;
use super::{Overview, progress_of, saves_title};
use crate::arcade::actions::{InHomework, Shared};
use crate::arcade::current::{CurrentGame, Life};
use crate::classes::work::Work;
use crate::game::ghost::{Owner, Rival};
use crate::game::{Card, Category, History, Pace};
use crate::scene::text::isolated;
use crate::scene::{Point, Scene};
use crate::store::Save;
use crate::ui::small;
use crate::ui::theme::INK;
use crate::ui::{Arrange, Command, Look, Ui, View, button, caption, icon_button, icons, row};
use crate::words::{dates, msg};

/// `under_way` is an unfinished try at the very game on the card, and `latest` the newest unfinished game.
pub fn card(
    scene: &mut Scene,
    ui: &Ui,
    overview: Overview,
    current: &CurrentGame,
    under_way: Option<&Save>,
    latest: Option<&Save>,
    work: Option<&Work>,
) {
    let CurrentGame {
        about,
        setup,
        life: Life::Opening(waiting),
        ..
    } = *current
    else {
        return;
    };
    let past = overview.profile.past(about);
    let name = isolated(overview.player);
    let player = button(msg!("arcade-playing-as", name), Shared::Players)
        .small()
        .shortened()
        .icon(icons::person);
    let player = player.spoken(msg!("arcade-change-player", name));
    let levels = || {
        level_buttons(
            ui,
            about,
            past.own,
            setup.level,
            Point::new(36, 36),
            |level| Command::Level(level.0.into()).into(),
        )
    };
    let saved = |save| {
        row![
            button(msg!("arcade-continue"), Shared::Continue)
                .detail(progress_of(about, save))
                .filled(INK),
            icon_button(icons::list, saves_title(about), Shared::SavedGames).wide(40)
        ]
        .view()
    };
    let card = Card {
        about,
        setup,
        past,
        waiting,
        is_under_way: under_way.is_some(),
        player: player.view(),
        levels: about.has_levels().then(levels),
        number: (about.kind != Category::Tool).then(|| number(current, past.own, under_way)),
        saved: under_way.or(latest).map(saved),
        ghost: ghosts(current, past.own),
        unused: Vec::new(),
    };
    let card = match current.task.zip(work) {
        Some((task, work)) => as_task(card, task, work),
        None => card,
    };
    overview.shelf.game(about).draw_card(scene, ui, card);
    let usual = if under_way.is_some() {
        Shared::Continue.into()
    } else {
        Command::Start.into()
    };
    scene.default_target.get_or_insert(usual);
}

/// A task has no level or number to choose, and belongs to a pupil and not to a player.
fn as_task<'a>(card: Card<'a>, task: usize, work: &Work) -> Card<'a> {
    let (number, all) = (task + 1, work.hand_in.marks.len());
    let words = if work.has_begun(task) {
        msg!("arcade-task-under-way", all, number)
    } else {
        msg!("arcade-task-number", all, number)
    };
    let pupil = button(
        msg!("arcade-tasks-of", name = isolated(&work.hand_in.name)),
        InHomework::Tasks,
    )
    .small()
    .shortened()
    .icon(icons::list);
    Card {
        player: pupil.view(),
        levels: None,
        number: Some(small(words).view()),
        saved: None,
        is_under_way: false,
        ..card
    }
}

fn ghosts<'a>(current: &CurrentGame, history: &History) -> View<'a> {
    let paste = button(msg!("arcade-paste-ghost"), Shared::PasteGhost)
        .small()
        .middle()
        .share(2);
    let beside =
        race(current, history).unwrap_or_else(|| caption(msg!("arcade-paste-ghost-note")).view());
    row![paste, beside.share(3)].view()
}

fn race<'a>(current: &CurrentGame, history: &History) -> Option<View<'a>> {
    let (label, score, action) = match current.rivalry.as_ref().map(|rivalry| &rivalry.rival) {
        Some(Rival {
            ghost,
            owner: Owner::Friend,
        }) => (msg!("arcade-race-friend"), ghost.score, Shared::Race),
        Some(Rival {
            ghost,
            owner: Owner::Player,
        }) => (msg!("arcade-race-own"), ghost.score, Shared::Race),
        None => {
            let kept = history.best_ghost(current.about.revision, current.setup)?;
            (msg!("arcade-race-best"), kept.best.score, Shared::BestGhost)
        }
    };
    let look = Look::chosen(action == Shared::Race, INK);
    Some(
        button(label, action)
            .detail(small(msg!("arcade-ghost-score", score)))
            .look(look)
            .view(),
    )
}

fn number<'a>(current: &CurrentGame, history: &History, under_way: Option<&Save>) -> View<'a> {
    let is_under_way = under_way.is_some_and(|save| !save.is_repeat);
    let number = current.setup.seed.to_string();
    let words = match current
        .date
        .map(|date| (dates::day_and_month(date), history.days.contains_key(&date)))
    {
        Some((day, false)) if is_under_way => msg!("arcade-day-under-way", day),
        Some((day, _)) if current.is_first_try(history) => msg!("arcade-day-first-try", day),
        Some((day, _)) => msg!("arcade-day-practice", day),
        None if current.is_repeat && is_under_way => msg!("arcade-number-under-way", number),
        None if current.is_repeat => msg!("arcade-number-seen", number),
        None if current.setup.pace == Pace::Relaxed && current.about.is_scored() => {
            msg!("arcade-number-relaxed", number)
        }
        None => msg!("arcade-number", number),
    };
    let change = icon_button(
        icons::pencil,
        msg!("arcade-enter-number"),
        Shared::EnterNumber,
    );
    row![caption(words), change.high(26).middle().wide(26)].view()
}
