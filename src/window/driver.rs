//! The arcade in real time. It knows no window, so it can be tested with a made-up clock.

use crate::arcade::RealTime;
use crate::desktop::Host;
use crate::script::Recorder;
use crate::ui::Input;
use crate::words::msg;
use std::io;
use std::path::Path;
use std::time::Duration;

pub struct Driver {
    pub host: Host,
    pub real_time: RealTime,
    recorder: Option<Recorder>,
    recording_failure: Option<io::Error>,
}

impl Driver {
    pub fn new(host: Host, recorder: Option<Recorder>) -> Self {
        Self {
            host,
            real_time: RealTime::default(),
            recorder,
            recording_failure: None,
        }
    }

    /// Runs the ticks that are due.
    pub fn advance(&mut self, now: Duration) {
        let ticks = self.real_time.due(now);
        self.host.wait(ticks);
        self.record(|recorder| recorder.wait(ticks));
        self.follow_game(now);
    }

    /// Time is brought up to date first, so an input lands on the same tick at any frame rate.
    pub fn input(&mut self, now: Duration, input: Input) {
        self.advance(now);
        // What is held back is not recorded either, so a script needs no guard.
        if !self.real_time.admits(&input, now) {
            return;
        }
        if self.recorder.is_some() {
            let recorded = self.host.arcade.recordable(&input);
            self.record(|recorder| recorder.input(&recorded));
        }
        self.host.input(input);
        self.follow_game(now);
    }

    pub fn drop_file(&mut self, now: Duration, path: &Path) {
        self.advance(now);
        self.record(|recorder| recorder.dropped(path));
        self.host.drop_file(path);
        self.follow_game(now);
    }

    /// Saves the game and ends the recording. Says if any of that could not be written.
    pub fn finish(&mut self) -> io::Result<()> {
        self.host.input(Input::Close);
        self.record(Recorder::flush);
        self.recording_failure.take().map_or(Ok(()), Err)
    }

    fn follow_game(&mut self, now: Duration) {
        self.real_time.follow(&self.host.arcade, now);
        if !self.host.arcade.animating() {
            self.record(Recorder::flush);
        }
    }

    /// A failed recording stops; the game goes on.
    fn record(&mut self, write: impl FnOnce(&mut Recorder) -> io::Result<()>) {
        if let Some(Err(error)) = self.recorder.as_mut().map(write) {
            self.host
                .arcade
                .announce(msg!("arcade-recording-stopped", cause = error.to_string()));
            self.recorder = None;
            self.recording_failure = Some(error);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::desktop::Options;
    use crate::scene::{Direction, Point};
    use crate::script::Session;
    use crate::ui::Key;

    const LEFT: Key = Key::Arrow(Direction::Left);
    const RIGHT: Key = Key::Arrow(Direction::Right);

    fn open() -> Host {
        Host::open(Options::new("runner").seed(5)).unwrap()
    }

    fn started(recorder: Option<Recorder>) -> Driver {
        let mut driver = Driver::new(open(), recorder);
        tap(&mut driver, Duration::ZERO, Key::Enter);
        driver
    }

    fn tap(driver: &mut Driver, now: Duration, key: Key) {
        driver.input(now, Input::Down(key));
        driver.input(now, Input::Up(key));
    }

    fn play_ten_seconds(driver: &mut Driver, frames_a_second: u64) {
        let mut taps = (1..27)
            .map(|n| {
                (
                    Duration::from_millis(n * 370),
                    [LEFT, Key::Space, RIGHT, RIGHT][n as usize % 4],
                )
            })
            .peekable();
        for frame in 1..=10 * frames_a_second {
            let now = Duration::from_nanos(frame * 1_000_000_000 / frames_a_second);
            while let Some((at, key)) = taps.next_if(|&(at, _)| at <= now) {
                tap(driver, at, key);
            }
            driver.advance(now);
        }
    }

    #[test]
    fn a_game_runs_the_same_at_any_frame_rate() {
        let endings = [30, 60, 144, 240].map(|rate| {
            let mut driver = started(None);
            play_ten_seconds(&mut driver, rate);
            assert_eq!(driver.host.arcade.ticks(), 600);
            driver.host.arcade.scene().clone()
        });
        assert!(endings.iter().all(|ending| *ending == endings[0]));
    }

    #[test]
    fn a_stall_does_not_leap_ahead() {
        for stall in [Duration::from_millis(500), Duration::from_secs(3600)] {
            let mut driver = started(None);
            driver.advance(stall);
            assert_eq!(driver.host.arcade.ticks(), 1);
            driver.advance(stall + Duration::from_millis(50));
            assert_eq!(driver.host.arcade.ticks(), 4);
        }
    }

    #[test]
    fn inputs_in_one_frame_all_land_in_order_and_a_held_key_is_one_press() {
        let mut driver = started(None);
        let now = Duration::from_millis(5);
        for key in [LEFT, LEFT, LEFT, RIGHT] {
            tap(&mut driver, now, key);
        }
        assert_eq!(driver.host.arcade.state()["lane"], 1);
        (0..3).for_each(|_| driver.input(now, Input::Down(RIGHT)));
        assert_eq!(driver.host.arcade.state()["lane"], 2);
    }

    #[test]
    fn it_sleeps_unless_something_moves() {
        assert_eq!(Driver::new(open(), None).real_time.next_wake(), None);
        let mut driver = started(None);
        assert_eq!(
            driver.real_time.next_wake(),
            Some(Duration::from_nanos(16_666_667))
        );
        driver.input(Duration::ZERO, Input::Blur);
        assert_eq!(driver.real_time.next_wake(), None);
    }

    #[test]
    fn a_player_still_playing_as_the_run_ends_does_not_dismiss_its_results() {
        let mut driver = started(None);
        let mut now = Duration::ZERO;
        while !driver.host.arcade.has_play_ended() {
            now += Duration::from_millis(50);
            driver.advance(now);
        }
        let over_play_again = Point::new(100, 560);
        for _ in 0..8 {
            now += Duration::from_millis(200);
            for key in [RIGHT, Key::Space, Key::Enter] {
                tap(&mut driver, now, key);
            }
            driver.input(now, Input::Press(over_play_again));
            driver.input(now, Input::Release(over_play_again));
            assert_eq!(driver.host.arcade.state()["phase"], "lost");
        }
        tap(&mut driver, now + Duration::from_millis(400), Key::Enter);
        assert_eq!(driver.host.arcade.state()["phase"], "playing");
    }

    #[test]
    fn a_recording_of_a_pasted_list_holds_its_names_and_no_other_cell() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let options = || Options::new("seating").seed(5);
        let recorder = Recorder::new(Box::new(file.reopen().unwrap()), &[]).unwrap();
        let mut driver = Driver::new(Host::open(options()).unwrap(), Some(recorder));
        let list =
            "Name\tPay\tTeam\nAl (SECRET)\t52SECRET\tSECRET\n\t\tSECRET\nBo\t48SECRET\tSECRET\n";
        for text in ["\"SECRET,1\nSECRET,2", list] {
            driver.input(Duration::ZERO, Input::Type(text.to_owned()));
        }
        tap(&mut driver, Duration::ZERO, Key::Enter);
        driver.finish().unwrap();
        let script = std::fs::read_to_string(file.path()).unwrap();
        assert!(!script.contains("SECRET"), "{script}");
        let mut replay = Session::open(options()).unwrap();
        script
            .lines()
            .for_each(|line| _ = replay.run(line).unwrap());
        let rows = &replay.host.arcade.state()["rows"];
        assert!(
            rows[0][1] == "Bo" && *rows == driver.host.arcade.state()["rows"],
            "{rows}"
        );
    }

    #[test]
    fn a_recording_replays_to_the_same_scene() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut driver = started(Some(
            Recorder::new(Box::new(file.reopen().unwrap()), &["it's".to_owned()]).unwrap(),
        ));
        play_ten_seconds(&mut driver, 144);
        let ending = driver.host.arcade.scene().clone();
        driver.finish().unwrap();
        let script = std::fs::read_to_string(file.path()).unwrap();
        let mut replay = Session::open(Options::new("runner").seed(5)).unwrap();
        assert!(script.starts_with("# \"it's\"\n"), "{script}");
        script
            .lines()
            .for_each(|line| _ = replay.run(line).unwrap());
        assert!(replay.scene() == ending);
    }
}
