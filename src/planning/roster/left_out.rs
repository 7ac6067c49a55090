//! The lines that were not taken for people, and the user's say in which are.

use super::shape::without_remark;
use super::words::is_sentence;
use super::{Line, Roster, RosterError, listed};
use crate::plain::hints::{Hints, Repeated};
use crate::words::{Message, messages, msg};
use serde::{Deserialize, Serialize};

messages! {
    /// Why a line is left out. The variants' names are saved.
    #[derive(Copy, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Reason {
        Title = "list-reason-title",
        Headings = "list-reason-headings",
        Group = "list-reason-group",
        Total = "list-reason-total",
        Comment = "list-reason-comment",
        Placeholder = "list-reason-placeholder",
        Nameless = "list-reason-nameless",
        Hidden = "list-reason-hidden",
        OtherTable = "list-reason-other-table",
        Repeat = "list-reason-repeat",
        Chosen = "list-reason-chosen",
        MaybeHeading = "list-reason-maybe-heading",
        MaybeRepeat = "list-reason-maybe-repeat",
    }
}

impl Reason {
    pub fn sentence(self) -> Message {
        self.into()
    }

    /// Says that these lines were left out for this reason. The user needs no note about their own choice.
    pub fn note(self, lines: &[String]) -> Option<Message> {
        let (count, lines) = (lines.len(), listed(lines.iter()));
        Some(match self {
            Self::Chosen => return None,
            Self::Title => msg!("list-left-out-title", count, lines),
            Self::Headings => msg!("list-left-out-headings", count, lines),
            Self::Group => msg!("list-left-out-group", count, lines),
            Self::Total => msg!("list-left-out-total", count, lines),
            Self::Comment => msg!("list-left-out-comment", count, lines),
            Self::Placeholder => msg!("list-left-out-placeholder", count, lines),
            Self::Nameless => msg!("list-left-out-nameless", count, lines),
            Self::Hidden => msg!("list-left-out-hidden", count, lines),
            Self::OtherTable => msg!("list-left-out-other-table", count, lines),
            Self::Repeat => msg!("list-left-out-repeat", count, lines),
            Self::MaybeHeading => msg!("list-left-out-maybe-heading", count, lines),
            Self::MaybeRepeat => msg!("list-left-out-maybe-repeat", count, lines),
        })
    }

    pub fn is_question(self) -> bool {
        matches!(self, Self::MaybeHeading | Self::MaybeRepeat)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeftOut {
    pub line: Line,
    pub reason: Reason,
}

impl Roster {
    /// What the owner of the list knows a line by.
    pub fn label(&self, line: &Line) -> String {
        let name = self.name(line);
        let first = || line.filled().next().unwrap_or_default().to_owned();
        if name.contains(char::is_alphabetic) {
            name
        } else {
            first()
        }
    }

    /// The same for output that others may read. It is empty where the line may hold something private.
    pub fn public_label(&self, LeftOut { line, reason }: &LeftOut) -> String {
        match reason {
            Reason::Hidden | Reason::Nameless | Reason::Comment | Reason::OtherTable => {
                String::new()
            }
            Reason::Title if line.filled().take(1).any(is_sentence) => String::new(),
            Reason::Title => without_remark(line.filled().next().unwrap_or_default()).0,
            _ => without_remark(&self.label(line)).0,
        }
    }

    pub fn bring_back(&mut self, is_wanted: impl Fn(&LeftOut) -> bool) {
        let back = self.left_out.extract_if(.., |left| is_wanted(left));
        self.lines.extend(back.map(|left| left.line));
        // Those who were added on screen have no number, and stay at the end.
        self.lines.sort_by_key(|line| line.number.wrapping_sub(1));
        self.widen();
    }

    /// Gives every cell a column, with no heading if need be.
    pub(super) fn widen(&mut self) {
        let width = self
            .lines
            .iter()
            .map(|line| line.cells.len())
            .fold(self.headings.len(), usize::max);
        self.headings.resize(width, String::new());
    }

    pub fn leave_out(&mut self, reason: Reason, mut is_unwanted: impl FnMut(&Line) -> bool) {
        let gone = self.lines.extract_if(.., |line| is_unwanted(line));
        self.left_out
            .extend(gone.map(|line| LeftOut { line, reason }));
        self.left_out.sort_by_key(|left| left.line.number);
    }

    /// Settles whether a line is a heading as it was settled in an earlier list that had the same line.
    pub fn answer_as(&mut self, earlier: &Self) {
        let is_doubted = |left: &LeftOut| left.reason == Reason::MaybeHeading;
        for left in self.left_out.iter_mut().filter(|left| is_doubted(left)) {
            if let Some(same) = earlier
                .left_out
                .iter()
                .find(|old| old.line.filled().eq(left.line.filled()))
            {
                left.reason = same.reason;
            }
        }
        if self.left_out.iter().any(is_doubted) {
            self.bring_back(|left| {
                is_doubted(left)
                    && earlier
                        .lines
                        .iter()
                        .any(|old| old.filled().eq(left.line.filled()))
            });
        }
    }

    /// Takes the first line for the headings, or the headings for a person.
    pub fn toggle_header(&mut self) {
        let width = self.headings.len();
        if self.has_header() {
            let number = self
                .lines
                .first()
                .map_or(1, |line| line.number.saturating_sub(1));
            let line = Line::new(number, std::mem::take(&mut self.headings));
            self.lines.insert(0, line);
        } else if self
            .left_out
            .first()
            .is_some_and(|first| first.reason == Reason::MaybeHeading)
        {
            self.headings = self.left_out.remove(0).line.cells;
        } else if !self.lines.is_empty() {
            self.headings = self.lines.remove(0).cells;
        }
        self.headings.resize(width, String::new());
    }

    pub(super) fn take_answers(&mut self, hints: &Hints) -> Result<(), RosterError> {
        let mut named =
            (hints.seated_lines.iter().chain(&hints.skipped_lines)).chain(&hints.remark_lines);
        let all = self
            .lines
            .iter()
            .chain(self.left_out.iter().map(|left| &left.line));
        if let Some(number) = named.find(|&&number| !all.clone().any(|line| line.number == number))
        {
            return Err(RosterError::NoLine { line: *number });
        }
        let is_skipped = |line: &Line| hints.skipped_lines.contains(&line.number);
        for left in self
            .left_out
            .iter_mut()
            .filter(|left| left.reason.is_question())
        {
            if is_skipped(&left.line) {
                left.reason = Reason::Chosen;
            } else if left.reason == Reason::MaybeRepeat && hints.repeated == Some(Repeated::Once) {
                left.reason = Reason::Repeat;
            }
        }
        self.bring_back(|left| hints.seated_lines.contains(&left.line.number));
        self.leave_out(Reason::Chosen, is_skipped);
        for line in &mut self.lines {
            line.shows_remark = hints.remark_lines.contains(&line.number);
        }
        Ok(())
    }
}
