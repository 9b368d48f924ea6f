//! BattleScribe's XML and New Recruit's JSON, which are one tree. Whatever has no field here is never kept.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::error::Result;
use crate::limits::MAX_CELLS;
use crate::xml::{self, Attributes, XmlEvent};
use crate::{FileError, json};

/// A roster, force, selection, category, cost, profile or characteristic.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Node {
    pub name: String,
    /// What its player calls a selection.
    pub custom_name: String,
    #[serde(rename = "type")]
    pub kind: String,
    /// A profile's kind, from schema 2.00 on.
    pub type_name: String,
    pub game_system_name: String,
    /// The group of options that a selection was picked from.
    pub group: String,
    pub entry_id: String,
    pub target_id: String,
    pub primary: bool,
    pub number: Amount,
    /// A cost's amount.
    pub value: Amount,
    /// The cost itself, in schema 1.15.
    pub points: f64,
    pub forces: Vec<Node>,
    pub selections: Vec<Node>,
    pub categories: Vec<Node>,
    pub category_links: Vec<Node>,
    pub costs: Vec<Node>,
    pub profiles: Vec<Node>,
    pub characteristics: Vec<Node>,
}

/// A number, or text that may be one: a characteristic has a `value` too.
#[derive(Default, Deserialize)]
#[serde(from = "Box<RawValue>")]
pub struct Amount(pub f64);

impl From<Box<RawValue>> for Amount {
    fn from(value: Box<RawValue>) -> Amount {
        Amount(value.get().trim_matches('"').parse().unwrap_or_default())
    }
}

pub fn from_json(text: &str) -> Result<Node> {
    #[derive(Deserialize)]
    struct Export {
        roster: Node,
    }
    json::check_limits(text, MAX_CELLS)?;
    let export = serde_json::from_str::<Export>(text);
    export
        .map(|export| export.roster)
        .map_err(|error| if error.is_data() { FileError::NoUnits } else { FileError::Damaged })
}

pub fn from_xml(text: &str) -> Result<Node> {
    let mut open = Vec::<Node>::new();
    let mut root = None;
    let mut nodes = 0;
    xml::walk(text, |event| {
        match event {
            XmlEvent::Open("roster", tag) if open.is_empty() => open.push(Node::read(&tag)),
            XmlEvent::Open("catalogue" | "gameSystem", _) if open.is_empty() => return Err(FileError::Catalogue),
            XmlEvent::Open(..) if open.is_empty() => return Err(FileError::NoUnits),
            XmlEvent::Open(name, tag) if Node::default().children(name).is_some() => {
                nodes += 1;
                open.push(Node::read(&tag));
            }
            XmlEvent::Close("roster") if open.len() == 1 => root = open.pop(),
            XmlEvent::Close(name) if Node::default().children(name).is_some() => {
                let node = open.pop();
                open.last_mut().and_then(|parent| parent.children(name)).ok_or(FileError::Damaged)?.extend(node);
            }
            _ => {}
        }
        if nodes > MAX_CELLS { Err(FileError::TooManyCells) } else { Ok(()) }
    })?;
    root.ok_or(FileError::NoUnits)
}

impl Node {
    fn read(tag: &Attributes) -> Node {
        let number = |name| tag.get(name).trim().parse().unwrap_or_default();
        Node {
            name: tag.get("name"),
            custom_name: tag.get("customName"),
            kind: tag.get("type"),
            type_name: tag.get("typeName") + &tag.get("profileTypeName"),
            game_system_name: tag.get("gameSystemName"),
            group: tag.get("group"),
            entry_id: tag.get("entryId"),
            target_id: tag.get("targetId"),
            primary: tag.get("primary") == "true",
            number: Amount(number("number")),
            value: Amount(number("value")),
            points: number("points"),
            ..Node::default()
        }
    }

    fn children(&mut self, element: &str) -> Option<&mut Vec<Node>> {
        Some(match element {
            "force" => &mut self.forces,
            "selection" => &mut self.selections,
            "category" => &mut self.categories,
            "categoryLink" => &mut self.category_links,
            "cost" => &mut self.costs,
            "profile" => &mut self.profiles,
            "characteristic" => &mut self.characteristics,
            _ => return None,
        })
    }
}
