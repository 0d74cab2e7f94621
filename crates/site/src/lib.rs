#![doc = include_str!("../README.md")]

mod addresses;
mod art;
mod edition;
mod element;
mod family;
mod formats;
mod frame;
mod games;
mod module;
mod pages;
mod phrasebook;
mod rulebook;
mod sizes;
mod standalone;

use std::borrow::Cow;
use std::sync::LazyLock;

use komadai_family::Rules;
use komadai_words::{Language, SUPPLEMENTS};
use rust_embed::Embed;

pub use addresses::{AddressTaken, check_id};
use edition::{ASSETS, Edition, assets_folder, release_name};
pub use frame::language_folder;
pub use module::{Module, ModuleError};
use pages::Subject;
use phrasebook::{game_script, inscriptions_script, phrasebook, supplement};
pub use standalone::{MANIFEST, static_files};

#[derive(Embed)]
#[folder = "assets/"]
struct Assets;

/// A page, a style sheet, a script or an image.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct File {
    /// Its address from the root of the site, beginning with `/`.
    pub path: String,
    /// Its media type.
    pub content_type: String,
    /// Its content.
    pub body: Cow<'static, [u8]>,
}

impl File {
    fn new(path: String, content_type: &str, body: impl Into<Cow<'static, [u8]>>) -> File {
        let is_text = content_type.starts_with("text/") || content_type.ends_with("+xml");
        let content_type = format!("{content_type}{}", if is_text { "; charset=utf-8" } else { "" });
        File { path, content_type, body: body.into() }
    }

    /// Whether it lies in a folder that is named for its content, and so will never change.
    pub fn is_immutable(&self) -> bool {
        self.path.trim_start_matches('/').starts_with(ASSETS)
    }
}

/// A page that has not been rendered yet. Those of the largest games take a while, and most are never asked for.
#[derive(Clone, Copy)]
pub struct Page(Subject, Language);

impl Page {
    /// Its address from the root of the site, beginning with `/`.
    pub fn path(self) -> String {
        self.0.frame(served(self.1)).address()
    }

    /// Whether other sites may put it in a frame. Such a page neither reads nor changes what a visitor has stored.
    pub fn may_be_framed(self) -> bool {
        matches!(self.0, Subject::Embed(_))
    }

    /// Makes its file.
    pub fn render(self) -> File {
        self.0.render(served(self.1))
    }
}

/// Every file of the site, for Komadai's server: its [`pages()`], and its [`assets`].
pub fn files() -> Vec<File> {
    files_of(&SERVED, false)
}

/// The pages, with those of the games that have been registered by now.
pub fn pages() -> Vec<Page> {
    Language::ALL.iter().flat_map(|&language| Subject::all().map(move |it| Page(it, language))).collect()
}

/// The files that the pages load, and the script that other sites do.
pub fn assets() -> Vec<File> {
    assets_of(&SERVED, false).collect()
}

static SERVED: LazyLock<String> = LazyLock::new(|| release_name(assets_of("", false)));

fn served(language: Language) -> Edition<'static> {
    Edition { language, release: &SERVED, is_static: false }
}

fn editions(release: &str, is_static: bool) -> impl Iterator<Item = Edition<'_>> {
    Language::ALL.iter().map(move |&language| Edition { language, release, is_static })
}

fn files_of(release: &str, is_static: bool) -> Vec<File> {
    let pages =
        editions(release, is_static).flat_map(|edition| Subject::all().map(move |it| it.render(edition)));
    pages.chain(assets_of(release, is_static)).collect()
}

fn assets_of(release: &str, is_static: bool) -> impl Iterator<Item = File> {
    let embedded = Assets::iter().filter_map(move |name| {
        let asset = Assets::get(&name)?;
        if name == element::SOURCE {
            return Some(element::script(&asset.data, is_static));
        }
        let body = if name.ends_with(".css") { sizes::with_queries(&asset.data).into() } else { asset.data };
        Some(File::new(format!("/{}{name}", assets_folder(release)), asset.metadata.mimetype(), body))
    });
    let scripts = |edition| {
        let games = Rules::all().into_iter().map(move |rules| game_script(rules, edition));
        let supplements = SUPPLEMENTS.map(|name| supplement(name, edition));
        [phrasebook(edition)].into_iter().chain(supplements).chain(games)
    };
    let inscriptions = Rules::all().into_iter().filter_map(move |rules| inscriptions_script(rules, release));
    embedded
        .chain([sizes::style_sheet(release)])
        .chain(inscriptions)
        .chain(editions(release, is_static).flat_map(scripts))
}

/// The page for an address that does not exist. As that can be at any depth, its links start at the root.
pub fn not_found(language: Language) -> File {
    pages::not_found("page", served(language))
}

/// What only a server has, each at an address with an id.
#[derive(Clone, Copy, Debug)]
pub enum Hosted {
    /// A game between friends, at `/g/ID`.
    Game,
    /// A club's room, at `/club/ID`.
    Room,
}

impl Hosted {
    /// The page for one of `variant`.
    pub fn page(self, variant: Rules, language: Language) -> File {
        let subject = match self {
            Hosted::Game => Subject::Friend(variant),
            Hosted::Room => Subject::Room(variant),
        };
        subject.render(served(language))
    }

    /// The page for an id that names none.
    pub fn missing(self, language: Language) -> File {
        let what = match self {
            Hosted::Game => "game",
            Hosted::Room => "room",
        };
        pages::not_found(what, served(language))
    }
}
