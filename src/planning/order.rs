//! Puts people in order, by the Unicode collation algorithm or by number.

use super::quantity::Quantity;
use super::roster::{Columns, Line, Person, Roster, amount, may_be_thousands, number};
use super::rules::Rules;
use crate::plain::hints::DateOrder;
use icu_collator::options::{AlternateHandling, CollatorOptions, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorPreferences};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

/// Each one's place in order. Those that sort alike share one.
fn ranks_of<K: Ord>(keys: &[K]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_unstable_by_key(|&index| &keys[index]);
    let mut ranks = vec![0; keys.len()];
    for (rank, alike) in order
        .chunk_by(|&one, &next| keys[one] == keys[next])
        .enumerate()
    {
        alike.iter().for_each(|&index| ranks[index] = rank);
    }
    ranks
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Style {
    Literal,
    /// Word by word, with numbers in order and punctuation ignored.
    Natural,
}

/// The sort keys of texts, for one style and language.
type Keys = FxHashMap<String, Rc<[u8]>>;

/// Enough for the names of the largest plan, and for a few of its columns.
const MOST_KEYS: usize = 20_000;

thread_local! {
    /// Every edit of a plan sorts nearly the same names again.
    static KEYS: RefCell<FxHashMap<(Style, Option<String>), Keys>> = RefCell::default();
}

/// Rules that name no column and no language keep the order that their saved charts have.
pub fn of_names(people: &[Person], rules: &Rules) -> Vec<usize> {
    let is_asked = rules.order_by.is_some() || rules.language.is_some();
    let names = people.iter().map(|person| &person.name);
    of_texts(
        names,
        rules,
        if is_asked {
            Style::Natural
        } else {
            Style::Literal
        },
    )
}

/// As a list on screen is sorted, with numbers in their order.
pub fn of_words(texts: impl Iterator<Item = impl AsRef<str>>) -> Vec<usize> {
    of_texts(texts, &Rules::default(), Style::Natural)
}

/// Case does not matter, and accents only break ties unless the language makes letters of them.
fn of_texts(
    texts: impl Iterator<Item = impl AsRef<str>>,
    rules: &Rules,
    style: Style,
) -> Vec<usize> {
    let mut options = CollatorOptions::default();
    options.strength = Some(Strength::Secondary);
    let mut preferences = rules
        .locale()
        .map_or_else(CollatorPreferences::default, CollatorPreferences::from);
    if style == Style::Natural {
        options.alternate_handling = Some(AlternateHandling::Shifted);
        preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    }
    let collator = Collator::try_new(preferences, options)
        .expect("every language falls back on the root order");
    let key_of = |text: &str| -> Rc<[u8]> {
        let mut key = Vec::with_capacity(2 * text.len() + 4);
        // Ignoring punctuation also ignores spaces. U+FFFE is the separator that sorts before every letter.
        let words = (style == Style::Natural).then(|| text.replace(' ', "\u{FFFE}"));
        let Ok(()) = collator.write_sort_key_to(words.as_deref().unwrap_or(text), &mut key);
        Rc::from(key)
    };
    let language = rules.locale().map(|locale| locale.to_string());
    let keys = KEYS.with_borrow_mut(|all| {
        let known = all.entry((style, language)).or_default();
        if known.len() >= MOST_KEYS {
            known.clear();
        }
        let ranked = texts.map(|text| {
            let text = text.as_ref();
            let key = known.get(text).cloned().unwrap_or_else(|| {
                let key = key_of(text);
                if known.len() < MOST_KEYS {
                    known.insert(text.to_owned(), Rc::clone(&key));
                }
                key
            });
            (text.is_empty(), key)
        });
        Vec::from_iter(ranked)
    });
    ranks_of(&keys)
}

fn count(values: &[Option<f64>]) -> usize {
    values.iter().flatten().count()
}

/// A column's cells as days or as amounts, whichever more of them are.
fn values(column: usize, lines: &[&Line], roster: &Roster, order: DateOrder) -> Vec<Option<f64>> {
    let cells = || lines.iter().map(|line| line.cell(column));
    let day = |line: &&Line| {
        let day = roster
            .day(line, column, order)
            .filter(|_| number(line.cell(column)).is_none())?;
        Some(f64::from(day.year()) * 366.0 + f64::from(day.day_of_year()))
    };
    // "7A" and "7B" are not seven of anything, so all amounts must have the same letters.
    let unit = |cell: &str| String::from_iter(cell.chars().filter(|c| c.is_alphabetic()));
    let mut units = cells()
        .filter(|cell| cell.contains(char::is_numeric))
        .map(unit);
    let has_one_unit = units
        .next()
        .is_some_and(|first| units.all(|unit| unit == first));
    let amounts = |decimal: char| {
        let written = |cell: &str| {
            if has_one_unit {
                amount(cell, decimal)
            } else {
                number(cell)
            }
        };
        Vec::from_iter(lines.iter().map(|line| {
            line.stored_number(column)
                .or_else(|| written(line.cell(column)))
        }))
    };
    // Where both fit, a point before three digits that end in zero groups thousands, as in "1.200".
    let mut pointed = cells().filter(|cell| cell.contains('.'));
    let is_grouped =
        pointed.all(|cell| may_be_thousands(cell.trim_matches(|c: char| !c.is_ascii_digit())));
    let marks = if is_grouped && cells().any(|cell| cell.contains('.')) {
        ['.', ',']
    } else {
        [',', '.']
    };
    let readings = marks
        .map(amounts)
        .into_iter()
        .chain([lines.iter().map(day).collect()]);
    readings
        .max_by_key(|values| count(values))
        .unwrap_or_default()
}

/// Where at least half are numbers or dates, those come first. Words follow, and empty cells come last.
pub fn of(
    quantity: Quantity,
    lines: &[&Line],
    roster: &Roster,
    columns: &Columns,
    rules: &Rules,
) -> Vec<usize> {
    let readings = Vec::from_iter(
        lines
            .iter()
            .map(|line| quantity.read(roster, columns, line)),
    );
    let texts = readings.iter().map(|reading| &reading.text);
    let by_text = of_texts(texts.clone(), rules, Style::Natural);
    let values = match quantity {
        Quantity::Column(column) => values(
            column,
            lines,
            roster,
            columns.dates.unwrap_or(DateOrder::Dmy),
        ),
        _ => readings.iter().map(|reading| reading.value).collect(),
    };
    // "7", "7A" and "8" are in order as they are written.
    let is_code = |(text, value): (&Cow<str>, &Option<f64>)| {
        value.is_none() && text.starts_with(char::is_numeric)
    };
    let are_codes = texts.clone().zip(&values).any(is_code)
        && texts
            .clone()
            .all(|text| !text.contains(['.', ',', '/', '-']));
    if are_codes || 2 * count(&values) < texts.filter(|text| !text.is_empty()).count() {
        return by_text;
    }
    let mut sorted = Vec::from_iter(values.iter().flatten().copied());
    sorted.sort_by(f64::total_cmp);
    let key = |(value, rank): (&Option<f64>, usize)| {
        value.map_or(sorted.len() + rank, |value| {
            sorted.partition_point(|&other| other < value)
        })
    };
    values.iter().zip(by_text).map(key).collect()
}
