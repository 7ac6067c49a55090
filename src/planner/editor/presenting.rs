//! Present: the room on a projector, and picking someone at random.

use super::{Done, Editor};
use crate::game::Effects;
use crate::planner::actions::OnChart;
use crate::planner::error::PlannerError;
use crate::random::Seed;
use crate::scene::Sound;
use crate::ui::Event;
use std::rc::Rc;

impl Editor {
    /// Nobody is picked twice until everyone has had a turn.
    fn pick_someone(&mut self) -> Done {
        let bound = Rc::clone(&self.document().plan);
        let seated = Vec::from_iter(
            self.document()
                .chart
                .seated()
                .filter(|&(_, id)| self.comes_in(id))
                .filter_map(|(_, id)| bound.key_of(id)),
        );
        let view = &mut self.view;
        if seated.iter().all(|key| view.called_on.contains(key)) {
            view.called_on.clear();
        }
        view.picks = view.picks.wrapping_add(1);
        let mut chance =
            Seed(view.picks).stream(&format!("{}{}", self.plan.name, self.stock.borrow().today));
        let waiting = seated.iter().copied().filter(|key| {
            !view.called_on.contains(key) && (seated.len() == 1 || view.found != Some(*key))
        });
        let key = chance
            .pick_any(waiting)
            .or(seated.first().copied())
            .ok_or(PlannerError::NoPeople)?;
        view.called_on.push(key);
        self.show_person(key)
    }

    pub(super) fn react_in_present(&mut self, event: Event, effects: &mut Effects) -> Done {
        match event.action() {
            _ if self.move_view(event) => Ok(()),
            Some(OnChart::Pick) => self.pick_someone().map(|()| effects.play(Sound::Pick)),
            Some(OnChart::Viewpoint) => {
                self.change_print(|options| options.viewpoint = options.viewpoint.other())
            }
            _ => Ok(()),
        }
    }
}
