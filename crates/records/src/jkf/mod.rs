//! JSON Kifu Format: <https://github.com/na2hiro/Kifu-for-JS/tree/master/packages/json-kifu-format>.

mod read;
mod schema;
mod write;

pub(crate) use read::{could_begin, read, split_game};
pub(crate) use write::write;

/// Each preset, and the `手合割` that it is.
const PRESETS: &[(&str, &str)] = &[
    ("HIRATE", "平手"),
    ("KY", "香落ち"),
    ("KY_R", "右香落ち"),
    ("KA", "角落ち"),
    ("HI", "飛車落ち"),
    ("HIKY", "飛香落ち"),
    ("2", "二枚落ち"),
    ("3", "三枚落ち"),
    ("4", "四枚落ち"),
    ("5", "五枚落ち"),
    ("5_L", "左五枚落ち"),
    ("6", "六枚落ち"),
    ("7_L", "左七枚落ち"),
    ("7_R", "右七枚落ち"),
    ("8", "八枚落ち"),
    ("10", "十枚落ち"),
];

/// The letters of `relative`, and the marks of Japanese notation that they are.
const RELATIVES: [(char, char); 7] =
    [('L', '左'), ('C', '直'), ('R', '右'), ('U', '上'), ('M', '寄'), ('D', '引'), ('H', '打')];
