//! JKF's shape. A `RawValue` is parsed apart from the rest, so that a fault in it has a place in the text.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use komadai_family::{Color, Rules, Square};
use komadai_rules::Kind;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::{Limit, csa};

#[derive(Deserialize)]
pub(super) struct Kifu<'a> {
    #[serde(default, borrow)]
    pub(super) header: Members<'a>,
    pub(super) initial: Option<&'a RawValue>,
    #[serde(borrow)]
    pub(super) moves: Vec<Entry<'a>>,
}

#[derive(Default)]
pub(super) struct Entry<'a> {
    pub(super) played: Option<&'a RawValue>,
    pub(super) special: Option<&'a RawValue>,
    pub(super) time: Option<Duration>,
    pub(super) comments: Option<Vec<String>>,
    /// Lines that replace this entry.
    pub(super) forks: Option<Vec<Vec<Entry<'a>>>>,
    /// The value of a member that is none of these.
    pub(super) unknown: Option<&'a RawValue>,
}

impl<'de: 'a, 'a> Deserialize<'de> for Entry<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entry::default())
    }
}

/// Written out because what serde derives either refuses an unknown member or drops it unseen.
impl<'de: 'a, 'a> Visitor<'de> for Entry<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            match name.as_str() {
                "move" if self.played.is_some() => return Err(Error::duplicate_field("move")),
                "move" => self.played = map.next_value()?,
                "special" => self.special = map.next_value()?,
                "time" => self.time = map.next_value::<Option<Times>>()?.map(|times| times.now.duration()),
                "comments" => self.comments = map.next_value()?,
                "forks" => self.forks = map.next_value()?,
                _ => self.unknown = Some(map.next_value()?),
            }
        }
        Ok(self)
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct Initial {
    pub(super) preset: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) data: Option<State>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct State {
    pub(super) color: Side,
    /// By file, and then by rank.
    pub(super) board: [[Cell; 9]; 9],
    pub(super) hands: [BTreeMap<Code, u8>; 2],
}

#[derive(Deserialize, Serialize)]
pub(super) struct Cell {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) color: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) kind: Option<Code>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Played {
    pub(super) color: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) from: Option<Point>,
    pub(super) to: Option<Point>,
    pub(super) piece: Code,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) same: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) promote: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) capture: Option<Code>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) relative: Option<String>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Times {
    pub(super) now: Clock,
    #[serde(skip_deserializing)]
    pub(super) total: Clock,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Clock {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) h: Option<u64>,
    pub(super) m: u64,
    pub(super) s: u64,
}

impl Clock {
    fn duration(&self) -> Duration {
        let minutes = self.h.unwrap_or(0).saturating_mul(60).saturating_add(self.m);
        Duration::from_secs(minutes.saturating_mul(60).saturating_add(self.s))
    }
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct Point {
    x: u8,
    y: u8,
}

impl Point {
    pub(super) fn of(square: Square) -> Point {
        Point { x: square.file(), y: square.rank() }
    }

    pub(super) fn square(self) -> Option<Square> {
        komadai_rules::Square::new(self.x, self.y).map(Square::from)
    }
}

/// 0 or 1.
#[derive(Clone, Copy)]
pub(super) struct Side(pub(super) Color);

impl Serialize for Side {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.index().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Side {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Side, D::Error> {
        let color = Color::ALL.get(usize::deserialize(deserializer)?);
        color.map(|&color| Side(color)).ok_or_else(|| Error::custom("a color is 0 or 1"))
    }
}

/// A piece as CSA names it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code(Kind);

impl Code {
    pub(super) fn of(kind: komadai_family::Kind) -> Code {
        Code(kind.on_bitboards().expect("JKF has only shogi"))
    }

    pub(super) fn kind(self) -> komadai_family::Kind {
        Rules::default().kind_of(self.0)
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        csa::code(Some(self.0)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Code, D::Error> {
        let kind = csa::kind(String::deserialize(deserializer)?.as_bytes());
        kind.map(Code).ok_or_else(|| Error::custom("a piece is two capitals, such as FU"))
    }
}

/// An object whose members keep their order.
#[derive(Default)]
pub(super) struct Members<'a>(pub(super) Vec<(String, &'a RawValue)>);

impl<'de: 'a, 'a> Deserialize<'de> for Members<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members::default())
    }
}

impl<'de: 'a, 'a> Visitor<'de> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            // Some may be empty, and so not count.
            if self.0.len() == 2 * Limit::Headers.most() {
                return Err(Error::custom(Limit::Headers));
            }
            self.0.push(member);
        }
        Ok(self)
    }
}
