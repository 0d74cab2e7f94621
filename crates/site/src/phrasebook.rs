//! What the scripts need before they can ask anything: their messages, the boards, and who answers each question.

use komadai_api::{Fault, Question, Registry, Wire, questions};
use komadai_coach::Strategy;
use komadai_rules::VariantId;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::File;
use crate::edition::{Edition, assets_folder};
use crate::games::Introduction;

/// It is a classic script, so that all this is there before any module runs.
pub(crate) fn phrasebook(edition: Edition) -> File {
    let messages = edition.language.phrasebook().into_iter();
    let messages = messages.map(|(key, usual)| (key.to_owned(), edition.rewording(key).unwrap_or(usual)));
    let strategies =
        Strategy::names(edition.language).map(|(id, name)| (format!("strategy-{id}"), name.into()));
    let phrases = Value::from_iter(messages.chain(strategies));

    // A map would sort them by name, and the ladder's order matters.
    let variant = |&id: &VariantId| format!("\"{id}\":{}", board(Introduction::new(id, edition.language)));
    let variants = Vec::from_iter(VariantId::ALL.iter().map(variant)).join(",");

    let mut workers = Workers::default();
    questions(&mut workers);
    let script = format!(
        "globalThis.phrases = {phrases};\nglobalThis.variants = {{{variants}}};\nglobalThis.questions = {};\n",
        Value::Object(workers.0)
    );
    let path = format!("/{}phrases/{}.js", assets_folder(edition.release), edition.language.tag());
    File::new(path, "text/javascript", script.into_bytes())
}

/// It adds to the other, as a classic script or as a module.
pub(crate) fn library_phrasebook(edition: Edition) -> File {
    let phrases = Value::from_iter(edition.language.library_phrasebook());
    let path = format!("/{}phrases/library-{}.js", assets_folder(edition.release), edition.language.tag());
    File::new(
        path,
        "text/javascript",
        format!("Object.assign(globalThis.phrases, {phrases});\n").into_bytes(),
    )
}

fn board(game: Introduction) -> Value {
    json!({
        "files": game.files(),
        "ranks": game.ranks(),
        "start": game.start(),
        "kinds": Value::from_iter(game.kinds().into_iter().map(|kind| (kind.letters(), json!(kind)))),
        "held": Value::from_iter(game.holdable().into_iter().map(|(kind, _)| kind.letters())),
    })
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
