#![doc = include_str!("../README.md")]

mod art;
mod edition;
mod family;
mod formats;
mod frame;
mod games;
mod module;
mod pages;
mod phrasebook;
mod standalone;

use std::borrow::Cow;
use std::sync::LazyLock;

use komadai_course::Course;
use komadai_rules::VariantId;
use komadai_words::Language;
use rust_embed::Embed;

use edition::{Edition, assets_folder, release_name};
pub use frame::language_folder;
pub use module::{Module, ModuleError};
use phrasebook::{library_phrasebook, phrasebook};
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
        self.path.starts_with("/assets-")
    }
}

/// Every file of the site, for Komadai's server.
pub fn files() -> Vec<File> {
    files_of(&SERVED, false)
}

static SERVED: LazyLock<String> = LazyLock::new(|| release_name(assets("", false)));

fn served(language: Language) -> Edition<'static> {
    Edition { language, release: &SERVED, is_static: false }
}

fn editions(release: &str, is_static: bool) -> impl Iterator<Item = Edition<'_>> {
    Language::ALL.iter().map(move |&language| Edition { language, release, is_static })
}

fn files_of(release: &str, is_static: bool) -> Vec<File> {
    editions(release, is_static).flat_map(pages_in).chain(assets(release, is_static)).collect()
}

fn assets(release: &str, is_static: bool) -> impl Iterator<Item = File> {
    let embedded = Assets::iter().filter_map(move |name| {
        let asset = Assets::get(&name)?;
        Some(File::new(format!("/{}{name}", assets_folder(release)), asset.metadata.mimetype(), asset.data))
    });
    embedded.chain(editions(release, is_static).flat_map(|it| [phrasebook(it), library_phrasebook(it)]))
}

fn pages_in(edition: Edition) -> impl Iterator<Item = File> {
    let games = VariantId::ALL.iter().flat_map(move |&id| {
        [pages::game(id, edition), pages::puzzles(id, edition), pages::analysis(id, edition)]
    });
    let courses = Course::all().iter().map(move |course| pages::course(course, edition));
    let others = [pages::home, pages::learn, pages::library, pages::variants];
    others.map(|page| page(edition)).into_iter().chain(games).chain(courses)
}

/// The page for an address that does not exist. As that can be at any depth, its links start at the root.
pub fn not_found(language: Language) -> File {
    pages::not_found(false, served(language))
}

/// The page at `/g/ID` for a game of `variant` between friends. Only a server has such games.
pub fn friend_page(variant: VariantId, language: Language) -> File {
    pages::friend(variant, served(language))
}

/// The page at `/g/ID` where there is no such game.
pub fn missing_game(language: Language) -> File {
    pages::not_found(true, served(language))
}
