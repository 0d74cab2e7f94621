//! Lists the files in `games`, so that a new game needs nothing but its file.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

/// The games that the bitboard generator plays, by their ids and their names in `VariantId`.
const ON_BITBOARDS: [(&str, &str); 3] =
    [("animal", "Animal"), ("minishogi", "Minishogi"), ("shogi", "Shogi")];

fn main() {
    println!("cargo::rerun-if-changed=games");
    let paths = fs::read_dir("games")
        .expect("the folder is there")
        .map(|entry| entry.expect("it can be read").path());
    let mut games =
        Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|it| it == "toml")).map(|path| {
            let id = path.file_stem().expect("it has a name").to_string_lossy().into_owned();
            (ranks_and_pieces(&fs::read_to_string(&path).expect("it can be read")), id)
        }));
    games.sort();
    // The static site's starter plays only these.
    if env::var_os("CARGO_CFG_STARTER").is_some() {
        games.retain(|(_, id)| ON_BITBOARDS.iter().any(|entry| entry.0 == id));
    }

    let mut list = format!("static BUILT_IN: [Entry; {}] = [\n", games.len());
    for ((ranks, _), id) in games {
        let variant = ON_BITBOARDS.iter().find(|entry| entry.0 == id);
        let variant = variant.map_or("None".into(), |(_, name)| format!("Some(VariantId::{name})"));
        let toml = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/games/{id}.toml"))"#);
        _ = writeln!(list, "    Entry::new({id:?}, {toml}, {ranks}, {variant}),");
    }
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("games.rs"), list + "];\n").expect("the folder can be written");
}

/// How large a game is, by the slashes and the capitals of its start.
fn ranks_and_pieces(toml: &str) -> (usize, usize) {
    let start = toml.lines().find(|line| line.starts_with("start")).unwrap_or_default();
    (start.matches('/').count() + 1, start.matches(|letter: char| letter.is_ascii_uppercase()).count())
}
