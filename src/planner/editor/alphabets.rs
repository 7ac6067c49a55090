//! The languages that rows can be sorted in, and the encodings that a list can be read in.

use crate::words::{Message, msg};

/// Those whose alphabets differ from the usual order. A rules file may name any other.
pub fn languages() -> [(Message, &'static str); 18] {
    [
        (msg!("planner-language-croatian"), "hr"),
        (msg!("planner-language-czech"), "cs"),
        (msg!("planner-language-danish"), "da"),
        (msg!("planner-language-estonian"), "et"),
        (msg!("planner-language-finnish"), "fi"),
        (
            msg!("planner-language-german-phone-book"),
            "de-u-co-phonebk",
        ),
        (msg!("planner-language-hungarian"), "hu"),
        (msg!("planner-language-icelandic"), "is"),
        (msg!("planner-language-latvian"), "lv"),
        (msg!("planner-language-lithuanian"), "lt"),
        (msg!("planner-language-norwegian"), "no"),
        (msg!("planner-language-polish"), "pl"),
        (msg!("planner-language-romanian"), "ro"),
        (msg!("planner-language-slovak"), "sk"),
        (msg!("planner-language-spanish"), "es"),
        (msg!("planner-language-swedish"), "sv"),
        (msg!("planner-language-turkish"), "tr"),
        (msg!("planner-language-vietnamese"), "vi"),
    ]
}

pub fn encodings() -> [(Message, &'static str); 14] {
    [
        (msg!("planner-encoding-western-european"), "windows-1252"),
        (msg!("planner-encoding-central-european"), "windows-1250"),
        (msg!("planner-encoding-cyrillic"), "windows-1251"),
        (msg!("planner-encoding-greek"), "windows-1253"),
        (msg!("planner-encoding-turkish"), "windows-1254"),
        (msg!("planner-encoding-hebrew"), "windows-1255"),
        (msg!("planner-encoding-arabic"), "windows-1256"),
        (msg!("planner-encoding-baltic"), "windows-1257"),
        (msg!("planner-encoding-vietnamese"), "windows-1258"),
        (msg!("planner-encoding-old-mac"), "macintosh"),
        (msg!("planner-encoding-japanese"), "Shift_JIS"),
        (msg!("planner-encoding-simplified-chinese"), "GBK"),
        (msg!("planner-encoding-traditional-chinese"), "Big5"),
        (msg!("planner-encoding-korean"), "EUC-KR"),
    ]
}
