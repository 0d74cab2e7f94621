use std::collections::BTreeSet;
use std::path::Path;

use super::*;

/// The variables that a message shows.
fn variables(language: Language, key: &str) -> BTreeSet<String> {
    let blank = language.try_say(key, &[]).unwrap();
    blank.split("{$").skip(1).map(|rest| rest.split('}').next().unwrap().to_owned()).collect()
}

#[test]
fn every_language_has_every_key_with_the_same_variables() {
    let english = Catalog::of(Language::English);
    for &language in Language::ALL {
        for &(file, _) in &english.files {
            let keys = |catalog: &'static Catalog| Vec::from_iter(catalog.keys_in(file));
            assert_eq!(keys(Catalog::of(language)), keys(english), "{language:?} {file}");
            for key in keys(english) {
                assert_eq!(variables(language, key), variables(Language::English, key), "{key}");
            }
        }
    }
}

#[test]
fn the_messages_of_scripts_have_no_variants_which_scripts_could_not_select() {
    for &language in Language::ALL {
        let files = Catalog::of(language)
            .files
            .iter()
            .filter(|(name, _)| ["names", "browser"].contains(name) || crate::SUPPLEMENTS.contains(name));
        files.for_each(|(name, file)| assert!(!file.source().contains("->"), "{name}"));
    }
}

fn sources(folder: &Path, text: &mut String) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources(&path, text);
        } else if path.extension().is_some_and(|kind| ["rs", "js", "html"].iter().any(|known| kind == *known))
        {
            *text += &std::fs::read_to_string(path).unwrap();
        }
    }
}

/// The crates that the WebAssembly modules are made of.
const IN_MODULES: [&str; 5] = ["players/src", "coach/src", "course/src", "api/src", "wasm/src"];

fn code_in(folders: &[&str]) -> String {
    let mut code = String::new();
    for folder in folders {
        sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder), &mut code);
    }
    code
}

/// The keys of the messages for children, each with the key of the one that it stands in for.
fn rewordings() -> impl Iterator<Item = (&'static str, &'static str)> {
    let keys = ["children", REWORDED_GAME]
        .into_iter()
        .flat_map(|file| Catalog::of(Language::Japanese).keys_in(file));
    keys.map(|key| (key, key.rsplit_once('-').unwrap().0))
}

#[test]
fn the_messages_for_children_have_no_kanji_and_reword_ones_that_exist() {
    let language = Language::Japanese;
    for (key, usual) in rewordings() {
        assert!(!language.try_say(key, &[]).unwrap().contains(|it| matches!(it, '一'..='龯')), "{key}");
        assert!(variables(language, key).is_subset(&variables(language, usual)), "{key}");
    }
}

#[test]
fn the_modules_name_no_message_that_they_do_without() {
    let (code, catalog) = (code_in(&IN_MODULES), Catalog::of(Language::Japanese));
    let keys =
        ["server", "pages", "rules", "browser", "analysis", "friends", "sharing", "static", "children"]
            .into_iter()
            .flat_map(|file| catalog.keys_in(file));
    // The list of questions has names that look like keys.
    let is_named = |key: &&str| {
        key.contains('-') && code.contains(&format!("\"{key}\"")) && !code.contains(&format!("(\"{key}\", |"))
    };
    assert_eq!(Vec::from_iter(keys.filter(is_named)), [""; 0]);
}

#[test]
fn every_key_in_the_code_exists_and_every_message_is_used() {
    let code = code_in(&IN_MODULES)
        + &code_in(&["server/src", "site/src", "site/templates", "site/assets/js", "../src"]);
    let catalog = Catalog::of(Language::Japanese);
    let keys: BTreeSet<&str> = catalog.files.iter().flat_map(|&(file, _)| catalog.keys_in(file)).collect();

    let calls = ["say(", "say!(", "say_with("].into_iter().flat_map(|call| code.split(call).skip(1));
    for call in calls {
        let literal = call.split(')').next().unwrap().split(['{', '=']).next().unwrap().split('"').nth(1);
        let key = literal.filter(|key| key.contains('-') && !key.ends_with('-'));
        assert!(key.is_none_or(|key| keys.contains(key)), "no message is called {key:?}");
    }
    for key in keys {
        let key = rewordings().find(|it| it.0 == key).map_or(key, |it| it.1);
        let mut stems = key.match_indices('-').map(|(end, _)| &key[..=end]);
        let is_composed =
            stems.any(|stem| code.contains(&format!("\"{stem}{{")) || code.contains(&format!("`{stem}${{")));
        assert!(is_composed || code.contains(&format!("\"{key}\"")), "nothing uses {key}");
    }
}

#[test]
fn the_static_site_rewords_only_messages_that_exist() {
    let english = Catalog::of(Language::English);
    for key in english.keys_in("static").filter_map(|key| key.strip_prefix("static-")) {
        assert_eq!(variables(Language::English, key), variables(Language::English, &format!("static-{key}")));
    }
}

#[test]
fn counts_select_plurals_and_other_text_stays_as_it_is() {
    assert_eq!(say!(Language::English, "more-points", count = 1), "1 more point");
    assert_eq!(say!(Language::English, "more-points", count = 2), "2 more points");
    assert_eq!(say!(Language::English, "task-mate", plies = "007"), "Mate in 007");
}
