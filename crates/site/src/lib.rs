//! The pages of Komadai and the files that they load.
//!
//! Nothing here depends on a request, and every link is relative, so the same files can be served or
//! written to a folder.

mod art;
mod formats;
mod games;
mod pages;

use std::borrow::Cow;

use komadai_rules::{VariantId, with_variant};
use rust_embed::Embed;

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
    fn page(path: String, html: String) -> File {
        File { path, content_type: "text/html; charset=utf-8".into(), body: html.into_bytes().into() }
    }
}

/// Every file of the site.
pub fn files() -> Vec<File> {
    let games = VariantId::ALL.iter().flat_map(|&id| {
        let puzzles = games::Introduction::of(id).puzzles_path();
        with_variant!(id, V => [
            File::page(format!("/{id}"), pages::game::<V>()),
            File::page(format!("/{puzzles}"), pages::puzzles::<V>()),
        ])
    });
    let assets = Assets::iter().filter_map(|name| {
        let asset = Assets::get(&name)?;
        let content_type = format!("{}; charset=utf-8", asset.metadata.mimetype());
        Some(File { path: format!("/assets/{name}"), content_type, body: asset.data })
    });
    [File::page("/".into(), pages::home())].into_iter().chain(games).chain(assets).collect()
}

/// The page for an address that does not exist. As that can be at any depth, its links start at the root.
pub fn not_found() -> File {
    File::page("/404".into(), pages::not_found(false))
}

/// The page at `/g/ID` for a game of `variant` between friends. Only a server has such games.
pub fn friend_page(variant: VariantId) -> File {
    File::page(format!("/g/{variant}"), with_variant!(variant, V => pages::friend::<V>()))
}

/// The page at `/g/ID` where there is no such game.
pub fn missing_game() -> File {
    File::page("/g/404".into(), pages::not_found(true))
}
