//! Self-play is repeatable, and survives whatever a kill leaves behind.

use std::fs;
use std::path::Path;

use anyhow::Result;
use komadai_lab::games_file::{Reader, Recipe, Writer};
use komadai_lab::self_play::{Finish, path_of, run};
use komadai_rules::{Minishogi, Shogi, VariantId};

const RECIPE: Recipe = Recipe { variant: VariantId::Minishogi, seed: 7, nodes: 100 };

fn play(recipe: Recipe, folder: &Path, positions: u64, threads: usize) -> Result<Vec<u8>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    assert_eq!(pool.install(|| run(recipe, None, folder, positions, u64::MAX, &|_| {}))?, Finish::Enough);
    Ok(fs::read(path_of(recipe, None, folder))?)
}

#[test]
fn a_file_cut_anywhere_is_resumed_to_the_same_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let whole = play(RECIPE, folder.path(), 600, 1).unwrap();
    for length in [0, 40, 41, 42, 45, whole.len() / 2, whole.len() - 1, whole.len()] {
        fs::write(path_of(RECIPE, None, folder.path()), &whole[..length]).unwrap();
        assert_eq!(play(RECIPE, folder.path(), 600, 2).unwrap(), whole, "cut at {length}");
    }
    assert_ne!(play(Recipe { seed: 8, ..RECIPE }, folder.path(), 600, 1).unwrap()[40..], whole[40..]);
}

#[test]
fn samples_are_legal_and_their_scores_foretell_their_results() {
    let (folder, recipe) = (tempfile::tempdir().unwrap(), Recipe { variant: VariantId::Shogi, ..RECIPE });
    let bytes = play(recipe, folder.path(), 2000, 2).unwrap().len();
    let games: Vec<_> =
        Reader::open(&path_of(recipe, None, folder.path())).unwrap().map(Result::unwrap).collect();
    let samples: Vec<_> = games.iter().flat_map(|game| game.samples::<Shogi>()).collect();
    assert_eq!(samples.len() as u64, games.iter().map(|game| game.positions()).sum::<u64>());
    assert!(samples.len() >= 2000 && bytes < 6 * samples.len());
    let clear: Vec<_> = samples.iter().filter(|sample| sample.score.abs() > 2000).collect();
    let right = clear.iter().filter(|sample| sample.score.signum() == i16::from(sample.result)).count();
    assert!(3 * right > 2 * clear.len(), "{right} of {}", clear.len());
}

#[test]
fn the_folder_stays_within_its_cap() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("other.games"), [0; 1000]).unwrap();
    assert_eq!(run(RECIPE, None, folder.path(), u64::MAX, 4000, &|_| {}).unwrap(), Finish::FolderFull);
    assert!((2000..=3000).contains(&fs::metadata(path_of(RECIPE, None, folder.path())).unwrap().len()));
}

#[test]
fn damage_a_stranger_and_a_second_writer_are_refused_and_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut bytes) =
        (path_of(RECIPE, None, folder.path()), play(RECIPE, folder.path(), 1000, 2).unwrap());
    let refusal = || format!("{:#}", play(RECIPE, folder.path(), 2000, 1).unwrap_err());
    let writer = Writer::open(&path, RECIPE).unwrap();
    assert!(refusal().contains("another process"));
    drop(writer);
    for (at, cause) in [
        (bytes.len() - 1, "damaged at byte"),
        (50, "damaged at byte 40"),
        (24, "other settings"),
        (8, "in format 0"),
        (0, "not a file of"),
    ] {
        bytes[at] ^= 1;
        fs::write(&path, &bytes).unwrap();
        assert!(refusal().contains(cause), "{}", refusal());
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn format_1_opens() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = vec![2, 0, 1, 1, 0xa6, 0x13, 0, 0, 0x82, 0, 0xce, 0xff];
    game.extend(crc32fast::hash(&game).to_le_bytes());
    let header = b"KMDGAMES\x01\0minishogi     \x07\0\0\0\0\0\0\0\x64\0\0\0\0\0\0\0";
    fs::write(folder.path().join("old"), [&header[..], &game].concat()).unwrap();
    let mut reader = Reader::open(&folder.path().join("old")).unwrap();
    let samples: Vec<_> = reader.next().unwrap().unwrap().samples::<Minishogi>().collect();
    let told = samples.iter().map(|it| format!("{} {} {} {}", it.position, it.played, it.score, it.result));
    assert_eq!(
        (reader.recipe, Vec::from_iter(told)),
        (RECIPE, vec!["rbsgk/4p/P4/5/KGSBR w - 2 1b1c -50 1".into()])
    );
}
