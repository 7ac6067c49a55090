//! Texts that are worth looking into.

use crate::scene::text::{is_bundled, system};
use crate::words::{Message, msg};

/// Each text comes with what it shows.
pub fn examples() -> [(&'static str, Message); 6] {
    [
        ("é and e\u{301}", msg!("lab-example-accent")),
        ("🇳🇿", msg!("lab-example-flag")),
        ("👨\u{200D}👩\u{200D}👧", msg!("lab-example-family")),
        ("AΑА", msg!("lab-example-alike")),
        ("Aé€🚀", msg!("lab-example-bytes")),
        ("cafÃ© â‚¬5", msg!("lab-example-garbled")),
    ]
}

/// Looking through the system's fonts takes longer than a frame, so it is done before an example is pressed.
pub fn find_fonts() {
    let all = examples().map(|(text, _)| text);
    let characters = all.iter().flat_map(|text| text.chars());
    for character in characters.filter(|&character| !is_bundled(character)) {
        system::find(character);
    }
}
