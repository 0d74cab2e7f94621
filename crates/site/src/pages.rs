//! The templates, and the values that fill them.

use std::collections::BTreeMap;

use askama::Template;
use komadai_course::{Course, Puzzle, Theme};
use komadai_rules::{Color, Kind, VariantId};
use komadai_words::Language;

use crate::edition::Edition;
use crate::family::FAMILY;
use crate::frame::Frame;
use crate::games::Introduction;
use crate::{File, art};

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    frame: &'a Frame<'a>,
}

#[derive(Template)]
#[template(path = "learn.html")]
struct Learn<'a> {
    frame: &'a Frame<'a>,
}

#[derive(Template)]
#[template(path = "games.html")]
struct Library<'a> {
    frame: &'a Frame<'a>,
}

#[derive(Template)]
#[template(path = "variants.html")]
struct Variants<'a> {
    frame: &'a Frame<'a>,
}

#[derive(Template)]
#[template(path = "not-found.html")]
struct NotFound<'a> {
    frame: &'a Frame<'a>,
    is_game: bool,
}

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    frame: &'a Frame<'a>,
    game: Introduction,
}

#[derive(Template)]
#[template(path = "friend.html")]
struct FriendPage<'a> {
    frame: &'a Frame<'a>,
    game: Introduction,
}

#[derive(Template)]
#[template(path = "course.html")]
struct CoursePage<'a> {
    frame: &'a Frame<'a>,
    game: Introduction,
    course: &'a Course,
}

#[derive(Template)]
#[template(path = "puzzles.html")]
struct PuzzlesPage<'a> {
    frame: &'a Frame<'a>,
    game: Introduction,
    count: usize,
    lengths: BTreeMap<u8, String>,
    themes: Vec<Theme>,
}

#[derive(Template)]
#[template(path = "analysis.html")]
struct AnalysisPage<'a> {
    frame: &'a Frame<'a>,
    game: Introduction,
}

impl AnalysisPage<'_> {
    const SIDES: &'static [(Color, &'static str)] = &[(Color::Black, "black"), (Color::White, "white")];
}

pub(crate) fn home(edition: Edition) -> File {
    let frame = &Frame::new(edition, "", None);
    frame.render(&Home { frame })
}

pub(crate) fn learn(edition: Edition) -> File {
    let frame = &Frame::new(edition, "learn", None);
    frame.render(&Learn { frame })
}

pub(crate) fn library(edition: Edition) -> File {
    let frame = &Frame::new(edition, "games", None);
    frame.render(&Library { frame })
}

pub(crate) fn variants(edition: Edition) -> File {
    let frame = &Frame::new(edition, "variants", None);
    frame.render(&Variants { frame })
}

pub(crate) fn not_found(is_game: bool, edition: Edition) -> File {
    let frame = &mut Frame::new(edition, "", None);
    frame.root = "/".into();
    frame.render(&NotFound { frame, is_game })
}

pub(crate) fn game(id: VariantId, edition: Edition) -> File {
    let frame = &Frame::new(edition, id.to_string(), Some(id));
    frame.render(&GamePage { frame, game: Introduction::new(id, edition.language) })
}

pub(crate) fn friend(id: VariantId, edition: Edition) -> File {
    let frame = &Frame::new(edition, format!("g/{id}"), Some(id));
    frame.render(&FriendPage { frame, game: Introduction::new(id, edition.language) })
}

pub(crate) fn course(course: &Course, edition: Edition) -> File {
    let frame = &Frame::new(edition, format!("learn/{}", course.name), Some(course.variant));
    frame.render(&CoursePage { frame, game: Introduction::new(course.variant, edition.language), course })
}

pub(crate) fn analysis(id: VariantId, edition: Edition) -> File {
    let game = Introduction::new(id, edition.language);
    let frame = &Frame::new(edition, game.path_in("analysis"), Some(id));
    frame.render(&AnalysisPage { frame, game })
}

pub(crate) fn puzzles(id: VariantId, edition: Edition) -> File {
    let game = Introduction::new(id, edition.language);
    let frame = &Frame::new(edition, game.path_in("puzzles"), Some(id));
    let is_shown = |theme: &Theme| Puzzle::all(id).any(|puzzle| puzzle.themes.contains(theme));
    frame.render(&PuzzlesPage {
        frame,
        game,
        count: Puzzle::all(id).count(),
        lengths: Puzzle::all(id)
            .map(|puzzle| (puzzle.plies, Puzzle::task(id, puzzle.plies, edition.language)))
            .collect(),
        themes: Theme::ALL.iter().copied().filter(is_shown).collect(),
    })
}
