//! The files that the worker has supplied, and those that the last question lacked.

use std::cell::RefCell;
use std::sync::Arc;

use komadai_coach::{Coach, Network};
use komadai_rules::VariantId;
use komadai_tablebase::{Parcel, Parcels, Table};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Network(VariantId),
    Parcel(Parcel),
}

#[derive(Default)]
struct Supplies {
    networks: Vec<Arc<Network>>,
    parcels: Parcels,
    /// It outlasts a question, which is asked again after each fetch: 78 times for the main line.
    table: Option<Arc<Table>>,
    needs: Vec<Need>,
}

thread_local! {
    static SUPPLIES: RefCell<Supplies> = RefCell::default();
}

/// A coach for one question, with what has been supplied. Offline it leaves the table alone, so that no answer
/// mixes exact values with guesses.
pub(crate) fn coach(is_offline: bool) -> Coach {
    let coach = Coach::from_networks(network);
    SUPPLIES.with_borrow_mut(|supplies| {
        supplies.needs.clear();
        if is_offline {
            coach.without_table()
        } else {
            let table =
                supplies.table.get_or_insert_with(|| Table::remembering(supplies.parcels.clone()).into());
            coach.with_table(table.clone())
        }
    })
}

fn network(variant: VariantId) -> Option<Arc<Network>> {
    SUPPLIES.with_borrow_mut(|supplies| {
        let found = supplies.networks.iter().find(|network| network.variant() == variant).cloned();
        if found.is_none() && variant != VariantId::Animal && supplies.needs.is_empty() {
            supplies.needs.push(Need::Network(variant));
        }
        found
    })
}

/// The paths of the files that the coach has lacked so far.
pub(crate) fn needs() -> Vec<String> {
    let path = |need: &Need| match need {
        Need::Network(variant) => format!("nets/{variant}.net"),
        Need::Parcel(parcel) => parcel.path(),
    };
    SUPPLIES.with_borrow_mut(|supplies| {
        supplies.needs.extend(supplies.parcels.take_wanted().into_iter().map(Need::Parcel));
        supplies.needs.iter().map(path).collect()
    })
}

/// Takes `bytes` as the file at this place in [`needs`], unless they are damaged or something else.
pub(crate) fn accept(place: usize, bytes: &[u8]) -> bool {
    SUPPLIES.with_borrow_mut(|supplies| match supplies.needs.get(place) {
        Some(&Need::Parcel(parcel)) => supplies.parcels.insert(parcel, bytes).is_ok(),
        Some(&Need::Network(variant)) => {
            let network = Network::read(bytes).ok().filter(|network| network.variant() == variant);
            network.map(|network| supplies.networks.push(Arc::new(network))).is_some()
        }
        None => false,
    })
}
