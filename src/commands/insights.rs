//! What one player's games in a file or a folder have in common.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use komadai_coach::{Coach, GameRecord, Language};
use komadai_course::{Insights, MoveCost, PlayedGame, Score, Tally, insights};
use komadai_family::{Color, Rules};
use komadai_players::MAX_PLIES;
use komadai_records::{Ending, Record};
use komadai_rules::VariantId;
use komadai_tablebase::Store;
use serde_json::{Map, Value, json};

use super::animal;
use super::review;
use crate::{progress, records};

/// Of the players who are there, when the one asked for is not; and of the games behind a row.
const NAMES_SHOWN: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A record, a folder of them, or - for standard input
    #[arg(value_name = "FILE_OR_FOLDER")]
    path: PathBuf,
    /// The player's name, as the records have it. Case and spaces do not matter
    #[arg(long, value_name = "NAME")]
    player: String,
    /// Take about this long to review each game [default: a fixed search of each move]
    #[arg(long, value_name = "SECONDS", value_parser = super::seconds)]
    time: Option<Duration>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    variant: crate::variants::Choice,
}

/// Every game, with what to call it. In a folder, a file that cannot be read is only warned of.
fn read(arguments: &Arguments, variant: Option<Rules>) -> Result<Vec<(String, Record)>> {
    let is_folder = arguments.path.is_dir();
    let (files, errors) = if is_folder {
        records::find_files(&arguments.path, None)
    } else {
        (vec![arguments.path.clone()], Vec::new())
    };
    errors.into_iter().for_each(progress::warn);
    let mut games = Vec::new();
    for file in files {
        let name = records::name_of(&file);
        let reading = match records::read(&file, variant).context(name.clone()) {
            Err(error) if is_folder => {
                progress::warn(format_args!("{error:#}"));
                continue;
            }
            reading => reading?,
        };
        records::describe(&reading.warnings)
            .iter()
            .for_each(|warning| progress::warn(format_args!("{name}: {warning}")));
        let is_alone = reading.games.len() == 1;
        let label = |number| if is_alone { name.clone() } else { format!("{name}#{number}") };
        games.extend((1..).map(label).zip(reading.games));
    }
    Ok(games)
}

/// Records write Japanese names with a space, a wide space or none.
fn side_of(record: &Record, player: &str) -> Option<Color> {
    let plain = |name: &str| String::from_iter(name.split_whitespace()).to_lowercase();
    Color::ALL
        .into_iter()
        .find(|&color| record.player(color).is_some_and(|name| plain(name) == plain(player)))
}

fn score(record: &Record, side: Color) -> Option<Score> {
    let ending = record.ending()?;
    match ending.winner() {
        Some(winner) => Some(if winner == side { Score::Win } else { Score::Loss }),
        None => matches!(ending, Ending::Result(_)).then_some(Score::Draw),
    }
}

pub(crate) fn run(
    arguments: &Arguments,
    data: &dyn Fn() -> Result<PathBuf>,
    out: &mut impl Write,
) -> Result<()> {
    let all = read(arguments, arguments.variant.named()?)?;
    let own = Vec::from_iter(
        all.iter().filter_map(|(name, record)| Some((name, record, side_of(record, &arguments.player)?))),
    );
    ensure!(!all.is_empty(), "{}: no record was found", records::name_of(&arguments.path));
    if own.is_empty() {
        let mut counts = BTreeMap::<_, usize>::new();
        let players =
            all.iter().flat_map(|(_, record)| Color::ALL.map(|color| record.player(color))).flatten();
        players.for_each(|name| *counts.entry(name).or_default() += 1);
        let mut names = Vec::from_iter(counts.keys().copied());
        names.sort_by_key(|name| std::cmp::Reverse(counts[name]));
        let names = Vec::from_iter(names.iter().take(NAMES_SHOWN).map(|name| format!("{name:?}")));
        let advice = match &names[..] {
            [] => "the records name no players".into(),
            names => format!("the commonest names are {}", names.join(", ")),
        };
        bail!("no game is by {:?}; {advice}", arguments.player);
    }
    let mut coach = Coach::new();
    if own.iter().any(|(_, record, _)| record.variant() == VariantId::Animal) {
        coach = coach.with_table(animal::load(&Store::new(data()?)));
    }
    let mut games = Vec::new();
    for &(name, record, side) in &own {
        let mut game = GameRecord::new(record.variant());
        game.moves = record.moves().map(|mv| mv.to_string()).collect();
        (game.start, game.is_lenient) = (Some(record.start().to_string()), true);
        let reviews = if game.moves.len() > MAX_PLIES {
            progress::warn(format_args!("{name}: a game of more than {MAX_PLIES} moves is not reviewed"));
            Vec::new()
        } else {
            review::with_progress(&coach, record, arguments.time, rayon::current_num_threads())
                .context(name.clone())?
        };
        let moves = reviews.iter().filter(|review| review.played.moves[0].color == side).map(MoveCost::from);
        games.push(PlayedGame { game, side, score: score(record, side), moves: moves.collect() });
    }
    let (found, names) =
        (insights(&games, Language::English), Vec::from_iter(own.iter().map(|it| it.0.as_str())));
    Ok(writeln!(
        out,
        "{}",
        if arguments.json { as_json(&found, &names).to_string() } else { as_text(&found, &names) }
    )?)
}

fn as_json(found: &Insights, names: &[&str]) -> Value {
    let tallies = |tallies: &[Tally]| {
        let tally = |Tally { name, games, wins, draws, losses, places }: &Tally| {
            let files = Vec::from_iter(places.iter().map(|&place| names[place]));
            json!({"name": name, "games": games, "wins": wins, "draws": draws, "losses": losses, "files": files})
        };
        Value::from_iter(tallies.iter().map(tally))
    };
    let key = |kind| json!(kind).as_str().unwrap_or_default().to_owned();
    let Tally { games, wins, draws, losses, .. } = found.all;
    json!({
        "games": games,
        "wins": wins,
        "draws": draws,
        "losses": losses,
        "openings": tallies(&found.openings),
        "castles": tallies(&found.castles),
        "sides": tallies(&found.sides),
        "accuracy": Map::from_iter(found.phases.iter().map(|it| (it.phase.to_string(), it.accuracy.into()))),
        "faults": Map::from_iter(found.faults.iter().map(|it| (key(it.kind), it.count.into()))),
    })
}

fn as_text(found: &Insights, names: &[&str]) -> String {
    let results =
        |it: &Tally| format!("{} played, {} won, {} drawn, {} lost", it.games, it.wins, it.draws, it.losses);
    let row = |name: &str, figure: String, places: &[usize]| {
        let shown = Vec::from_iter(places.iter().take(NAMES_SHOWN).map(|&place| names[place])).join(", ");
        let more = if places.len() > NAMES_SHOWN { ", …" } else { "" };
        format!("  {name:28} {figure}\n    {shown}{more}")
    };
    let by_results =
        |tallies: &[Tally]| Vec::from_iter(tallies.iter().map(|it| row(&it.name, results(it), &it.places)));
    let sections = [
        ("By opening", by_results(&found.openings)),
        ("By castle", by_results(&found.castles)),
        ("By side", by_results(&found.sides)),
        (
            "Accuracy",
            found.phases.iter().map(|it| row(&it.name, format!("{}%", it.accuracy), &it.places)).collect(),
        ),
        ("Faults", found.faults.iter().map(|it| row(&it.name, it.count.to_string(), &it.places)).collect()),
    ];
    let sections = sections.into_iter().filter(|(_, rows)| !rows.is_empty());
    let parts = sections.map(|(title, rows)| format!("{title}\n{}", rows.join("\n")));
    Vec::from_iter([format!("Games: {}", results(&found.all))].into_iter().chain(parts)).join("\n\n")
}
