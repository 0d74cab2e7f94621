//! What `src/engine.js` wraps. A game comes as a snapshot, as this module has a memory of its own.

use std::sync::{Arc, Mutex};

use komadai_bindings::Result;
use komadai_bindings::games::{self, Snapshot};
use komadai_bindings::searches::{self, Limits};
use komadai_players::{Computer, Network, THINKING_LIMIT};
use komadai_rules::VariantId;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// They are not built in, as Chromium will not compile a module of over 8 MB while a page waits.
static NETWORKS: Mutex<Vec<Arc<Network>>> = Mutex::new(Vec::new());

#[wasm_bindgen]
pub fn load_network(file: &[u8]) {
    let network = Network::read(file).expect("it is one of the package's own");
    NETWORKS.lock().expect("there is one thread").push(network.into());
}

fn network(variant: VariantId) -> Option<Arc<Network>> {
    NETWORKS.lock().ok()?.iter().find(|network| network.variant() == variant).cloned()
}

fn timer(seconds: f64) -> impl FnMut() -> bool {
    let deadline = now() + 1000.0 * seconds;
    move || now() >= deadline
}

#[wasm_bindgen]
pub struct Engine(searches::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(variant: &str, megabytes: usize) -> Result<Engine> {
        searches::Engine::new(games::variant(variant)?, megabytes, 1, network).map(Engine)
    }

    pub fn analyse(
        &mut self,
        game: &str,
        seconds: f64,
        nodes: f64,
        depth: f64,
        lines: f64,
    ) -> Result<String> {
        let limits = Limits { nodes: Some(nodes as u64), depth: Some(depth as u64), lines: lines as usize };
        Ok(self.0.analyse(&Snapshot::replay(game)?, &limits, timer(seconds))?.to_string())
    }
}

#[wasm_bindgen]
pub fn computer_move(game: &str, level: f64, seed: u32) -> Result<Option<String>> {
    let (game, is_late) = (Snapshot::replay(game)?, timer(THINKING_LIMIT.as_secs_f64()));
    searches::computer_move(
        &Computer { table: None, networks: network },
        &game,
        level as i64,
        seed.into(),
        is_late,
    )
}

#[wasm_bindgen]
pub fn solve(game: &str, hisshi: bool, rest: bool, seconds: f64) -> Result<String> {
    Ok(searches::solve(Snapshot::replay(game)?.position(), hisshi, rest, timer(seconds))?.to_string())
}

#[wasm_bindgen]
pub fn load_variant(toml: &str) -> Result<()> {
    games::load_variant(toml).map(drop)
}
