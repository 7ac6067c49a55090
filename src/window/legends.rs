//! What is printed on the player's keys. X11 can be asked; elsewhere it is learnt from each press.

use crate::ui::keyboard::Layout;

#[derive(Default)]
pub struct Legends {
    pub layout: Layout,
    /// Such a layout's keys also carry the Latin letters of their positions, which then name them.
    is_other_script: bool,
}

fn printed(typed: char) -> char {
    let mut capitals = typed.to_uppercase();
    if capitals.len() == 1 {
        capitals.next().unwrap_or(typed)
    } else {
        typed
    }
}

impl Legends {
    /// From every position with what it types.
    #[cfg(any(test, all(unix, not(target_os = "macos"))))]
    pub fn of(keys: &[(char, char)]) -> Self {
        let is_other_script = !keys.iter().any(|(_, typed)| typed.is_ascii_alphabetic());
        let mut legends = Self {
            layout: Layout::default(),
            is_other_script,
        };
        keys.iter()
            .for_each(|&(position, typed)| legends.label(position, typed));
        legends
    }

    /// Returns whether this was news.
    pub fn learn(&mut self, position: char, typed: char) -> bool {
        const LAST_LATIN: char = '\u{24F}';
        let before = self.layout.clone();
        if typed.is_ascii_alphabetic() {
            self.is_other_script = false;
        } else if typed.is_alphabetic() && typed > LAST_LATIN {
            self.is_other_script = true;
            self.layout = Layout::default();
        }
        self.label(position, typed);
        self.layout != before
    }

    fn label(&mut self, position: char, typed: char) {
        // The top row carries its digits even where, as in France, they need Shift.
        let is_visible = !typed.is_whitespace() && !typed.is_control();
        if !self.is_other_script && !position.is_ascii_digit() && is_visible {
            self.layout.set(position, printed(typed));
        }
    }
}

/// Asks the X server, which under Wayland is the one that the compositor keeps in step.
#[cfg(all(unix, not(target_os = "macos")))]
pub fn ask_the_system() -> Option<Legends> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::connection::Connection;
    use x11rb::protocol::xkb::{ConnectionExt, ID, MapPart};

    let (connection, _) = x11rb::connect(None).ok()?;
    connection.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    let keyboard = ID::USE_CORE_KBD.into();
    let group = u8::from(connection.xkb_get_state(keyboard).ok()?.reply().ok()?.group);
    let first = connection.setup().min_keycode;
    let count = connection.setup().max_keycode - first + 1;
    let request = connection.xkb_get_map(
        keyboard,
        0u16.into(),
        MapPart::KEY_SYMS,
        0,
        0,
        first,
        count,
        0,
        0,
        0,
        0,
        0u16.into(),
        0,
        0,
        0,
        0,
        0,
        0,
    );
    let symbols = request.ok()?.reply().ok()?.map.syms_rtrn?;
    let typed_at = |code: winit::keyboard::KeyCode| {
        const KEYCODE_OFFSET: u32 = 8;
        let key = symbols
            .get((code.to_scancode()? + KEYCODE_OFFSET).checked_sub(first.into())? as usize)?;
        let group = group.checked_rem(key.group_info & 0x0F)?;
        xkeysym::Keysym::new(*key.syms.get(usize::from(group) * usize::from(key.width))?).key_char()
    };
    let keys =
        super::keys::positions().filter_map(|(code, position)| Some((position, typed_at(code)?)));
    Some(Legends::of(&keys.collect::<Vec<_>>()))
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub fn ask_the_system() -> Option<Legends> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_layouts_name_their_keys_and_others_go_by_position() {
        let french = Legends::of(&[('Q', 'a'), ('W', 'z'), ('1', '&'), ('\'', 'ù'), ('E', 'e')]);
        assert_eq!(french.layout.to_string(), "'=Ù Q=A W=Z");
        assert_eq!(
            Legends::of(&[('Q', ';'), ('H', 'η')]).layout,
            Layout::default()
        );

        let mut learnt = Legends::default();
        assert!(learnt.learn('J', 'h') && !learnt.learn('J', 'h'));
        assert!(learnt.learn('H', 'י') && !learnt.learn('Q', '/'));
        assert_eq!(learnt.layout, Layout::default());
    }
}
