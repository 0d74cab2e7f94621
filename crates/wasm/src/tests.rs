//! The exchange with a worker. The browser tests ask for parcels of the table.

use komadai_coach::Network;
use komadai_rules::VariantId;
use serde_json::{Value, json};

use crate::{questions, supplies};

fn ask(question: &str, body: &Value, is_offline: bool) -> Value {
    let request = json!({"question": question, "lang": "en", "body": body, "is_offline": is_offline});
    serde_json::from_slice(&questions::outcome(request.to_string().as_bytes(), &|| false)).unwrap()
}

#[test]
fn a_network_is_asked_for_only_when_needed_and_taken_only_if_it_is_the_one() {
    let reply = |level: u8| json!({"game": {"variant": "minishogi"}, "level": level});
    assert_eq!(ask("reply", &reply(5), false)["answer"]["action"], "play");
    assert_eq!(ask("reply", &reply(18), true)["answer"]["action"], "play");
    assert_eq!(ask("reply", &reply(18), false), json!({"needs": ["nets/minishogi.net"]}));

    let file = |variant| Network::built_in(variant).unwrap().to_bytes();
    assert!(!supplies::accept(0, b"<html>") && !supplies::accept(0, &file(VariantId::Shogi)));
    assert!(!supplies::accept(1, &file(VariantId::Minishogi)));
    assert!(supplies::accept(0, &file(VariantId::Minishogi)));
    assert_eq!(ask("reply", &reply(18), false)["answer"]["action"], "play");
}

#[test]
fn the_parcels_for_all_moves_are_asked_for_together_and_offline_nothing_is_exact() {
    let game = json!({"variant": "animal"});
    assert!(ask("hint", &game, false)["needs"].as_array().unwrap().len() > 1);
    assert!(!supplies::accept(0, &[0; 100]));
    let hint = &ask("hint", &game, true)["answer"];
    assert!(hint["move"].is_object() && hint["value"].is_null());
    assert_eq!(ask("explore", &game, true)["refused"], "this part of the solution needs a connection");
}

#[test]
fn nonsense_is_refused() {
    assert!(ask("view", &json!({"variant": "chess"}), false)["refused"].is_string());
    assert_eq!(ask("weather", &json!(null), false)["refused"], "there is no question \"weather\"");
    assert!(questions::outcome(b"{", &|| false).starts_with(b"{\"refused\""));
}
