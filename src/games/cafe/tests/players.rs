//! Scripted players. Each looks once a second at what the screen shows, and acts a second later.

use crate::games::cafe::customer::Temper;
use crate::games::cafe::rules::{Place, Visit};
use crate::games::cafe::student::{Student, Treat};
use crate::games::cafe::task::Work;
use crate::games::cafe::venue::SeatId;
use crate::random::{Rng, Seed};
use crate::scene::SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Go(SeatId),
    Order(Treat),
    TakeUp(usize),
    Headphones,
    Hush,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Moving,
    Reordering,
    Headphones,
    Hush,
    Coffee,
    Bun,
}

pub const TOOLS: [Tool; 6] = [
    Tool::Moving,
    Tool::Reordering,
    Tool::Headphones,
    Tool::Hush,
    Tool::Coffee,
    Tool::Bun,
];

#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// `reluctance` is the points of fit that a move must gain, before flow is counted.
    Planner {
        without: &'static [Tool],
        reluctance: i32,
    },
    /// Moves for a seat that is better by so many points.
    Suiter(i32),
    Quietest,
    Still,
    Buyer,
    Random,
}

pub const PLANNER: Style = Style::Planner {
    without: &[],
    reluctance: 10,
};

fn open_seats(visit: &Visit) -> impl Iterator<Item = SeatId> {
    SeatId::all().filter(|&seat| visit.is_open(seat))
}

fn purchases(visit: &Visit, has: impl Fn(Tool) -> bool) -> Vec<Action> {
    let student = &visit.student;
    let progress = student.progress_percent();
    let wants_coffee = has(Tool::Coffee)
        && student.crash == 0
        && (40..80).contains(&progress)
        && Student::percent(student.flow) < 50 + 3 * (progress - 40);
    let wants_bun = has(Tool::Bun)
        && (student.focus_percent() < 25 || wants_coffee && student.focus_percent() < 72);
    let mut money = student.kit.money;
    let wishes = [
        (Treat::Coffee, wants_coffee),
        (Treat::Bun, wants_bun),
        (Treat::Coffee, wants_coffee && progress < 50),
    ];
    let affordable = wishes.into_iter().filter(|&(treat, is_wanted)| {
        let can_buy = is_wanted && visit.price(treat) <= money;
        money -= if can_buy { visit.price(treat) } else { 0 };
        can_buy
    });
    affordable.map(|(treat, _)| Action::Order(treat)).collect()
}

fn plan(visit: &Visit, here: SeatId, without: &[Tool], reluctance: i32) -> Vec<Action> {
    let has = |tool: Tool| !without.contains(&tool);
    let student = &visit.student;
    let orders = purchases(visit, has);
    if !orders.is_empty() {
        return orders;
    }
    let is_gentle = visit.to_hush().is_some_and(|customer| {
        customer.temper == Temper::Gentle && customer.stay - customer.sat > 6 * SECOND
    });
    let is_bothered =
        matches!(student.work(), Work::Reading | Work::Call) && visit.noise(here).total > 20;
    if has(Tool::Hush)
        && is_gentle
        && is_bothered
        && visit.now >= visit.hush_ready_at
        && visit.felt().is_some_and(|fit| fit.percent < 80)
    {
        return vec![Action::Hush];
    }
    let flow = Student::percent(student.flow);
    let can_wear = has(Tool::Headphones) && Student::percent(student.battery) > 3;
    let tasks = (0..student.tasks.len()).filter(|&task| {
        !student.tasks[task].is_done() && (has(Tool::Reordering) || task == student.in_hand)
    });
    let seats: Vec<SeatId> = open_seats(visit)
        .filter(|&seat| has(Tool::Moving) || seat == here)
        .collect();
    let choices = tasks.flat_map(|task| {
        seats
            .iter()
            .flat_map(move |&seat| [false, can_wear].map(|headphones| (task, seat, headphones)))
    });
    let worth = |&(task, seat, headphones): &(usize, SeatId, bool)| {
        let work = student.tasks[task].work;
        // Reading and calls are the hardest to find a seat for, so a chance at them is worth more.
        let scarcity = if matches!(work, Work::Reading | Work::Call) {
            8
        } else {
            0
        };
        let moving = if seat == here {
            0
        } else {
            reluctance + flow / 4
        };
        let changing = if task == student.in_hand {
            0
        } else {
            4 + flow / 10
        };
        visit.fit_with(seat, work, headphones).percent + scarcity
            - moving
            - changing
            - 7 * i32::from(headphones)
    };
    let (task, seat, headphones) = choices.max_by_key(worth).unwrap();
    let steps = [
        (task != student.in_hand, Action::TakeUp(task)),
        (seat != here, Action::Go(seat)),
        (headphones != student.wears_headphones, Action::Headphones),
    ];
    steps
        .into_iter()
        .filter(|&(is_needed, _)| is_needed)
        .map(|(_, action)| action)
        .collect()
}

fn decide(visit: &Visit, style: Style, rng: &mut Rng) -> Vec<Action> {
    let Some(here) = visit.seat() else {
        return Vec::new();
    };
    let fit = |seat: SeatId| visit.fit(seat, visit.student.work()).percent;
    let action = match style {
        Style::Planner {
            without,
            reluctance,
        } => return plan(visit, here, without, reluctance),
        Style::Suiter(margin) => open_seats(visit)
            .max_by_key(|&seat| fit(seat))
            .filter(|&best| fit(best) > fit(here) + margin)
            .map(Action::Go),
        Style::Quietest => {
            let quietest = open_seats(visit).min_by_key(|&seat| visit.noise(seat).total);
            quietest
                .filter(|&seat| visit.noise(seat).rating() < visit.noise(here).rating())
                .map(Action::Go)
        }
        Style::Still => None,
        Style::Buyer => [Treat::Coffee, Treat::Bun]
            .into_iter()
            .find(|&treat| visit.can_afford(treat) && visit.student.coffee == 0)
            .map(Action::Order),
        Style::Random => {
            let seat = SeatId(rng.index(10));
            let actions = [
                Action::Go(seat),
                Action::Go(seat),
                Action::TakeUp(rng.index(4)),
                Action::Headphones,
                Action::Hush,
                Action::Order(rng.pick(&[Treat::Coffee, Treat::Bun])),
            ];
            rng.chance(40).then(|| rng.pick(&actions))
        }
    };
    action.into_iter().collect()
}

/// Plays a visit to its end, and returns how many actions that took.
pub fn play(visit: &mut Visit, style: Style, seed: u64) -> usize {
    let (mut rng, mut decided, mut count) = (Seed(seed).stream("player"), Vec::new(), 0);
    while visit.ending.is_none() {
        if visit.now % SECOND == 0 {
            count += decided.len();
            let was_idle = decided.is_empty();
            for action in std::mem::take(&mut decided) {
                match action {
                    Action::Go(seat) => visit.go(Place::Seat(seat)),
                    Action::Order(treat) => visit.order(treat),
                    Action::TakeUp(task) => visit.take_up(task),
                    Action::Headphones => visit.toggle_headphones(),
                    Action::Hush => visit.hush(),
                };
            }
            if was_idle {
                decided = decide(visit, style, &mut rng);
            }
        }
        visit.tick();
    }
    count
}
