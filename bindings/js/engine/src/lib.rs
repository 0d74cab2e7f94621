//! What `src/engine.js` wraps. A game comes as a snapshot, as this module has a memory of its own.

use std::sync::{Arc, LazyLock};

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

#[wasm_bindgen(raw_module = "../src/networks.js")]
extern "C" {
    #[wasm_bindgen(js_name = networkFile)]
    fn network_file(variant: &str) -> Vec<u8>;
}

/// As `Network::built_in`, but from outside the module: Chromium will not compile one of over 8 MB while a page waits.
fn network(variant: VariantId) -> Option<Arc<Network>> {
    fn read(name: &str) -> Arc<Network> {
        Network::read(&network_file(name)[..]).expect("it is one of the package's own").into()
    }
    static SHOGI: LazyLock<Arc<Network>> = LazyLock::new(|| read("shogi"));
    static MINISHOGI: LazyLock<Arc<Network>> = LazyLock::new(|| read("minishogi"));
    match variant {
        VariantId::Shogi => Some(SHOGI.clone()),
        VariantId::Minishogi => Some(MINISHOGI.clone()),
        _ => None,
    }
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
