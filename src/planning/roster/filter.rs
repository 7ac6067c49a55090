//! Tells the lines of a table that are people from those that are not, and says why.

use super::header::has_gap_after;
use super::shape::{Column, SAMPLE, Shape, is_full_name, likeness, profile, shape};
use super::table::{Line, is_error};
use super::words;
use super::years::number;
use super::{Reason, Roster};

/// A list copied from a chat or a wiki may also have its fences.
pub fn is_comment(line: &Line) -> bool {
    let text = line.cell(0);
    line.cells.len() == 1 && (text.starts_with('#') || text.starts_with("```")) && !is_error(text)
}

/// A table's visible lines, with what most of its people look like.
struct LineFilter<'a> {
    roster: &'a Roster,
    lines: &'a [Line],
    header: Option<usize>,
    columns: Vec<Column<'a>>,
    /// Most people have more than a name.
    is_wide: bool,
    has_full_names: bool,
    has_plain_names: bool,
    /// Lone lines head its groups, all the way from the top.
    has_groups: bool,
}

impl LineFilter<'_> {
    /// Whether a lone line stands at the head of a run of people.
    fn is_head(&self, at: usize) -> bool {
        let lines = self.lines;
        let is_first = at == self.header.map_or(0, |header| header + 1);
        let is_run = |next: &Line| {
            if self.is_wide {
                !next.is_lone()
            } else {
                (is_first || at > 0 && has_gap_after(lines, at - 1)) && !has_gap_after(lines, at)
            }
        };
        lines[at].is_lone() && lines.get(at + 1).is_some_and(is_run)
    }

    fn is_plainly_no_name(&self, text: &str) -> bool {
        let bare = super::without_remark(text).0;
        words::has_title_word(&bare)
            || self.has_plain_names && words::is_sentence(&bare)
            || self.has_plain_names
                && (shape(text) != Shape::Text || words::is_too_long_for_a_name(&bare))
    }

    fn is_odd(&self, text: &str) -> bool {
        self.has_full_names && !is_full_name(text)
    }

    fn lone_line(&self, at: usize, text: &str, is_past_people: bool) -> Option<Reason> {
        let is_top = at <= self.header.map_or(0, |header| header + 1);
        let is_apart = |at: usize| has_gap_after(self.lines, at);
        let is_set_off = at == 0 && is_apart(0) && !is_apart(1) && self.lines.len() > 2;
        let is_at_edge =
            is_top || !is_past_people || at + 1 == self.lines.len() || is_apart(at - 1);
        let is_head = self.is_head(at);
        let has_details = self.is_wide && self.columns.len() > 2;
        let is_labelled = !self.lines[at].is_lone() && words::is_label(text);
        if words::is_group(text)
            || is_labelled
            || (self.is_wide || is_at_edge) && self.is_plainly_no_name(text)
            || is_set_off && self.is_wide
        {
            let is_last =
                !is_head && is_past_people && (self.is_wide || at + 1 == self.lines.len());
            Some(
                if is_last || is_labelled && is_past_people || words::is_sentence(text) {
                    Reason::Comment
                } else {
                    Reason::Group
                },
            )
        } else if is_head && self.has_groups && (self.is_odd(text) || has_details) {
            Some(Reason::Group)
        } else {
            let is_doubtful = is_head
                && (self.has_groups
                    || self.is_odd(text)
                        && (has_details
                            || is_top && self.header.is_none() && self.lines.len() > 3));
            (is_doubtful || is_set_off).then_some(Reason::MaybeHeading)
        }
    }

    fn reason(&self, at: usize, is_past_people: bool) -> Option<Reason> {
        let (roster, line) = (self.roster, &self.lines[at]);
        let (name, label) = (roster.name(line), roster.label(line));
        let people = roster.lines.len().min(SAMPLE);
        let usual = self
            .columns
            .iter()
            .enumerate()
            .filter(|(_, column)| column.cells.len() + 1 >= people.max(2));
        let lacking = usual
            .filter(|&(column, _)| line.cell(column).is_empty())
            .count();
        let is_numbered_group = self.header.is_none()
            && line.cells.len() == 2
            && words::is_group(&line.cells.join(" "));
        let differing = || likeness(line, &self.columns, 1).differing;
        if roster
            .columns
            .place
            .is_some_and(|[row, _]| number(line.cell(row)).is_some())
        {
            None
        } else if is_comment(line) {
            Some(Reason::Comment)
        } else if let Some(header) = self.header.filter(|&header| at < header) {
            // Sorting can put people above the headings, but leaves no gap and no label there.
            let is_labelled =
                words::has_title_word(&label) || words::is_group(&label) || words::is_label(&label);
            let is_near = self.lines[header].number - line.number == header - at;
            let is_alike = line.is_lone() != self.is_wide
                && lacking <= self.columns.len() / 3
                && differing() == 0
                && shape(&name) == Shape::Text
                && !name.is_empty()
                && !self.is_odd(&name);
            (is_labelled || !is_near || !is_alike).then_some(Reason::Title)
        } else if self
            .header
            .is_some_and(|header| self.lines[header].cells == line.cells)
        {
            Some(Reason::Headings)
        } else if words::is_summary(&label, line.filled().any(|cell| number(cell).is_some())) {
            Some(Reason::Total)
        } else if words::is_placeholder(&name)
            || !is_past_people
                && !name.is_empty()
                && lacking >= 2
                && !line.is_lone()
                && differing() > 0
        {
            Some(Reason::Placeholder)
        } else if name.is_empty() && !roster.columns.name.is_empty() {
            // A line that is mostly filled in is a person whose name is missing, which is an error.
            let has_years = roster
                .columns
                .service
                .is_some_and(|service| !line.cell(service.column).is_empty());
            let is_person = has_years || line.filled().count() > roster.headings.len().div_ceil(2);
            let is_group = line.is_lone()
                && self.is_head(at)
                && shape(&label) != Shape::Figure
                && !line.cell(0).is_empty();
            (!is_person).then_some(if is_group {
                Reason::Group
            } else {
                Reason::Nameless
            })
        } else if (line.is_lone() || !self.is_wide && self.header.is_none())
            && !is_error(&label)
            && !is_numbered_group
        {
            self.lone_line(at, &label, is_past_people)
        } else if is_numbered_group {
            Some(Reason::Group)
        } else {
            let may_head = self.header.is_none()
                && (at == 0
                    && self.is_odd(&name)
                    && self
                        .columns
                        .iter()
                        .all(|column| column.shape == Some(Shape::Text))
                    || differing() > 1);
            may_head.then_some(Reason::MaybeHeading)
        }
    }
}

/// `None` for a person. The roster holds a sample of the likely people.
pub fn reasons(
    roster: &Roster,
    lines: &[Line],
    header: Option<usize>,
    is_wide: bool,
) -> Vec<Option<Reason>> {
    let mut filter = LineFilter {
        roster,
        lines,
        header,
        columns: profile(&roster.lines),
        is_wide,
        has_full_names: false,
        has_plain_names: false,
        has_groups: false,
    };
    let first = header.map_or(0, |header| header + 1);
    let (heads, others): (Vec<usize>, Vec<usize>) =
        (first..lines.len().min(first + SAMPLE)).partition(|&at| filter.is_head(at));
    let others = others
        .into_iter()
        .filter(|&at| at > 0 && (!is_wide || !lines[at].is_lone()));
    let names = Vec::from_iter(
        others
            .map(|at| roster.name(&lines[at]))
            .filter(|name| !name.is_empty()),
    );
    filter.has_full_names = names.len() >= 2 && names.iter().all(|name| is_full_name(name));
    filter.has_plain_names = 2 * names
        .iter()
        .filter(|name| shape(name) == Shape::Text && !words::is_sentence(name))
        .count()
        >= names.len().max(1);
    let is_unlike = |at: &&usize| {
        let text = roster.label(&lines[**at]);
        words::is_group(&text)
            || filter.is_plainly_no_name(&text)
            || filter.is_odd(&text)
            || text.is_empty()
    };
    let unlike = heads.iter().filter(is_unlike).count();
    filter.has_groups = heads.len() > 1
        && heads[0] <= first + 1
        && if is_wide {
            unlike > 0
        } else {
            2 * unlike > heads.len()
        };
    let last_full = lines
        .iter()
        .rposition(|line| !line.is_lone())
        .filter(|_| is_wide);
    let (mut is_past_people, mut is_in_footer) = (false, false);
    let reason = |at| {
        // Under a table, whatever follows a comment is part of it, such as the name of whoever signs.
        let reason = filter
            .reason(at, is_past_people)
            .or(is_in_footer.then_some(Reason::Comment));
        is_in_footer |= reason == Some(Reason::Comment)
            && last_full.is_some_and(|last| at > last && has_gap_after(lines, at - 1));
        is_past_people |= reason.is_none() && Some(at) != header;
        reason
    };
    (0..lines.len()).map(reason).collect()
}
