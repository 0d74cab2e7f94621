//! What the scripts need before they can ask anything: their messages, the boards, and who answers each question.

use std::collections::BTreeMap;

use komadai_api::{Fault, Question, Registry, Wire, questions};
use komadai_coach::Strategy;
use komadai_family::{Kind, Rules};
use komadai_words::Language;
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::edition::{Edition, assets_folder};
use crate::games::{Introduction, handicap_name, piece_name};
use crate::{File, art};

/// It is a classic script, so that all this is there before any module runs.
pub(crate) fn phrasebook(edition: Edition) -> File {
    let messages = edition.language.phrasebook().into_iter();
    let messages = messages.map(|(key, usual)| (key.to_owned(), edition.rewording(key).unwrap_or(usual)));
    let strategies =
        Strategy::names(edition.language).map(|(id, name)| (format!("strategy-{id}"), name.into()));
    let phrases = Value::from_iter(messages.chain(strategies));

    let variants =
        to_json(&InOrder::of(Introduction::all(edition.language), |game| (game.id.id(), Board::new(game))));

    let mut workers = Workers::default();
    questions(&mut workers);
    let script = format!(
        "globalThis.phrases = {phrases};\nglobalThis.variants = {variants};\nglobalThis.questions = {};\n",
        Value::Object(workers.0)
    );
    let path = format!("/{}phrases/{}.js", assets_folder(edition.release), edition.language.tag());
    File::new(path, "text/javascript", script.into_bytes())
}

/// It adds to the other, as a classic script or as a module.
pub(crate) fn supplement(name: &'static str, edition: Edition) -> File {
    let phrases = Value::from_iter(edition.language.supplement(name));
    let path = format!("/{}phrases/{name}-{}.js", assets_folder(edition.release), edition.language.tag());
    File::new(
        path,
        "text/javascript",
        format!("Object.assign(globalThis.phrases, {phrases});\n").into_bytes(),
    )
}

/// Within the folder of assets.
pub(crate) fn game_script_name(rules: Rules, language: Language) -> String {
    format!("variants/{rules}-{}.js", language.tag())
}

/// It adds a game's pieces to its entry in the phrasebook, as a classic script or as a module.
pub(crate) fn game_script(rules: Rules, edition: Edition) -> File {
    #[derive(Serialize)]
    struct Details {
        #[serde(flatten)]
        set: Set,
        faces: InOrder<Face>,
    }
    let game = Introduction::new(rules, edition.language);
    let face = |kind: Kind| Face {
        name: piece_name(kind, edition.language),
        letters: &kind.face().letters,
        characters: &kind.face().characters,
        promoted: kind.promoted(),
        unpromoted: kind.unpromoted(),
        royal: kind.royal,
        powers: game.rulebook().beside_diagram(&kind),
    };
    let faces = InOrder::of(rules.kinds(), |kind| (&kind.face().id, face(kind)));
    let details = to_json(&Details { set: Set::new(game), faces });
    let script = format!("Object.assign(globalThis.variants[{}], {details});\n", to_json(&rules));
    let path = format!("/{}{}", assets_folder(edition.release), game_script_name(rules, edition.language));
    File::new(path, "text/javascript", script.into_bytes())
}

/// The module that miniatures of a game write their tiles from, if they need one.
pub(crate) fn inscriptions_script(rules: Rules, release: &str) -> Option<File> {
    /// As in `library/miniature.js`.
    const MOST_LEGIBLE_FILES: u8 = 9;
    (rules.bitboard_variant().is_none() && rules.files() <= MOST_LEGIBLE_FILES).then(|| {
        let path = format!("/{}inscriptions/{rules}.js", assets_folder(release));
        File::new(
            path,
            "text/javascript",
            format!("export default {};\n", art::inscriptions(rules)).into_bytes(),
        )
    })
}

/// What every page knows of every game.
#[derive(Serialize)]
struct Board {
    name: &'static str,
    files: u8,
    ranks: u8,
    drops: bool,
    impasse: bool,
    draws: bool,
    course: bool,
    puzzles: bool,
    children: bool,
    /// The other games have theirs in their own scripts.
    #[serde(flatten)]
    set: Option<Set>,
}

impl Board {
    fn new(game: Introduction) -> Board {
        Board {
            name: game.title(),
            files: game.files(),
            ranks: game.ranks(),
            drops: game.has_drops(),
            impasse: game.has_impasse(),
            draws: game.has_draws(),
            course: game.has_course(),
            puzzles: game.has_puzzles(),
            children: game.is_for_children(),
            set: game.id.bitboard_variant().map(|_| Set::new(game)),
        }
    }
}

/// What it takes to read a game's SFEN.
#[derive(Serialize)]
struct Set {
    start: &'static str,
    kinds: InOrder<Kind>,
    held: Vec<&'static String>,
    /// Their names, by their starts.
    handicaps: BTreeMap<&'static str, String>,
}

impl Set {
    fn new(Introduction { id: rules, language }: Introduction) -> Set {
        let kinds = InOrder::of(rules.kinds(), |kind| (&kind.face().letters, kind));
        let held = rules.kinds().filter(|kind| kind.can_be_held()).map(|kind| &kind.face().letters).collect();
        let handicaps = rules.handicaps().iter().map(|it| (it.sfen, handicap_name(it, language))).collect();
        Set { start: rules.start(), kinds, held, handicaps }
    }
}

#[derive(Serialize)]
struct Face {
    name: String,
    letters: &'static str,
    characters: &'static str,
    promoted: Option<Kind>,
    unpromoted: Kind,
    royal: bool,
    powers: String,
}

/// An object whose keys are not sorted, as games go by size and pieces by value.
struct InOrder<V>(Vec<(&'static str, V)>);

impl<V> InOrder<V> {
    fn of<T>(items: impl IntoIterator<Item = T>, entry: impl Fn(T) -> (&'static str, V)) -> Self {
        InOrder(items.into_iter().map(entry).collect())
    }
}

impl<V: Serialize> Serialize for InOrder<V> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}

#[derive(Default)]
struct Workers(Map<String, Value>);

impl Registry for Workers {
    fn add<Q: Wire + DeserializeOwned, A: Wire + Serialize, E: Fault>(
        &mut self,
        question: Question<Q, A, E>,
    ) {
        self.0.insert(question.name.into(), json!(question.worker));
    }
}
