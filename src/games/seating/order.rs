//! Puts people in order, by the Unicode collation algorithm or by number.

use super::quantity::Quantity;
use super::rules::Rules;
use crate::roster::{Columns, Line, Person, Roster};
use icu_collator::options::{AlternateHandling, CollatorOptions, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorPreferences};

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

#[derive(PartialEq)]
enum Style {
    Literal,
    /// Numbers are in order, and punctuation is ignored.
    Natural,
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
    let key_of = |text: &str| {
        let mut key = Vec::with_capacity(2 * text.len() + 4);
        let Ok(()) = collator.write_sort_key_to(text, &mut key);
        (text.is_empty(), key)
    };
    ranks_of(&texts.map(|text| key_of(text.as_ref())).collect::<Vec<_>>())
}

/// Empty cells come last.
pub fn of(
    quantity: Quantity,
    lines: &[&Line],
    roster: &Roster,
    columns: &Columns,
    rules: &Rules,
) -> Vec<usize> {
    let readings: Vec<_> = lines
        .iter()
        .map(|line| quantity.read(roster, columns, line))
        .collect();
    let numbers = lines
        .iter()
        .zip(&readings)
        .map(|(line, reading)| match quantity {
            _ if reading.text.is_empty() => Some(f64::INFINITY),
            Quantity::Column(column) => roster.ordinal(line, column),
            _ => reading.value,
        });
    let Some(numbers) = numbers.collect::<Option<Vec<f64>>>() else {
        return of_texts(
            readings.iter().map(|reading| &reading.text),
            rules,
            Style::Natural,
        );
    };
    let mut sorted = numbers.clone();
    sorted.sort_by(f64::total_cmp);
    numbers
        .iter()
        .map(|number| sorted.partition_point(|other| other < number))
        .collect()
}
