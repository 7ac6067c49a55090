//! The bundled typefaces. fontdue outlines every glyph when it loads a font, so each loads on first use.

use fontdue::{Font, FontSettings};
use std::sync::OnceLock;

macro_rules! faces {
    ($($face:ident: $name:literal, $file:literal, $licence:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Face { $($face),* }

        impl Face {
            pub const ALL: &[Self] = &[$(Self::$face),*];
        }

        /// Name, font file and licence. A static, so that each file is in the binary once.
        static BUNDLE: [(&str, &[u8], &str); Face::ALL.len()] = [$((
            $name,
            include_bytes!(concat!("../../../fonts/", $file, ".ttf")),
            include_str!(concat!("../../../fonts/licences/", $licence, ".txt")),
        )),*];
    };
}

faces! {
    EbGaramond: "EB Garamond", "EBGaramond", "EBGaramond";
    CrimsonText: "Crimson Text", "CrimsonText", "CrimsonText";
    Cardo: "Cardo", "Cardo", "Cardo";
    LibreBaskerville: "Libre Baskerville", "LibreBaskerville", "LibreBaskerville";
    Tinos: "Tinos", "Tinos", "Tinos";
    Caladea: "Caladea", "Caladea", "Caladea";
    BodoniModa: "Bodoni Moda", "BodoniModa", "BodoniModa";
    LibreBodoni: "Libre Bodoni", "LibreBodoni", "LibreBodoni";
    PlayfairDisplay: "Playfair Display", "PlayfairDisplay", "PlayfairDisplay";
    RobotoSlab: "Roboto Slab", "RobotoSlab", "RobotoSlab";
    ZillaSlab: "Zilla Slab", "ZillaSlab", "ZillaSlab";
    Bitter: "Bitter", "Bitter", "Bitter";
    Arimo: "Arimo", "Arimo", "Arimo";
    Inter: "Inter", "Inter", "Inter";
    Roboto: "Roboto", "Roboto", "Roboto";
    Jost: "Jost", "Jost", "Jost";
    Poppins: "Poppins", "Poppins", "Poppins";
    Outfit: "Outfit", "Outfit", "Outfit";
    OpenSans: "Open Sans", "OpenSans", "OpenSans";
    FiraSans: "Fira Sans", "FiraSans", "FiraSans";
    Cabin: "Cabin", "Cabin", "Cabin";
    CourierPrime: "Courier Prime", "CourierPrime", "CourierPrime";
    JetBrainsMono: "JetBrains Mono", "JetBrainsMono", "JetBrainsMono";
    RobotoMono: "Roboto Mono", "RobotoMono", "RobotoMono";
    Ui: "Inter UI", "InterUI-Regular", "Inter";
    UiBold: "Inter UI Bold", "InterUI-Bold", "Inter";
    Emoji: "Noto Emoji", "NotoEmoji", "NotoEmoji";
}

type PerFace<T> = [OnceLock<T>; Face::ALL.len()];

static LOADED: PerFace<Font> = [const { OnceLock::new() }; _];
static LOADED_FINELY: PerFace<Font> = [const { OnceLock::new() }; _];
static SHAPERS: PerFace<harfrust::Font> = [const { OnceLock::new() }; _];

/// The sizes that curves are flattened for. Letters much larger than that show facets.
const TEXT_SIZE: f32 = 40.0;
const DISPLAY_SIZE: f32 = 400.0;

impl Face {
    /// The families of the typeface game: all but the interface's own.
    pub const FAMILIES: &[Self] = Self::ALL.split_at(Self::Ui as usize).0;

    pub fn name(self) -> &'static str {
        BUNDLE[self as usize].0
    }

    pub fn file(self) -> &'static [u8] {
        BUNDLE[self as usize].1
    }

    pub fn licence(self) -> &'static str {
        BUNDLE[self as usize].2
    }

    pub fn font(self) -> &'static Font {
        let size = if self >= Self::Ui {
            TEXT_SIZE
        } else {
            DISPLAY_SIZE
        };
        LOADED[self as usize].get_or_init(|| self.load(size))
    }

    /// The font with curves that stay smooth at this many pixels to the em.
    pub fn font_for(self, em: f32) -> &'static Font {
        if self < Self::Ui || em <= 2.0 * TEXT_SIZE {
            return self.font();
        }
        LOADED_FINELY[self as usize].get_or_init(|| self.load(DISPLAY_SIZE))
    }

    fn load(self, scale: f32) -> Font {
        let settings = FontSettings {
            scale,
            ..FontSettings::default()
        };
        Font::from_bytes(self.file(), settings).expect("the bundled fonts are valid")
    }

    pub fn shaper(self) -> &'static harfrust::Font {
        SHAPERS[self as usize].get_or_init(|| {
            harfrust::Font::new(self.file(), 0).expect("the bundled fonts are valid")
        })
    }

    /// The height of a capital as a share of the em.
    pub fn cap_share(self) -> f32 {
        let bounds = self.font().metrics('H', 1.0).bounds;
        bounds.ymin + bounds.height
    }

    pub fn is_loaded(self) -> bool {
        LOADED[self as usize].get().is_some()
    }
}
