//! The site for a static host: the pages, the coach, and what makes it an app that works offline.

use std::collections::{BTreeMap, HashMap, HashSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use komadai_coach::Network;
use komadai_course::has_course;
use komadai_family::Rules;
use komadai_rules::VariantId;
use komadai_words::Language;
use serde_json::{Map, json};
use sha2::{Digest, Sha256};

use crate::edition::{assets_folder, release_name};
use crate::pages::Subject;
use crate::phrasebook::game_script_name;
use crate::{File, Module, editions, element, files_of, language_folder};

/// The name of the app's manifest, by which a folder is known to hold a static site.
pub const MANIFEST: &str = "komadai.webmanifest";

/// Every file of the static site but the Animal Shogi table. A path that ends in `/` is that folder's `index.html`.
///
/// A file comes after those that it names, so a site that is written over an older one is whole all the while.
pub fn static_files(module: &Module) -> Vec<File> {
    let name = release_name(release("", module));
    let mut files = release(&name, module);
    files.sort_by_key(|file| !file.is_immutable());
    files.push(service_worker(&name, &files));
    files
}

fn release(name: &str, module: &Module) -> Vec<File> {
    let assets = assets_folder(name);
    let modules = [("starter", &module.starter), ("coach", &module.whole)]
        .map(|(name, bytes)| File::new(format!("/{assets}{name}.wasm"), "application/wasm", bytes.clone()));
    let networks = VariantId::ALL.iter().filter_map(|&id| {
        let bytes = Network::built_in(id)?.to_bytes();
        Some(File::new(format!("/{assets}nets/{id}.net"), "application/octet-stream", bytes))
    });
    let manifests = Language::ALL.iter().map(|&language| manifest(language, &assets));
    files_of(name, true).into_iter().chain(modules).chain(networks).chain(manifests).collect()
}

/// Each language has its own, so that the app opens in the one that it was installed from.
fn manifest(language: Language, assets: &str) -> File {
    let root = if language_folder(language).is_empty() { "./" } else { "../" };
    let icon = |size: u16, purpose: &str| {
        let (src, sizes) = (format!("{root}{assets}icon-{size}.png"), format!("{size}x{size}"));
        json!({"src": src, "sizes": sizes, "type": "image/png", "purpose": purpose})
    };
    let manifest = json!({
        "name": "Komadai",
        "description": language.say("home-description", &[]),
        "lang": language.tag(),
        "start_url": "./",
        "scope": root,
        "display": "standalone",
        "background_color": "#f6efe3",
        "theme_color": "#ab3f25",
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    let path = format!("/{}{MANIFEST}", language_folder(language));
    File::new(path, "application/manifest+json", manifest.to_string().into_bytes())
}

/// It lies at the root, as it serves only what is below it, and its bytes change with each release.
fn service_worker(name: &str, files: &[File]) -> File {
    let assets = assets_folder(name);
    // Some hosts add to pages as they send them, so only the assets are known by their hashes.
    let integrity = |file: &File| {
        file.is_immutable().then(|| format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(&file.body))))
    };
    let (owners, mut common, mut games) = (owners(name), Map::new(), BTreeMap::<_, Map<_, _>>::new());
    let unkept = for_other_sites(name);
    for file in files.iter().filter(|file| !unkept.contains(&file.path)) {
        let list = owners.get(&file.path).map_or(&mut common, |rules| games.entry(rules.id()).or_default());
        list.insert(format!(".{}", file.path), json!(integrity(file)));
    }
    let release = json!({"name": name, "files": common, "games": Vec::from_iter(games.into_values())});
    let script = format!("globalThis.release = {release};\nimportScripts(\"{assets}workers/service.js\");\n");
    File::new("/service-worker.js".into(), "text/javascript", script.into_bytes())
}

/// The paths of the files that are never kept, as the app has no use for them.
fn for_other_sites(name: &str) -> HashSet<String> {
    let viewers = |edition| Subject::viewers().map(move |subject| subject.frame(edition).address());
    editions(name, true).flat_map(viewers).chain([element::ADDRESS.into()]).collect()
}

/// The paths of the files that are kept only once their game has been opened. All of them would be megabytes.
fn owners(name: &str) -> HashMap<String, Rules> {
    let mut owners = HashMap::new();
    for rules in Rules::all().into_iter().filter(|&rules| !has_course(rules)) {
        for edition in editions(name, true) {
            let script = format!("/{}{}", assets_folder(name), game_script_name(rules, edition.language));
            let pages = Subject::of_game(rules).map(|subject| subject.frame(edition).address());
            owners.extend(pages.chain([script]).map(|path| (path, rules)));
        }
    }
    owners
}
