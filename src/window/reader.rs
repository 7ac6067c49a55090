//! The screen as a tree for screen readers, and what they ask of it as ordinary input.

use super::viewport::Viewport;
use crate::arcade::Arcade;
use crate::scene::speech::{Statement, Subject};
use crate::scene::{Direction, Role, Target, Tone};
use crate::ui::{Chord, Input, Key};
use crate::words::msg;
use accesskit::{
    Action, ActionData, ActionRequest, Live, Node, NodeId, Toggled, TreeId, TreeInfo, TreeUpdate,
};
use accesskit_winit::{Adapter, WindowEvent as Message};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use winit::event::WindowEvent;
use winit::window::Window;

const ROOT: NodeId = NodeId(0);

#[derive(PartialEq)]
struct Told {
    reading: Vec<Statement>,
    focus: Option<Target>,
    viewport: Viewport,
}

pub struct Reader {
    adapter: Adapter,
    is_listening: bool,
    told: Option<Told>,
}

fn id_of(target: Target) -> NodeId {
    NodeId(FxBuildHasher.hash_one(target) | 1)
}

fn target_node(role: &Role, label: &str) -> Node {
    let mut node = Node::new(match role {
        Role::Button | Role::IdleButton => accesskit::Role::Button,
        Role::Switch { .. } => accesskit::Role::Switch,
        Role::Choice { .. } => accesskit::Role::RadioButton,
        Role::Tab { .. } => accesskit::Role::Tab,
        Role::Slider { .. } => accesskit::Role::Slider,
        Role::Field { .. } => accesskit::Role::TextInput,
    });
    node.set_label(label);
    node.add_action(Action::Focus);
    node.add_action(Action::Click);
    match role {
        Role::Button => {}
        // A disabled button could not be pressed, and this one has something to say.
        Role::IdleButton => node.set_description(msg!("arcade-unavailable").text()),
        Role::Switch { is_on: is_set } | Role::Choice { is_chosen: is_set } => {
            node.set_toggled(Toggled::from(*is_set))
        }
        Role::Tab { is_chosen } => node.set_selected(*is_chosen),
        Role::Slider { percent } => {
            node.set_numeric_value(f64::from(*percent));
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(100.0);
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
        }
        Role::Field { text } => {
            node.set_value(text.as_str());
            node.add_action(Action::SetValue);
        }
    }
    node
}

fn passage_node(tone: Tone, words: &str) -> Node {
    let mut node = Node::new(if tone == Tone::Heading {
        accesskit::Role::Heading
    } else {
        accesskit::Role::Label
    });
    match tone {
        Tone::Heading => node.set_label(words),
        Tone::Text | Tone::News => node.set_value(words),
    }
    if tone != Tone::Text {
        node.set_live(Live::Polite);
    }
    node
}

impl Told {
    fn tree(&self) -> TreeUpdate {
        let mut nodes: Vec<(NodeId, Node)> = Vec::new();
        for Statement {
            subject,
            words,
            area,
        } in &self.reading
        {
            let (mut id, mut node) = match subject {
                Subject::Target(target, role) => (id_of(*target), target_node(role, words)),
                // By its place, so that a clock stays one node as it runs.
                Subject::Passage(tone) => (
                    NodeId(FxBuildHasher.hash_one((area.y, *tone as u8)) | 1),
                    passage_node(*tone, words),
                ),
            };
            while nodes.iter().any(|(taken, _)| *taken == id) {
                id = NodeId(id.0.wrapping_add(2));
            }
            let area = self.viewport.to_window(*area);
            node.set_bounds(accesskit::Rect::new(
                area.x.into(),
                area.y.into(),
                area.right().into(),
                area.bottom().into(),
            ));
            nodes.push((id, node));
        }
        let children: Vec<NodeId> = nodes.iter().map(|&(id, _)| id).collect();
        let focus = self
            .focus
            .map(id_of)
            .filter(|focus| children.contains(focus))
            .unwrap_or(ROOT);
        let mut root = Node::new(accesskit::Role::Window);
        root.set_label("Glyphcade");
        root.set_children(children);
        nodes.push((ROOT, root));
        TreeUpdate {
            nodes,
            tree: Some(TreeInfo::new(ROOT)),
            tree_id: TreeId::ROOT,
            focus,
        }
    }

    fn inputs(&self, request: ActionRequest) -> Vec<Input> {
        let found = self
            .reading
            .iter()
            .find_map(|statement| match &statement.subject {
                Subject::Target(target, role) if id_of(*target) == request.target_node => {
                    Some((target, role))
                }
                _ => None,
            });
        let Some((target, role)) = found else {
            return Vec::new();
        };
        let tap = |key: Key| vec![Input::Down(key), Input::Up(key)];
        let then = match (request.action, role, request.data) {
            (Action::Focus, ..) | (Action::Click, Role::Field { .. }, _) => Vec::new(),
            (Action::Click, ..) => tap(Key::Enter),
            (Action::Increment, Role::Slider { .. }, _) => tap(Key::Arrow(Direction::Right)),
            (Action::Decrement, Role::Slider { .. }, _) => tap(Key::Arrow(Direction::Left)),
            (Action::SetValue, Role::Field { .. }, Some(ActionData::Value(text))) => {
                let select_all = Chord {
                    has_command: true,
                    ..Key::Char('A').into()
                };
                vec![Input::Chord(select_all), Input::Type(text.into())]
            }
            _ => return Vec::new(),
        };
        [vec![Input::Aim(target.to_string())], then].concat()
    }
}

impl Reader {
    pub fn new(adapter: Adapter) -> Self {
        Self {
            adapter,
            is_listening: false,
            told: None,
        }
    }

    pub fn observe(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    /// What a screen reader's message comes to. An action on a target that has gone is dropped.
    pub fn hear(&mut self, message: Message, arcade: &mut Arcade) -> Vec<Input> {
        match message {
            Message::ActionRequested(request) => {
                let Some(told) = &self.told else {
                    return Vec::new();
                };
                return Told {
                    reading: arcade.reading(),
                    ..*told
                }
                .inputs(request);
            }
            Message::InitialTreeRequested => self.is_listening = true,
            Message::AccessibilityDeactivated => self.is_listening = false,
        }
        self.told = None;
        Vec::new()
    }

    /// It costs nothing while no screen reader is listening.
    pub fn follow(&mut self, arcade: &mut Arcade, viewport: Viewport) {
        if !self.is_listening {
            return;
        }
        let told = Told {
            reading: arcade.reading(),
            focus: arcade.focus(),
            viewport,
        };
        if self.told.as_ref() != Some(&told) {
            self.adapter.update_if_active(|| told.tree());
            self.told = Some(told);
        }
    }
}
