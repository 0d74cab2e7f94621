//! The pages, their templates, and the values that fill them.

use std::collections::BTreeMap;

use askama::Template;
use komadai_course::{Course, Puzzle, Theme, childrens_course, has_puzzles};
use komadai_family::{Color, Rules};
use komadai_players::openings::{Line, Opening};
use komadai_rules::VariantId;
use komadai_words::Language;
use serde_json::{Value, json};

use crate::File;
use crate::art::Mark;
use crate::edition::Edition;
use crate::family::Family;
use crate::frame::Frame;
use crate::games::Introduction;

/// What a page is about.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Home,
    Learn,
    Library,
    Variants,
    Game(Rules),
    Analysis(Rules),
    Embed(Rules),
    Puzzles(Rules),
    Train(Rules),
    Openings,
    Course(&'static Course),
    Friend(Rules),
    Club,
    Room(Rules),
}

impl Subject {
    /// Those with an address of their own.
    pub(crate) fn all() -> impl Iterator<Item = Subject> {
        let games = Rules::all().into_iter().flat_map(Subject::of_game);
        let courses = Course::all().iter().map(Subject::Course);
        [Subject::Home, Subject::Learn, Subject::Library, Subject::Variants, Subject::Openings, Subject::Club]
            .into_iter()
            .chain(games)
            .chain(courses)
            .chain(Subject::viewers())
    }

    /// The pages that other sites put in frames.
    pub(crate) fn viewers() -> impl Iterator<Item = Subject> {
        Rules::all().into_iter().map(Subject::Embed)
    }

    pub(crate) fn of_game(rules: Rules) -> impl Iterator<Item = Subject> {
        let puzzles =
            [Subject::Puzzles(rules), Subject::Train(rules)].into_iter().filter(move |_| has_puzzles(rules));
        [Subject::Game(rules), Subject::Analysis(rules)].into_iter().chain(puzzles)
    }

    pub(crate) fn frame(self, edition: Edition) -> Frame {
        let within =
            |section, rules| (Introduction::new(rules, edition.language).path_in(section), Some(rules));
        let (path, rules) = match self {
            Subject::Home => (String::new(), None),
            Subject::Learn => ("learn".into(), None),
            Subject::Library => ("games".into(), None),
            Subject::Variants => ("variants".into(), None),
            Subject::Game(rules) => (rules.to_string(), Some(rules)),
            Subject::Analysis(rules) => within("analysis", rules),
            Subject::Embed(rules) => within("embed", rules),
            Subject::Puzzles(rules) => within("puzzles", rules),
            Subject::Train(rules) => within("train", rules),
            Subject::Openings => within("openings", Rules::default()),
            Subject::Course(course) => (format!("learn/{}", course.name), Some(course.variant)),
            Subject::Friend(rules) => (format!("g/{rules}"), Some(rules)),
            Subject::Club => ("club".into(), None),
            Subject::Room(rules) => (format!("club/{rules}"), Some(rules)),
        };
        Frame::new(edition, path, rules)
    }

    pub(crate) fn render(self, edition: Edition) -> File {
        let frame = &self.frame(edition);
        let game = frame.game();
        match self {
            Subject::Home => frame.render(&Home { frame }),
            Subject::Learn => frame.render(&Learn { frame }),
            Subject::Library => frame.render(&Library { frame }),
            Subject::Variants => frame.render(&Variants { frame, family: Family::new(edition.language) }),
            Subject::Game(_) => frame.render(&GamePage { frame, game }),
            Subject::Analysis(_) => frame.render(&AnalysisPage { frame, game }),
            Subject::Embed(_) => frame.render(&EmbedPage { frame, game }),
            Subject::Puzzles(_) => frame.render(&PuzzlesPage::new(frame)),
            Subject::Train(_) => frame.render(&TrainPage::new(frame)),
            Subject::Openings => frame.render(&OpeningsPage { frame, game }),
            Subject::Course(course) => frame.render(&CoursePage { frame, game, course }),
            Subject::Friend(_) => frame.render(&FriendPage { frame, game }),
            Subject::Club => frame.render(&Club { frame }),
            Subject::Room(_) => frame.render(&RoomPage { frame, game, puzzles: PuzzlesPage::new(frame) }),
        }
    }
}

/// `what` is a page, a game or a room.
pub(crate) fn not_found(what: &'static str, edition: Edition) -> File {
    let frame = &mut Frame::new(edition, "", None);
    frame.root = "/".into();
    frame.render(&NotFound { frame, what })
}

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
    family: Family,
}

#[derive(Template)]
#[template(path = "not-found.html")]
struct NotFound<'a> {
    frame: &'a Frame<'a>,
    what: &'static str,
}

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    frame: &'a Frame<'a>,
    game: Introduction,
}

impl GamePage<'_> {
    /// On a wider board the pieces of a still picture would be too small to read.
    const WIDEST_DIAGRAM: u8 = 17;
    /// A longer list of pieces is folded, so that what follows it can be found.
    const MOST_CARDS: usize = 40;
}

#[derive(Template)]
#[template(path = "friend.html")]
struct FriendPage<'a> {
    frame: &'a Frame<'a>,
    game: Introduction,
}

#[derive(Template)]
#[template(path = "club.html")]
struct Club<'a> {
    frame: &'a Frame<'a>,
}

#[derive(Template)]
#[template(path = "room.html")]
struct RoomPage<'a> {
    frame: &'a Frame<'a>,
    game: Introduction,
    /// What the host can choose puzzles by.
    puzzles: PuzzlesPage<'a>,
}

impl RoomPage<'_> {
    const SIDES: &'static [(Color, &'static str)] = AnalysisPage::SIDES;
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
    has_tactics: bool,
    lengths: BTreeMap<u8, String>,
    themes: Vec<Theme>,
}

impl<'a> PuzzlesPage<'a> {
    fn new(frame: &'a Frame<'a>) -> Self {
        let game = frame.game();
        let puzzles = || Puzzle::all(game.id);
        let is_shown = |theme: &Theme| puzzles().any(|puzzle| puzzle.themes.contains(theme));
        let themes = Vec::from_iter(Theme::ALL.iter().copied().filter(is_shown));
        let has_tactics = themes.contains(&Theme::Tactics);
        let length = |&Puzzle { plies, .. }: &Puzzle| match has_tactics {
            true => (plies, frame.say_with("length-moves", "plies", plies)),
            false => (plies, Puzzle::task(game.id, plies, frame.language)),
        };
        let (count, lengths) = (puzzles().count(), puzzles().map(length).collect());
        PuzzlesPage { frame, game, count, has_tactics, lengths, themes }
    }
}

#[derive(Template)]
#[template(path = "train.html")]
struct TrainPage<'a> {
    frame: &'a Frame<'a>,
    game: Introduction,
    childrens_course: Option<&'static Course>,
}

impl<'a> TrainPage<'a> {
    fn new(frame: &'a Frame<'a>) -> Self {
        let game = frame.game();
        TrainPage { frame, game, childrens_course: childrens_course(game.id) }
    }

    fn level_names(&self) -> Value {
        self.game
            .levels()
            .iter()
            .map(|level| format!("{} {}", level.face, level.name(self.frame.language)))
            .collect()
    }
}

#[derive(Template)]
#[template(path = "openings.html")]
struct OpeningsPage<'a> {
    frame: &'a Frame<'a>,
    game: Introduction,
}

impl OpeningsPage<'_> {
    /// As `openings/page.js` takes it.
    fn described(&self, opening: &Opening, line: &Line) -> Value {
        let (language, moves) = (self.frame.language, Vec::from_iter(line.moves.split_whitespace()));
        let notes = (1..=moves.len()).map(|ply| line.note(ply).map_or("", |note| note.get(language)));
        json!({
            "id": format!("{}/{}", opening.id, line.id),
            "name": language.say("task-line", &[("opening", &opening.name.get(language)), ("line", &line.name.get(language))]),
            "side": line.side,
            "start": opening.start(),
            "notes": Value::from_iter(notes),
            "moves": moves,
        })
    }
}

#[derive(Template)]
#[template(path = "embed.html")]
struct EmbedPage<'a> {
    frame: &'a Frame<'a>,
    game: Introduction,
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
