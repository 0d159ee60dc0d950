//! Subscribers who ask the same of one delivery get the same bytes, which are made once.
//!
//! The policy has already ruled on each subscriber's own copy of the items. A result can then
//! differ between them only through a resolver that reaches for the store or the caller's grant,
//! and both mark it as personal. So no list of safe fields has to be kept.

use std::{collections::BTreeMap, sync::Arc};

use async_graphql::{
    Name, Positioned, Response, Value, Variables,
    parser::types::{Selection, SelectionSet},
};
use baton_domain::limits::DELIVERY_BYTES;
use baton_storage::Shared;
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use sha2::{Digest, Sha256};

use super::documents::{Document, Hash};

/// One result of an operation.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Reply {
    Own(Box<Response>),
    /// It has data, and no errors.
    Shared(Arc<RawValue>),
}

/// One subscription's part in it.
pub(crate) struct Sharing {
    shape: Hash,
    delivery: Mutex<Rendering>,
}

/// Where the delivery in progress stands.
#[derive(Default)]
enum Rendering {
    #[default]
    Personal,
    Due(Renderings),
    Done(Arc<RawValue>),
}

/// The JSON that subscribers have made of one delivery, by the shape that each asked for.
#[derive(Clone, Default)]
struct Renderings(Arc<Mutex<BTreeMap<Hash, Arc<RawValue>>>>);

impl Renderings {
    /// A subscriber who stalls keeps them all in memory.
    const KEPT: usize = 8;
    const KEPT_BYTES: usize = 2 * DELIVERY_BYTES;

    fn get(&self, shape: &Hash) -> Option<Arc<RawValue>> {
        self.0.lock().get(shape).cloned()
    }

    fn put(&self, shape: Hash, json: Arc<RawValue>) {
        let mut all = self.0.lock();
        let bytes: usize = all.values().chain([&json]).map(|it| it.get().len()).sum();
        if all.len() < Self::KEPT && bytes <= Self::KEPT_BYTES {
            all.entry(shape).or_insert(json);
        }
    }
}

impl Sharing {
    /// The arguments of the root field do not count: they choose deliveries, and shape none.
    pub(super) fn new(document: &Document, variables: &Variables) -> Self {
        let mut used = BTreeMap::new();
        let fragments = document.fragments.values().map(|it| &it.node.selection_set);
        for selections in fragments {
            find_variables(selections, true, variables, &mut used);
        }
        find_variables(&document.operation.node.selection_set, false, variables, &mut used);
        let used = serde_json::to_vec(&used).expect("variables are plain data");
        let shape = Sha256::new_with_prefix(document.hash).chain_update(used).finalize().into();
        Self { shape, delivery: Mutex::default() }
    }

    /// For the subscription's resolver, as it yields a delivery.
    pub(crate) fn begin(&self, shared: Option<&Shared>) {
        *self.delivery.lock() = match shared.and_then(Shared::get_or_default::<Renderings>).cloned()
        {
            Some(all) => all.get(&self.shape).map_or(Rendering::Due(all), Rendering::Done),
            None => Rendering::Personal,
        };
    }

    pub(crate) fn mark_personal(&self) {
        *self.delivery.lock() = Rendering::Personal;
    }

    pub(super) fn is_done(&self) -> bool {
        matches!(*self.delivery.lock(), Rendering::Done(_))
    }

    /// `response` is empty if the delivery was done.
    pub(super) fn end(&self, response: Response) -> Reply {
        match std::mem::take(&mut *self.delivery.lock()) {
            Rendering::Done(json) => Reply::Shared(json),
            Rendering::Due(renderings) if response.is_ok() => {
                let json = Arc::from(to_raw_value(&response).expect("a response is plain data"));
                renderings.put(self.shape, Arc::clone(&json));
                Reply::Shared(json)
            }
            _ => Reply::Own(response.into()),
        }
    }
}

fn find_variables<'a>(
    selections: &Positioned<SelectionSet>,
    with_arguments: bool,
    variables: &'a Variables,
    used: &mut BTreeMap<Name, Option<&'a Value>>,
) {
    for selection in &selections.node.items {
        let (arguments, inner) = match &selection.node {
            Selection::Field(it) => (&it.node.arguments[..], Some(&it.node.selection_set)),
            Selection::InlineFragment(it) => (&[][..], Some(&it.node.selection_set)),
            Selection::FragmentSpread(_) => (&[][..], None),
        };
        let conditions = selection.node.directives().iter().flat_map(|it| &it.node.arguments);
        for (_, value) in arguments.iter().filter(|_| with_arguments).chain(conditions) {
            let _ = value.node.clone().into_const_with(|name| {
                used.insert(name.clone(), variables.get(&name));
                Ok::<_, ()>(Value::Null)
            });
        }
        inner.inspect(|inner| find_variables(inner, true, variables, used));
    }
}
