//! The layouts that flaws are hidden in, and the words that fill them.

use crate::scene::{Face, Rect};

pub const SIDE: i32 = 480;
/// All that is printed lies within this.
pub const LIVE: Rect = Rect::new(32, 32, 416, 416);
pub const COLUMNS: [i32; 4] = [32, 142, 252, 362];
pub const COLUMN: i32 = 86;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    /// A rule with a few words at each end.
    Running,
    Title,
    Subtitle,
    Paragraph,
    Picture,
    Emblem,
    /// A row of five like shapes.
    Beads,
    /// Four ruled rows.
    List,
}

pub struct Template {
    /// Type is centred in its box, and not set from the left.
    pub is_centred: bool,
    pub boxes: &'static [(Element, Rect)],
}

const fn at(element: Element, x: i32, y: i32, w: i32, h: i32) -> (Element, Rect) {
    (element, Rect::new(x, y, w, h))
}

const fn ranged(boxes: &'static [(Element, Rect)]) -> Template {
    Template {
        is_centred: false,
        boxes,
    }
}

use Element::{Beads, Emblem, List, Paragraph, Picture, Running, Subtitle, Title};

/// Each box is x, y, width and height.
pub const TEMPLATES: [Template; 7] = [
    // A programme.
    ranged(&[
        at(Running, 32, 32, 416, 24),
        at(Title, 32, 82, 416, 46),
        at(Picture, 32, 166, 196, 160),
        at(List, 252, 166, 196, 160),
        at(Subtitle, 32, 354, 196, 19),
        at(Beads, 32, 420, 196, 28),
        at(Paragraph, 252, 354, 196, 94),
    ]),
    // A magazine's opening page.
    ranged(&[
        at(Picture, 32, 32, 306, 140),
        at(Emblem, 362, 32, 86, 86),
        at(Title, 32, 198, 416, 42),
        at(Subtitle, 32, 276, 196, 19),
        at(Paragraph, 32, 322, 196, 76),
        at(List, 252, 276, 196, 128),
        at(Running, 32, 424, 416, 24),
    ]),
    // A catalogue.
    ranged(&[
        at(Title, 32, 32, 306, 40),
        at(Emblem, 362, 32, 86, 86),
        at(Subtitle, 32, 99, 306, 19),
        at(Beads, 32, 152, 416, 64),
        at(Paragraph, 32, 250, 196, 140),
        at(List, 252, 250, 196, 144),
        at(Running, 32, 424, 416, 24),
    ]),
    // A leaflet with a tall picture.
    ranged(&[
        at(Picture, 32, 32, 86, 306),
        at(Emblem, 32, 362, 86, 86),
        at(Title, 142, 32, 306, 40),
        at(Subtitle, 142, 106, 306, 20),
        at(Paragraph, 142, 156, 306, 76),
        at(Beads, 142, 252, 306, 42),
        at(List, 142, 320, 306, 128),
    ]),
    // A book's cover.
    Template {
        is_centred: true,
        boxes: &[
            at(Running, 32, 32, 416, 24),
            at(Emblem, 197, 78, 86, 86),
            at(Title, 32, 192, 416, 46),
            at(Subtitle, 87, 274, 306, 20),
            at(Paragraph, 87, 324, 306, 76),
            at(Beads, 142, 420, 196, 28),
        ],
    },
    // A bill of fare.
    ranged(&[
        at(Emblem, 32, 32, 86, 86),
        at(Title, 142, 32, 306, 40),
        at(Subtitle, 142, 99, 306, 19),
        at(Paragraph, 142, 150, 306, 76),
        at(List, 32, 250, 196, 144),
        at(Picture, 252, 250, 196, 144),
        at(Beads, 32, 420, 196, 28),
        at(Running, 252, 424, 196, 24),
    ]),
    // An exhibition's poster.
    ranged(&[
        at(Beads, 32, 32, 196, 28),
        at(List, 32, 100, 196, 128),
        at(Picture, 252, 32, 196, 196),
        at(Subtitle, 32, 258, 306, 19),
        at(Title, 32, 304, 416, 42),
        at(Paragraph, 32, 380, 306, 68),
        at(Emblem, 380, 380, 68, 68),
    ]),
];

/// A face for display, and one for text that goes with it.
pub const PAIRINGS: [[Face; 2]; 8] = [
    [Face::LibreBodoni, Face::FiraSans],
    [Face::Outfit, Face::Caladea],
    [Face::RobotoSlab, Face::Roboto],
    [Face::Jost, Face::Jost],
    [Face::EbGaramond, Face::Cabin],
    [Face::Inter, Face::Inter],
    [Face::Poppins, Face::ZillaSlab],
    [Face::Caladea, Face::Arimo],
];

pub struct Words {
    pub title: &'static str,
    pub subtitle: &'static str,
    pub running: [&'static str; 2],
    pub list: [[&'static str; 2]; 4],
    pub copy: &'static str,
}

pub const WORDS: [Words; 6] = [
    Words {
        title: "Water Street",
        subtitle: "a late quartet",
        running: ["Autumn season", "No. 12"],
        list: [
            ["Overture", "7.30"],
            ["Nocturne", "7.50"],
            ["Interval", "8.25"],
            ["Finale", "8.45"],
        ],
        copy: "Four players meet in the old grain store. The room is bare and the sound is warm. Come early, for the best seats are on the stairs. Soup is served at the interval. The doors stay open to the river until the last note has gone.",
    },
    Words {
        title: "Paper Trees",
        subtitle: "great rare prints",
        running: ["Print room", "Free"],
        list: [
            ["Woodcut", "Hall 1"],
            ["Etching", "Hall 2"],
            ["Stencil", "Hall 3"],
            ["Monotype", "Hall 4"],
        ],
        copy: "Sixty prints show one wood in every kind of light. Some took a winter to cut. Others were pulled in an hour. The blocks lie in cases below them, still black with ink. On Sundays the press is at work and anyone may turn the wheel.",
    },
    Words {
        title: "Green Market",
        subtitle: "fresh every week",
        running: ["Town square", "8 to 2"],
        list: [
            ["Pears", "2.40"],
            ["Honey", "5.80"],
            ["Rye loaf", "3.20"],
            ["Leeks", "1.90"],
        ],
        copy: "All that is sold here was grown within a day's walk. The stalls change with the month. Bring a basket and a jar, and ask what is good. Bread comes out at nine and is gone by ten. If it rains we move under the arches by the clock.",
    },
    Words {
        title: "Faraway Seas",
        subtitle: "the eastern ferry",
        running: ["Summer sailings", "Pier 3"],
        list: [
            ["Harbour", "6.15"],
            ["Gull Rock", "7.05"],
            ["Long Sand", "8.40"],
            ["North Light", "9.55"],
        ],
        copy: "The first boat leaves at dawn and calls at every island. Bicycles and dogs go free. There is tea below and a bench in the bow. In a high wind we wait for the tide. A ticket lasts all summer, so you need not hurry to come home.",
    },
    Words {
        title: "Star Gazers",
        subtitle: "after rare meteors",
        running: ["Hill station", "Dusk"],
        list: [
            ["Venus", "west"],
            ["Saturn", "south"],
            ["Jupiter", "east"],
            ["The Plough", "north"],
        ],
        copy: "On clear nights the dome is open to all. Climb by the red lamps and let your eyes settle. In ten minutes the sky is twice as full. We have blankets, charts and one very old lens. If cloud comes in there is a talk by the stove.",
    },
    Words {
        title: "Letter Press",
        subtitle: "a year at the case",
        running: ["Evening class", "Room 5"],
        list: [
            ["Setting", "week 1"],
            ["Spacing", "week 2"],
            ["Inking", "week 3"],
            ["Binding", "week 4"],
        ],
        copy: "You will set a page by hand, one letter at a time. It is slow work and hard to leave. The spaces are made of metal too, and must be chosen with care. Aprons hang by the door. Each class ends with a small book that is yours to keep.",
    },
];
