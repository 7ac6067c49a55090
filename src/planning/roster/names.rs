//! Finds the columns that hold people's own names.

use super::shape::{Column, Shape, is_full_name};
use super::words::Heading;
use super::{Columns, Line};

/// "BergIda", "tkrause1" or "ida.berg", which a person is not called.
fn is_login(cell: &str) -> bool {
    let has_hump = cell
        .chars()
        .zip(cell.chars().skip(1))
        .any(|(one, next)| one.is_lowercase() && next.is_uppercase());
    !cell.contains(' ')
        && (has_hump
            || cell.contains(['.', '_', '@'])
            || cell.contains(char::is_numeric)
            || cell.chars().all(|c| c.is_ascii_lowercase()))
}

pub fn find(columns: &mut Columns, headings: &[Heading], profile: &[Column], lines: &[Line]) {
    let is_free = |at: usize| !columns.uses(at) && !profile[at].cells.is_empty();
    let headed = |wanted: Heading| {
        let fits = |&at: &usize| {
            headings[at] == wanted && is_free(at) && profile[at].shape != Some(Shape::Figure)
        };
        Vec::from_iter((0..profile.len()).filter(fits))
    };
    let is_text = |&at: &usize| {
        profile[at].shape == Some(Shape::Text)
            && 2 * profile[at].cells.len() >= lines.len().min(super::shape::SAMPLE)
    };
    let is_full = |at: usize| profile[at].most(is_full_name);
    let is_real = |at: &usize| is_text(at) && !profile[*at].most(is_login);
    let holds = |whole: usize, part: usize| {
        let pairs = lines.iter().map(|line| (line.cell(whole), line.cell(part)));
        let mut holding = pairs.filter(|(whole, part)| whole.contains(part));
        2 * holding.clone().count() > lines.len() && holding.any(|(whole, part)| whole != part)
    };
    let [mut whole, mut person, mut given, family, unknown] = [
        Heading::Name,
        Heading::Person,
        Heading::Given,
        Heading::Family,
        Heading::Unknown,
    ]
    .map(headed);
    let mut unknown = Vec::from_iter(unknown.iter().copied().filter(is_text));
    if unknown.iter().any(|&at| profile[at].is_varied())
        || headings.iter().any(|&heading| heading != Heading::Unknown)
    {
        unknown.retain(|&at| profile[at].is_varied());
    }
    let preferred = [Heading::PreferredGiven, Heading::PreferredFamily]
        .map(|wanted| headed(wanted).first().copied());
    given
        .extend(preferred[0].filter(|_| given.is_empty() && whole.is_empty() && person.is_empty()));
    // Logins give way to any column that plainly has names.
    let has_names = given.len() + family.len() > 0 || whole.iter().chain(&person).any(is_real);
    if has_names || unknown.iter().any(|at| is_real(at) && is_full(*at)) {
        for list in [&mut whole, &mut person, &mut unknown] {
            list.retain(is_real);
        }
    }
    // "Student" beside "Role" may itself hold a role, an id or a yes.
    if profile.len() > 2 {
        person.retain(|at| {
            is_text(at) && (profile[*at].counts.len() > 2 || lines.len() <= 3 || unknown.is_empty())
        });
    }
    let beside = |part: usize| {
        unknown
            .iter()
            .copied()
            .find(|&at| at.abs_diff(part) == 1 && !is_full(at) && !is_full(part))
    };
    let halves = match (&whole[..], &given[..], &family[..]) {
        (&[whole], &[part, ..], _) | (&[whole], [], &[part, ..]) if holds(whole, part) => {
            Some(vec![whole])
        }
        (_, &[given, ..], [_, ..]) | (&[given], [], [_, ..]) => {
            Some([&[given], &family[..]].concat())
        }
        (&[family], &[given, ..], []) => Some(vec![given, family]),
        ([], &[given], []) if person.is_empty() => beside(given).map(|family| vec![given, family]),
        ([], [], &[family]) if person.is_empty() => beside(family).map(|given| vec![given, family]),
        _ => None,
    };
    // Full names come before the columns that say more about them.
    if unknown.first().is_some_and(|&first| is_full(first)) {
        unknown.retain(|&at| is_full(at));
    }
    let is_bare = headings.iter().all(|&heading| heading == Heading::Unknown);
    let anything = Vec::from_iter(headed(Heading::Unknown).into_iter().filter(|_| is_bare));
    let choices = [whole, person, given, family, unknown, anything];
    let found = choices
        .into_iter()
        .find(|found| !found.is_empty())
        .unwrap_or_default();
    match halves {
        Some(halves) => columns.name = halves,
        None if found.len() == 1 => columns.name = found,
        None => columns.rival_names = found,
    }
    if !columns.name.is_empty() {
        columns.preferred = preferred.map(|at| at.filter(|at| !columns.name.contains(at)));
    }
}
