//! The characters on a wooden tile. A page has each outline once, however many pieces bear it.

use std::collections::BTreeSet;

use komadai_family::Kind;
use komadai_pictures::calligraphy;

use super::escaped;

/// The side of the square that `calligraphy` writes in.
const GRID: f32 = 200.0;

/// What a two-kanji set has on a tile that otherwise bears one.
pub(crate) fn full_name(kind: Kind) -> Option<&'static str> {
    Some(match kind.characters.as_str() {
        "玉" => "玉将",
        "飛" => "飛車",
        "角" => "角行",
        "金" => "金将",
        "銀" => "銀将",
        "桂" => "桂馬",
        "香" => "香車",
        "歩" => "歩兵",
        "龍" => "龍王",
        "馬" => "龍馬",
        "全" => "成銀",
        "圭" => "成桂",
        "杏" => "成香",
        "と" => "と金",
        _ => return None,
    })
}

/// The paths `kanji-CODE` that these kinds use.
pub(super) fn glyphs(kinds: &[Kind]) -> String {
    let mut characters = BTreeSet::new();
    for &kind in kinds {
        characters.extend(kind.characters.chars().chain(full_name(kind).unwrap_or_default().chars()));
    }
    if characters.contains(&'玉') {
        characters.insert('王');
    }
    let path = |character| Some(format!(r#"<path id="{}" d="{}"/>"#, id(character), calligraphy(character)?));
    characters.into_iter().filter_map(path).collect()
}

fn id(character: char) -> String {
    format!("kanji-{:x}", u32::from(character))
}

pub(super) fn on_tile(kind: Kind) -> String {
    let own = column(kind, &kind.characters);
    match full_name(kind) {
        Some(name) => {
            format!(r#"<g class="kanji short-name">{own}</g><g class="full-name">{}</g>"#, column(kind, name))
        }
        None => format!(r#"<g class="kanji">{own}</g>"#),
    }
}

/// Several characters stand in a column, flattened as a carver would, and wider toward the tile's foot.
fn column(kind: Kind, name: &str) -> String {
    // The top, the width and the height of each.
    let frames: &[(u8, u8, u8)] = match name.chars().count() {
        1 => &[(20, 64, 67)],
        2 => &[(12, 52, 39), (52, 58, 39)],
        _ => &[(12, 46, 26), (39, 52, 26), (66, 56, 26)],
    };
    let write = |(character, &(top, width, height)): (char, &(u8, u8, u8))| {
        let (across, down) = (f32::from(width) / GRID, f32::from(height) / GRID);
        let place = format!(r#"transform="matrix({across} 0 0 {down} {} {top})""#, 50 - width / 2);
        let glyph = |character, class| format!(r##"<use{class} href="#{}" {place}/>"##, id(character));
        match character {
            '玉' if kind.royal => glyph('玉', r#" class="of-black""#) + &glyph('王', r#" class="of-white""#),
            _ if calligraphy(character).is_some() => glyph(character, ""),
            // Only a home-made game has one that we cannot write.
            _ => format!(r#"<text x="100" y="100" {place}>{}</text>"#, escaped(character)),
        }
    };
    name.chars().zip(frames).map(write).collect()
}
