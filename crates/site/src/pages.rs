//! The templates, and the values that fill them.

use std::marker::PhantomData;

use askama::Template;
use komadai_coach::{Format, Level, side_name};
use komadai_rules::{Color, Handicap, Kind, Variant, VariantId};

use crate::art::{self, Svg};
use crate::formats;
use crate::games::{Introduction, LADDER};

/// What the layout around every page needs.
struct Frame {
    /// The way from this page to the root of the site.
    root: &'static str,
    current: Option<VariantId>,
    sprite: Svg,
}

#[derive(Template)]
#[template(path = "home.html")]
struct Home {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "not-found.html")]
struct NotFound {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<V: Variant> {
    frame: Frame,
    game: &'static Introduction,
    levels: &'static [Level],
    first_level: u8,
    /// Only a solved game has one.
    perfect_level: Option<u8>,
    handicaps: &'static [Handicap],
    formats: Vec<(Format, &'static str)>,
    has_impasse: bool,
    black: &'static str,
    white: &'static str,
    variant: PhantomData<V>,
}

impl<V: Variant> GamePage<V> {
    fn diagram(&self, sfen: &str, marked: &str, description: &str) -> Svg {
        art::position::<V>(sfen, marked, description)
    }
}

fn render(page: impl Template) -> String {
    page.render().expect("templates only format values")
}

pub(crate) fn home() -> String {
    render(Home {
        frame: Frame { root: "./", current: None, sprite: art::sprite(Kind::ALL.iter().copied()) },
    })
}

pub(crate) fn not_found() -> String {
    render(NotFound { frame: Frame { root: "/", current: None, sprite: art::sprite([Kind::Chick]) } })
}

pub(crate) fn game<V: Variant>() -> String {
    render(GamePage::<V> {
        frame: Frame { root: "./", current: Some(V::ID), sprite: art::sprite(V::kinds()) },
        game: Introduction::of(V::ID),
        levels: Level::all(V::ID),
        first_level: Level::first_met(V::ID).number,
        perfect_level: Level::all(V::ID).iter().find(|level| level.is_perfect()).map(|level| level.number),
        handicaps: V::HANDICAPS,
        formats: formats::offered(V::ID),
        has_impasse: V::HAS_IMPASSE,
        black: side_name(V::ID, Color::Black),
        white: side_name(V::ID, Color::White),
        variant: PhantomData,
    })
}
