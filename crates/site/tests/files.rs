//! The site holds together: every address and symbol that a file names exists.

use std::collections::HashSet;

use komadai_site::{File, Hosted, Module, ModuleError, files, not_found, static_files};
use komadai_words::Language;

/// The text between each `opening` and the next double quote.
fn quoted_after<'a>(file: &'a File, opening: &'a str) -> impl Iterator<Item = &'a str> {
    let text = std::str::from_utf8(&file.body).unwrap_or_default();
    text.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap())
}

fn pages() -> Vec<File> {
    let served = |&language: &Language| {
        let hosted = [Hosted::Game, Hosted::Room]
            .map(|it| [it.missing(language), it.page(Default::default(), language)]);
        hosted.into_iter().flatten().chain([not_found(language)])
    };
    let pages = files().into_iter().filter(|file| file.content_type.starts_with("text/html"));
    pages.chain(Language::ALL.iter().flat_map(served)).collect()
}

/// The path that `link` leads to from `page`.
fn resolve(page: &str, link: &str) -> String {
    let mut parts: Vec<&str> = if link.starts_with('/') { Vec::new() } else { page.split('/').collect() };
    parts.pop();
    for part in link.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// A module with only custom sections.
fn module(sections: &[(&str, &str)]) -> Result<Module, ModuleError> {
    let mut file = b"\0asm\x01\0\0\0".to_vec();
    for (name, content) in sections {
        file.extend([0, (1 + name.len() + content.len()) as u8, name.len() as u8]);
        file.extend(name.bytes().chain(content.bytes()));
    }
    Module::new(&file)
}

fn static_site(starter: &str) -> Vec<File> {
    static_files(
        &module(&[("komadai-version", env!("CARGO_PKG_VERSION")), ("komadai-starter", starter)]).unwrap(),
    )
}

#[test]
fn only_this_versions_module_is_taken() {
    assert!(matches!(Module::new(b"<html>"), Err(ModuleError::Malformed)));
    assert!(matches!(Module::new(b"\0asm\x01\0\0\0\0\x09\x01"), Err(ModuleError::Malformed)));
    assert!(matches!(module(&[]), Err(ModuleError::Foreign)));
    assert!(matches!(module(&[("komadai-version", env!("CARGO_PKG_VERSION"))]), Err(ModuleError::Partial)));
    assert!(
        matches!(module(&[("komadai-version", "0.0.1")]), Err(ModuleError::Version(it)) if it == "0.0.1")
    );
}

#[test]
fn the_starter_is_a_file_of_its_own_and_any_change_renames_the_release() {
    let named = |site: &[File], name| site.iter().find(|file| file.path.ends_with(name)).unwrap().clone();
    let [first, same, other] = ["one", "one", "two"].map(static_site);
    assert_eq!(*named(&first, "starter.wasm").body, *b"one");
    assert!(named(&first, "coach.wasm").body.ends_with(env!("CARGO_PKG_VERSION").as_bytes()));
    assert_eq!(named(&first, "settings.js").path, named(&same, "settings.js").path);
    assert_ne!(named(&first, "settings.js").path, named(&other, "settings.js").path);
}

#[test]
fn the_script_for_other_sites_knows_its_edition_and_is_not_kept() {
    let text = |site: &[File], path| {
        let file = site.iter().find(|file| file.path == path).unwrap();
        assert!(!file.is_immutable());
        String::from_utf8(file.body.to_vec()).unwrap()
    };
    let site = static_site("");
    assert!(text(&komadai_site::assets(), "/embed.js").contains("IS_STATIC = false"));
    assert!(text(&site, "/embed.js").contains("IS_STATIC = true"));
    let worker = text(&site, "/service-worker.js");
    assert!(
        worker.contains("./ja/analysis/") && !worker.contains("./embed") && !worker.contains("./ja/embed")
    );
}

#[test]
fn every_link_leads_to_a_file_or_an_id() {
    check_links(files(), pages());
}

#[test]
fn on_the_static_site_too_where_none_starts_at_the_root() {
    let site = static_site("");
    let pages = Vec::from_iter(site.iter().filter(|file| file.path.ends_with('/')).cloned());
    assert!(pages.len() > 100 && pages.iter().all(|page| quoted_after(page, "=\"/").count() == 0));
    check_links(site, pages);
}

fn check_links(files: Vec<File>, pages: Vec<File>) {
    let paths: HashSet<String> = files.into_iter().map(|file| file.path).collect();
    for page in pages {
        let ids: HashSet<&str> = quoted_after(&page, " id=\"").collect();
        assert_eq!(ids.len(), quoted_after(&page, " id=\"").count(), "{} repeats an id", page.path);
        let links = quoted_after(&page, " href=\"").chain(quoted_after(&page, " src=\""));
        for link in links.filter(|link| !link.contains("://") && !link.starts_with('?')) {
            let found = match link.strip_prefix('#') {
                Some(id) => ids.contains(id),
                None => paths.contains(&resolve(&page.path, link.split(['#', '?']).next().unwrap())),
            };
            assert!(found, "{} links to {link}", page.path);
        }
    }
}

#[test]
fn every_page_is_also_in_japanese_with_the_same_headings_and_diagrams() {
    let all = files();
    let english = all.iter().filter(|file| quoted_after(file, "<html lang=\"").eq(["en"]));
    assert!(english.clone().count() > 10);
    for page in english {
        let japanese = all.iter().find(|file| file.path == format!("/ja{}", page.path)).unwrap();
        for tag in ["<h2", "<h3", "<figure", "<li", "<button"] {
            assert_eq!(
                quoted_after(japanese, tag).count(),
                quoted_after(page, tag).count(),
                "{} {tag}",
                page.path
            );
        }
    }
}

#[test]
fn no_page_needs_what_the_content_security_policy_forbids() {
    for page in pages() {
        for inline in [" style=", "<style", "<script>", " onclick="] {
            assert_eq!(quoted_after(&page, inline).count(), 0, "{} has {inline}", page.path);
        }
    }
}

#[test]
fn the_phrasebook_has_the_boards_in_order_and_each_questions_worker() {
    let file = files().into_iter().find(|file| file.path.ends_with("phrases/ja.js")).unwrap();
    let script = str::from_utf8(&file.body).unwrap();
    let global = |name: &str| {
        let line = script.lines().find_map(|line| line.strip_prefix(&format!("globalThis.{name} = ")));
        serde_json::from_str::<serde_json::Value>(line.unwrap().trim_end_matches(';')).unwrap()
    };
    assert_eq!(global("phrases")["strategy-double-static"], "相居飛車");
    let shogi = &global("variants")["shogi"];
    assert_eq!(shogi["held"], serde_json::json!(["R", "B", "G", "S", "N", "L", "P"]));
    assert!(shogi["kinds"]["+R"] == "dragon" && shogi["files"] == 9);
    assert!(
        ["animal", "minishogi", "gorogoro", "shogi", "chu"]
            .map(|id| script.find(&format!("\"{id}\":{{")).unwrap())
            .is_sorted()
    );
    assert_eq!(
        global("variants")["tori"],
        serde_json::json!({
            "name": "禽将棋", "files": 7, "ranks": 7,
            "drops": true, "impasse": false, "draws": false, "course": false, "puzzles": false,
            "children": false,
        })
    );
    let workers = ["position", "import", "turn", "mate"].map(|name| global("questions")[name].take());
    assert_eq!(workers, ["starter", "chore", "search", "study"]);
}

#[test]
fn no_game_may_take_an_address_that_is_in_use() {
    for file in files() {
        let first = file.path.split('/').nth(1).unwrap();
        let is_free = first.is_empty() || first.parse::<komadai_family::Rules>().is_ok();
        assert_eq!(komadai_site::check_id(first).is_ok(), is_free, "{first}");
    }
    let refusal = komadai_site::check_id("api").unwrap_err();
    assert_eq!(refusal.to_string(), "the site already uses the address /api: give the game another id");
}
