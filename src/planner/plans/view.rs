//! My plans on screen.

use super::picture::small_room;
use super::{MyPlans, PlanDialog};
use crate::game::Card;
use crate::game::card::link;
use crate::plain::safe::quoted;
use crate::planner::actions::{InPlans, InQuestion, Step};
use crate::planner::draft::Given;
use crate::planner::editor::{Prompt, Sheet};
use crate::planner::sentences::{brief, left_out_count, people_count, rules_are_waiting};
use crate::planner::stock::Cover;
use crate::planner::view::{cancel, prompt, small_button};
use crate::planner::{ABOUT, ACCENT};
use crate::planning::roster::listed;
use crate::scene::{Align, Color, Point, Scene, Tone};
use crate::ui::theme::{BAD, GOLD};
use crate::ui::{
    Arrange, Command, Look, Ui, View, button, caption, column, dash, dialog, grid, icon_button,
    page, panel, row, small, spacer, text, title,
};
use crate::words::{Message, msg};

fn facts(cover: &Cover) -> Message {
    let people = people_count(cover.people);
    cover.room.as_ref().map_or(people.clone(), |room| {
        msg!("planner-summary", name = people, people = room)
    })
}

fn more_icon(scene: &mut Scene, at: Point, color: Color) {
    for x in [-6, 0, 6] {
        scene.disc(at.shifted(x, 0), 2, color);
    }
}

fn plan_card(cover: &Cover, number: usize) -> View<'_> {
    let name = &cover.name;
    let words = column![
        text(name.as_str()).bold().shortened(),
        caption(facts(cover)).shortened()
    ]
    .gap(0);
    let content = column![
        small_room(&cover.desks[..]),
        row![words.grow(), spacer().wide(34)]
    ]
    .gap(6)
    .padded(8, 8);
    Look::Plain
        .tile(
            content,
            InPlans::Open(number),
            msg!("planner-open-plan", name, facts = facts(cover)),
        )
        .drawn_by(move |view, scene, ui, area| {
            view.draw(scene, ui, area);
            let options = icon_button(
                more_icon,
                msg!("planner-options-of", name),
                InPlans::Options(number),
            );
            options.show(scene, ui, area.part(area.w - 42, area.h - 42, 34, 32));
        })
}

/// The five steps, for someone who has no plan yet.
fn welcome<'a>(ui: &Ui) -> View<'a> {
    let helps = [
        msg!("planner-step-people"),
        msg!("planner-step-room"),
        msg!("planner-step-rules"),
        msg!("planner-step-seating"),
        msg!("planner-step-print"),
    ];
    let step = |(((sheet, _), help), number): (((Sheet, Step), Message), usize)| {
        column![
            title(number.to_string(), 28).color(ACCENT).silent(),
            text(sheet.label()).bold(),
            small(help),
            spacer()
        ]
        .gap(2)
        .read_as(Tone::Text)
        .padded(10, 8)
        .behind(|scene, _, area| panel(scene, area))
    };
    let drop = match (ui.device.takes_drops, ui.device.has_keys) {
        (true, _) => msg!("planner-start-by-drop"),
        (false, true) => msg!("planner-start-by-paste"),
        (false, false) => msg!("planner-start-by-touch"),
    };
    column![
        text(drop),
        grid(5, 8, Sheet::STEPS.into_iter().zip(helps).zip(1..).map(step)).top()
    ]
    .gap(16)
    .middle()
}

/// The files that were dropped here, and the ways to go on with them.
fn given_files<'a>(given: &Given) -> Option<View<'a>> {
    let forget = small_button(msg!("planner-cancel"), InPlans::ForgetFiles)
        .spoken(msg!("planner-forget-files"));
    let Some((plan, _)) = given.plan.as_ref().filter(|_| given.has_people()) else {
        let (file, _) = given.rules.as_ref()?;
        return Some(
            row![
                small(rules_are_waiting(file)).breaking_words().grow(),
                forget.middle()
            ]
            .card(),
        );
    };
    let list = &plan.list;
    let file = given
        .list
        .as_ref()
        .and_then(|draft| draft.file.as_deref())
        .map_or(&*plan.name, |path| {
            path.rsplit(['/', '\\']).next().unwrap_or(path)
        });
    let names = listed(
        list.lines
            .iter()
            .map(|line| brief(&list.name(line)))
            .take(6)
            .collect::<Vec<_>>()
            .into_iter()
            .take(5),
    );
    let left_out = (!list.left_out.is_empty())
        .then(|| left_out_count(list.left_out.len()).and(msg!("planner-check-to-see")));
    let classes = given
        .list
        .as_ref()
        .and(list.class_column())
        .map(|_| msg!("planner-has-classes"));
    let buttons = row![
        small_button(msg!("planner-make-plan"), Step::Seating).filled(ACCENT),
        small_button(Sheet::Preview.label(), Step::CheckList),
        small_button(Sheet::Columns.label(), Step::Columns),
        forget
    ];
    let words = column![
        text(msg!(
            "planner-given",
            file = brief(file),
            people = people_count(list.lines.len())
        ))
        .bold()
        .breaking_words(),
        caption(msg!("planner-given-names", names)).shortened(),
        Message::sentences(left_out.into_iter().chain(classes)).map(small)
    ];
    Some(
        column![
            words.gap(2).read_as(Tone::News),
            buttons.wrapping(Align::Left)
        ]
        .card(),
    )
}

fn options(scene: &mut Scene, ui: &Ui, cover: &Cover, is_doomed: bool) {
    let buttons = [
        button(msg!("planner-rename"), InPlans::Rename),
        button(msg!("planner-duplicate"), InPlans::Duplicate),
        button(Sheet::Present.label(), Step::Present),
        button(msg!("planner-save-plan-file"), Step::SavePlan),
    ];
    let about = column![
        small_room(&cover.desks[..]),
        text(cover.name.as_str()).bold().shortened(),
        caption(facts(cover)).shortened()
    ]
    .gap(4);
    let body = column![row![about.grow(), column![].all(buttons).grow()].gap(20)];
    dialog(
        scene,
        ui,
        msg!("planner-options-title"),
        body,
        row![
            cancel(),
            spacer(),
            button(
                if is_doomed {
                    msg!("planner-press-again")
                } else {
                    msg!("planner-delete-plan")
                },
                InPlans::Delete
            )
            .look(Look::chosen(is_doomed, BAD))
        ],
    );
    scene.suggest(InQuestion::Cancel);
}

pub fn draw(scene: &mut Scene, ui: &Ui, card: Card, my_plans: &MyPlans) {
    match (&my_plans.dialog, my_plans.chosen()) {
        (Some(PlanDialog::Rename(_, field)), Some(_)) => {
            return prompt(scene, ui, Prompt::PlanName, field);
        }
        (dialog, Some((cover, _))) => {
            return options(
                scene,
                ui,
                &cover,
                matches!(dialog, Some(PlanDialog::Delete(_))),
            );
        }
        _ => {}
    }
    let stock = my_plans.stock.borrow();
    let heading = column![
        row![dash(ACCENT), caption(&ABOUT.title).grow(), card.player].gap(12),
        row![
            title(msg!("planner-my-plans"), 36).grow(),
            row![
                button(msg!("planner-new-plan"), InPlans::New)
                    .look(Look::chosen(!stock.given.has_people(), ACCENT)),
                button(msg!("planner-open-file"), Command::Open)
                    .spoken(msg!("planner-open-spoken"))
            ]
            .middle()
        ]
    ]
    .gap(2);
    let deleted = my_plans.deleted.last().map(|(name, _)| {
        row![
            small(msg!("planner-deleted", name = quoted(name)))
                .shortened()
                .read_as(Tone::News)
                .grow(),
            small_button(msg!("ui-undo"), Command::Undo)
        ]
        .padded(12, 4)
        .on(GOLD.lighter(60))
    });
    let given = given_files(&stock.given);
    let plans = match stock.plans.len() {
        0 if given.is_some() => spacer(),
        0 => welcome(ui),
        _ => grid(
            3,
            10,
            stock
                .plans
                .iter()
                .zip(1..)
                .map(|((cover, _), number)| plan_card(cover, number)),
        )
        .top(),
    };
    let example = if stock.given.has_people() {
        msg!("planner-see-in-studio")
    } else {
        msg!("planner-see-example")
    };
    let firsts = Sheet::STEPS.into_iter().take(3).map(|(sheet, step)| {
        small_button(sheet.label(), step).spoken(msg!("planner-begin-with", step = sheet.label()))
    });
    let links = [Command::Help, Command::Settings, Command::AllGames].map(|command| {
        if command == Command::Help {
            small_button(msg!("planner-help"), command)
        } else {
            link(command).small()
        }
    });
    let buttons = column![
        row![caption(msg!("planner-or-begin"))]
            .all(firsts)
            .with(
                small_button(example, Command::Start)
                    .aligned(Align::Right)
                    .grow()
            )
            .gap(6),
        row![card.saved, spacer(), row![].all(links).middle()].wrapping(Align::Left)
    ];
    page(
        scene,
        ui,
        heading,
        column![deleted, given, plans.scrolling("page")],
        buttons,
    );
    scene.notice_top = Some(12);
}
