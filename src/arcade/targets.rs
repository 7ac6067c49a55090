//! What can be pressed on the arcade's own screens.

use crate::scene::{Series, Target};

pub const RESUME: Target = Target::named("resume");
pub const RESTART: Target = Target::named("restart");
pub const NEW_DEAL: Target = Target::named("new-deal");
pub const NEXT_LEVEL: Target = Target::named("next-level");
pub const QUIT: Target = Target::named("quit");
pub const BACK: Target = Target::named("back");

pub const CARRY_ON: Target = Target::named("carry-on");
pub const CARRY_ON_GAME: Series = Series("carry-on");
pub const EARLIER_GAMES: Target = Target::named("earlier-games");
pub const BRING_BACK: Series = Series("bring-back");
pub const DISCARD: Series = Series("discard");

pub const ENTER_SEED: Target = Target::named("enter-seed");
pub const SEED_FIELD: Target = Target::named("seed");
pub const DEAL_SEED: Target = Target::named("deal");

pub const PACE: Target = Target::named("relaxed-pace");
pub const MOTION: Target = Target::named("reduced-motion");
pub const BIND: Series = Series("bind");
pub const RESET_KEYS: Target = Target::named("reset-keys");
pub const PICTURE: Series = Series("picture");
pub const CONTRAST: Series = Series("contrast");
pub const SOUND: Series = Series("sound");
pub const EFFECTS_VOLUME: Target = Target::named("effects-volume");
pub const MUSIC_VOLUME: Target = Target::named("music-volume");
pub const COPY_DEAL: Target = Target::named("copy-deal");
pub const PLAYERS: Target = Target::named("players");
pub const PLAYER: Series = Series("player");
pub const ADD_PLAYER: Target = Target::named("add-player");
pub const IMPORT_PLAYER: Target = Target::named("import-player");
pub const RENAME_PLAYER: Target = Target::named("rename-player");
pub const EXPORT_PLAYER: Target = Target::named("export-player");
pub const WITH_PLANS: Target = Target::named("with-plans");
pub const WITH_PHOTOS: Target = Target::named("with-photos");
pub const MERGE: Target = Target::named("merge");
pub const KEEP_BOTH: Target = Target::named("keep-both");
pub const RESET_PLAYER: Target = Target::named("reset-player");
pub const REMOVE_PLAYER: Target = Target::named("remove-player");
pub const NAME_FIELD: Target = Target::named("name");
pub const CONFIRM: Target = Target::named("confirm");
pub const CANCEL: Target = Target::named("cancel");
pub const NEXT_UP: Target = Target::named("next-up");
pub const TODAY: Target = Target::named("today");
pub const TODAYS_DEAL: Series = Series("today");
pub const DAY: Series = Series("day");
pub const COPY_RESULT: Target = Target::named("copy-result");
pub const PROGRESS: Target = Target::named("progress");
pub const PROGRESS_OF: Series = Series("progress");
pub const SUGGESTION: Target = Target::named("suggestion");
pub const POINTS: Target = Target::named("points");
