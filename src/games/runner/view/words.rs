//! What the runner's screens call things.

use crate::games::runner::demand::Demand;
use crate::games::runner::programme::Lesson;
use crate::games::runner::verdict::Verdict;

pub fn name(demand: Demand) -> &'static str {
    match demand {
        Demand::Barriers => "Barriers",
        Demand::ByShape => "Picking by shape",
        Demand::ByPattern => "Picking by pattern",
        Demand::Both => "Shape and pattern",
        Demand::AllBut => "Anything but",
        Demand::Either => "Either of two",
        Demand::SameAsLast => "Same as the last",
        Demand::Sums => "Sums",
        Demand::OddOneOut => "Odd one out",
        Demand::NextInPattern => "Next in the pattern",
        Demand::Remember => "Rows to remember",
        Demand::WordOrArrow => "Word or arrow",
        Demand::MovingBarriers => "Moving barriers",
        Demand::ClosedLanes => "Closed lanes",
        Demand::StopSignal => "Stop signals",
        Demand::DodgeAndHit => "Dodge and hit",
    }
}

/// For a question or a twist. A rule speaks for itself.
pub fn explanation(demand: Demand) -> &'static str {
    match demand {
        Demand::Sums => "Keep the answer until its gates come.",
        Demand::OddOneOut => "Find the odd pattern. Keep its shape.",
        Demand::NextInPattern => "Keep the shape that comes next.",
        Demand::Remember => "The gates will ask for one of the three.",
        Demand::WordOrArrow => "They disagree. Follow the one named.",
        Demand::MovingBarriers => "Go where they will not be.",
        Demand::ClosedLanes => "Keep out. You cannot cross them.",
        Demand::StopSignal => "If an item turns into this, hold back.",
        Demand::DodgeAndHit => "Find the gap that has your item.",
        _ => "Steer round them.",
    }
}

pub fn lesson(lesson: Lesson, rule: &str, action_key: Option<&str>) -> String {
    match lesson {
        Lesson::Steer if action_key.is_none() => {
            "Swipe left or right to change lane, or tap one. Run over a green spark.".to_owned()
        }
        Lesson::Steer => {
            "Change lane with ← and →, or by clicking one. Run over a green spark.".to_owned()
        }
        Lesson::Dodge => "Steer round the barriers.".to_owned(),
        Lesson::Hit => format!(
            "Get in line with the item, and press {} while it is in the lit zone.",
            action_key.unwrap_or("Hit")
        ),
        Lesson::Choose => format!("The rule is {rule}. Hit that one, and leave the rest."),
        Lesson::Answer => "Keep the answer in mind, and run through its gate.".to_owned(),
    }
}

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Taken => "Got it".to_owned(),
        Verdict::Perfect => "Perfect".to_owned(),
        Verdict::Flash => "Quick!".to_owned(),
        Verdict::Spark => "Spark".to_owned(),
        Verdict::Dodged => "Clear".to_owned(),
        Verdict::Held => "Well held".to_owned(),
        Verdict::RightGate => "Right gate".to_owned(),
        Verdict::Missed(kind) => format!("Missed your item: a {}", kind.name()),
        Verdict::WrongItem(kind) => format!("Wrong item: a {}", kind.name()),
        Verdict::RanTheStop => "That one said stop".to_owned(),
        Verdict::EmptyPress => "Nothing in the zone".to_owned(),
        Verdict::Crashed => "Hit a barrier".to_owned(),
        Verdict::RanIntoClosure => "That lane is closed".to_owned(),
        Verdict::WrongGate(truth) => format!("Wrong gate: it was {truth}"),
    }
}
