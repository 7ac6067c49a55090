//! The arcade driven by script steps. Scripts, tests and benchmarks all play through one.

use super::soundtrack::{Soundtrack, SoundtrackError, WAV};
use super::step::Place;
use super::{Step, dump};
use crate::desktop::{Error, Host, Options};
use crate::disk::language;
use crate::disk::user_files::PNG;
use crate::plain::safe::quoted;
use crate::raster::{self, Scale};
use crate::scene::{Image, Point, Scene, Sound};
use crate::ui::Input;
use crate::ui::input::{Contact, FingerId};
use crate::words::msg;
use std::io;
use std::path::Path;

/// A dump lists only the latest cues past this many.
const MOST_LISTED_SOUNDS: usize = 1000;

/// The arcade with no window, driven by script steps. Dropping it saves a game in progress.
pub struct Session {
    pub(crate) host: Host,
    /// The cues since the last dump.
    heard: Vec<Sound>,
    soundtrack: Option<Soundtrack>,
}

impl Session {
    /// Opens a game at its opening card.
    ///
    /// # Errors
    /// If there is no such game or level.
    pub fn open(options: Options) -> Result<Self, Error> {
        Ok(Self {
            host: Host::open(options)?,
            heard: Vec::new(),
            soundtrack: None,
        })
    }

    /// Runs one line of a script. `dump` gives its JSON; every other step gives `None`.
    ///
    /// # Errors
    /// If the line is not a step, names a target that is not on screen, or names a file that cannot
    /// be written.
    pub fn run(&mut self, line: &str) -> Result<Option<String>, Error> {
        let Some(step) = Step::parse(line)? else {
            return Ok(None);
        };
        match step {
            Step::Click(place) => self.point_and(&place, &[Input::Press, Input::Release])?,
            Step::DoubleClick(place) => self.point_and(
                &place,
                &[Input::Press, Input::Release, Input::Press, Input::Release],
            )?,
            Step::Move(place) => self.point_and(&place, &[])?,
            Step::Press(place) => self.point_and(&place, &[Input::Press])?,
            Step::Release(place) => self.point_and(&place, &[Input::Release])?,
            Step::Tap(place) => {
                let at = self.point_of(&place)?;
                for contact in [Contact::Down, Contact::Up] {
                    self.host.input(Input::Touch(contact, FingerId(0), at));
                }
            }
            Step::Touch(contact, finger, place) => {
                let at = self.point_of(&place)?;
                self.host.input(Input::Touch(contact, finger, at));
            }
            Step::Language(name) => self
                .host
                .input(Input::Language(language::named(&name).map_err(Error::of)?)),
            Step::Link(link) => self.host.arcade.follow_link(&link),
            Step::Key(key) => {
                self.host.input(Input::Down(key));
                self.host.input(Input::Up(key));
            }
            Step::Aim(name) => {
                self.locate(&name)?;
                self.host.input(Input::Aim(name));
            }
            Step::Input(input) => self.host.input(input),
            Step::Wait(ticks) => self.wait(ticks).map_err(|error| Error(error.to_string()))?,
            Step::Drop(path) => self.host.drop_file(&path),
            Step::Shot(path) => self
                .shoot(&path)
                .map_err(|error| Error(format!("cannot write {}: {error}", path.display())))?,
            Step::Dump => {
                return Ok(Some(dump::dump(
                    &mut self.host.arcade,
                    &std::mem::take(&mut self.heard),
                )));
            }
        }
        if self.host.take_wanted_file().is_some() {
            self.host
                .arcade
                .announce(msg!("arcade-script-has-no-dialog"));
        }
        self.listen();
        Ok(None)
    }

    /// From now on each tick that is waited adds its sound to this file.
    pub(crate) fn record_sound(&mut self, path: &Path) -> Result<(), Error> {
        let failed = |cause: String| Error(format!("cannot write {}: {cause}", path.display()));
        let file = self
            .host
            .inputs
            .create_output(path, WAV)
            .map_err(|error| failed(error.to_string()))?;
        self.soundtrack = Some(Soundtrack::new(file).map_err(|error| failed(error.to_string()))?);
        self.host.inputs.add(path);
        Ok(())
    }

    pub(crate) fn finish_sound(&mut self) -> Result<(), Error> {
        self.soundtrack
            .take()
            .map_or(Ok(()), Soundtrack::finish)
            .map_err(|error| Error(error.to_string()))
    }

    fn listen(&mut self) {
        let score = self.host.arcade.take_score();
        self.heard.extend(score.cues.iter().map(|cue| cue.sound));
        self.heard
            .drain(..self.heard.len().saturating_sub(MOST_LISTED_SOUNDS));
        if let Some(soundtrack) = &mut self.soundtrack {
            soundtrack.follow(&score);
        }
    }

    fn wait(&mut self, ticks: u32) -> Result<(), SoundtrackError> {
        let Some(soundtrack) = &self.soundtrack else {
            self.host.wait(ticks);
            return Ok(());
        };
        soundtrack.check_room(ticks)?;
        for _ in 0..ticks {
            self.soundtrack
                .iter_mut()
                .try_for_each(Soundtrack::write_tick)?;
            self.host.wait(1);
            self.listen();
        }
        Ok(())
    }

    /// Builds the Scene of the present screen from nothing, as the window does for every frame.
    pub fn scene(&mut self) -> Scene {
        self.host.arcade.scene();
        self.host.arcade.build_scene()
    }

    /// Paints the present screen.
    pub fn frame(&mut self) -> &Image {
        self.host.frame(Scale::ONE)
    }

    /// Whether the player has left and the farewell is over.
    pub fn is_closed(&self) -> bool {
        self.host.arcade.is_closed()
    }

    fn shoot(&mut self, path: &Path) -> io::Result<()> {
        let bytes = raster::png(self.host.frame(self.host.scale.unwrap_or_default()))?;
        self.host.inputs.write_output(path, PNG, &bytes)
    }

    fn point_and(&mut self, place: &Place, then: &[fn(Point) -> Input]) -> Result<(), Error> {
        let at = self.point_of(place)?;
        self.host.input(Input::Move(at));
        for action in then {
            self.host.input(action(at));
        }
        Ok(())
    }

    fn point_of(&mut self, place: &Place) -> Result<Point, Error> {
        match place {
            Place::Point(at) => Ok(*at),
            Place::Target(name) => self.locate(name),
        }
    }

    fn locate(&mut self, name: &str) -> Result<Point, Error> {
        let target = self.host.arcade.single_out(name);
        let scene = self.host.arcade.scene();
        let Some(target) = target else {
            let names: Vec<String> = scene
                .stops()
                .iter()
                .map(|(target, _)| target.to_string())
                .collect();
            let listed = if names.is_empty() {
                "none".to_owned()
            } else {
                names.join(", ")
            };
            return Err(Error(format!(
                "there is no target {} on screen; there are: {listed}",
                quoted(name)
            )));
        };
        scene
            .point_in(target)
            .ok_or_else(|| Error(format!("the target {} is covered by another", quoted(name))))
    }
}
