//! Hands the system's fonts to the stage. They are listed when a character first needs one.

use crate::scene::text::system;
use fontdb::{Database, ID, Style};
use std::sync::LazyLock;

struct Catalogue {
    database: Database,
    /// Plain upright faces first, then by name, so that the choice is the same on every run.
    preference: Vec<ID>,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        (
            face.style != Style::Normal,
            face.weight.0.abs_diff(400),
            !name.contains("Sans"),
            name.clone(),
        )
    });
    let preference = faces.iter().map(|face| face.id).collect();
    Catalogue {
        database,
        preference,
    }
});

pub fn install() {
    system::supply(|number, visit| {
        let font = CATALOGUE.preference.get(number);
        font.map(|&id| CATALOGUE.database.with_face_data(id, visit))
            .is_some()
    });
}
