//! Texts that are worth looking into.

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
