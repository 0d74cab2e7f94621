//! The templates, and the values that fill them.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use askama::Template;
use komadai_coach::{Format, Level, Puzzle, Theme, side_name};
use komadai_rules::{Color, Handicap, Kind, Variant, VariantId};

use crate::art::{self, Svg};
use crate::formats;
use crate::games::{Introduction, LADDER};

/// What the layout around every page needs.
struct Frame {
    /// The way from this page to the root of the site.
    root: &'static str,
    current: Option<VariantId>,
    is_puzzles: bool,
    sprite: Svg,
}

impl Frame {
    fn new(root: &'static str, current: Option<VariantId>, kinds: impl IntoIterator<Item = Kind>) -> Frame {
        Frame { root, current, is_puzzles: false, sprite: art::sprite(kinds) }
    }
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
    is_game: bool,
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

#[derive(Template)]
#[template(path = "puzzles.html")]
struct PuzzlesPage {
    frame: Frame,
    game: &'static Introduction,
    count: usize,
    lengths: BTreeMap<u8, String>,
    themes: Vec<Theme>,
    black: &'static str,
    white: &'static str,
}

#[derive(Template)]
#[template(path = "friend.html")]
struct FriendPage {
    frame: Frame,
    game: &'static Introduction,
    handicaps: &'static [Handicap],
    formats: Vec<(Format, &'static str)>,
    has_impasse: bool,
    black: &'static str,
    white: &'static str,
}

fn render(page: impl Template) -> String {
    page.render().expect("templates only format values")
}

pub(crate) fn home() -> String {
    render(Home { frame: Frame::new("./", None, Kind::ALL.iter().copied()) })
}

pub(crate) fn not_found(is_game: bool) -> String {
    render(NotFound { is_game, frame: Frame::new("/", None, [Kind::Chick]) })
}

pub(crate) fn game<V: Variant>() -> String {
    render(GamePage::<V> {
        frame: Frame::new("./", Some(V::ID), V::kinds()),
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

pub(crate) fn puzzles<V: Variant>() -> String {
    let game = Introduction::of(V::ID);
    let root = if game.puzzles_path().contains('/') { "../" } else { "./" };
    let all = || Puzzle::all(V::ID);
    render(PuzzlesPage {
        frame: Frame { is_puzzles: true, ..Frame::new(root, Some(V::ID), V::kinds()) },
        game,
        count: all().count(),
        lengths: all().map(|puzzle| (puzzle.plies, Puzzle::task(V::ID, puzzle.plies))).collect(),
        themes: Theme::ALL
            .iter()
            .copied()
            .filter(|theme| all().any(|puzzle| puzzle.themes.contains(theme)))
            .collect(),
        black: side_name(V::ID, Color::Black),
        white: side_name(V::ID, Color::White),
    })
}

pub(crate) fn friend<V: Variant>() -> String {
    render(FriendPage {
        frame: Frame::new("../", Some(V::ID), V::kinds()),
        game: Introduction::of(V::ID),
        handicaps: V::HANDICAPS,
        formats: formats::offered(V::ID),
        has_impasse: V::HAS_IMPASSE,
        black: side_name(V::ID, Color::Black),
        white: side_name(V::ID, Color::White),
    })
}
