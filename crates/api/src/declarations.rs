//! Keeps the TypeScript declarations that the browser code is checked against equal to this API.

use std::collections::BTreeMap;

use komadai_coach::Ply;
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::{Config, TS, TypeVisitor};

use crate::{Fault, Question, Registry, Wire, questions};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../coach/api.d.ts");

#[derive(Default)]
struct Declarations {
    questions: String,
    /// By name.
    types: BTreeMap<String, String>,
}

impl Registry for Declarations {
    fn add<Q: Wire + DeserializeOwned, A: Wire + Serialize, E: Fault>(
        &mut self,
        question: Question<Q, A, E>,
    ) {
        let config = Config::default();
        self.questions += &format!("  {:?}: [{}, {}],\n", question.name, Q::name(&config), A::name(&config));
        self.visit::<Q>();
        self.visit::<A>();
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let (config, is_named) = (Config::default(), T::output_path().is_some());
        if !is_named || self.types.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_generics(self);
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_committed_declarations_are_current() {
    let mut declarations = Declarations::default();
    questions(&mut declarations);
    // It is only ever flattened into others, which leaves no mention of it.
    declarations.visit::<Ply>();
    let head = format!(
        "// Generated: run `UPDATE_DECLARATIONS=1 cargo test -p komadai-api --lib`.\n\n\
         /** Each question's request and answer. */\nexport type Questions = {{\n{}}};\n",
        declarations.questions
    );
    let current = declarations.types.values().fold(head, |text, it| text + "\nexport " + it + "\n");
    if std::env::var_os("UPDATE_DECLARATIONS").is_some() {
        std::fs::write(PATH, &current).unwrap();
    }
    let committed = std::fs::read_to_string(PATH).unwrap();
    assert!(committed.lines().eq(current.lines()), "api.d.ts is out of date: see its first line");
}
