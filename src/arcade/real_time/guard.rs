//! Keeps a player who is still steering or hitting as play ends from dismissing its results unseen.

use crate::ui::input::Contact;
use crate::ui::{Input, Key};
use std::time::Duration;

/// About as long as it takes to see that the screen has changed.
const FIRST_MOMENT: Duration = Duration::from_millis(700);
/// Each press that is held back keeps the guard up this much longer, up to a limit.
const AFTER_A_PRESS: Duration = Duration::from_millis(350);
const LONGEST: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Guard {
    /// When play ended, and when presses count again. `None` at any other time.
    raised: Option<(Duration, Duration)>,
}

impl Guard {
    pub fn follow(&mut self, has_play_ended: bool, now: Duration) {
        self.raised = has_play_ended.then(|| self.raised.unwrap_or((now, now + FIRST_MOMENT)));
    }

    pub fn holds_back(&mut self, input: &Input, now: Duration) -> bool {
        let is_play = matches!(
            input,
            Input::Press(_)
                | Input::Touch(Contact::Down, ..)
                | Input::Down(Key::Arrow(_) | Key::Char(_) | Key::Space | Key::Enter)
        );
        match &mut self.raised {
            Some((ended, until)) if is_play && now < *until => {
                *until = (now + AFTER_A_PRESS).clamp(*until, *ended + LONGEST);
                true
            }
            _ => false,
        }
    }
}
