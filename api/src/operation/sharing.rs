//! Subscribers who ask the same of one delivery get the same bytes, which are made once.
//!
//! The policy has already ruled on each subscriber's own copy of the items. A result can then
//! differ between them only through a resolver that reaches for the store or the caller's grant,
//! and both mark it as personal. So no list of safe fields has to be kept.
//!
//! Large deliveries also take turns within their workspace. So the first subscriber's bytes are there
//! for the rest, and a crowd whose results are personal cannot all build theirs at once.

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
use tokio::sync::OwnedSemaphorePermit;

use super::documents::{Document, Hash};
use crate::admission::RequestMemory;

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
    memory: RequestMemory,
    delivery: Mutex<Rendering>,
    turn: Mutex<Option<OwnedSemaphorePermit>>,
}

/// Where the delivery in progress stands.
#[derive(Default)]
enum Rendering {
    #[default]
    Personal,
    Due(Renderings, Hash),
    Done(Arc<RawValue>),
}

/// The JSON that subscribers have made of one delivery, by what each saw of it and asked for.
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
    pub(super) fn new(document: &Document, variables: &Variables, memory: RequestMemory) -> Self {
        let mut used = BTreeMap::new();
        let fragments = document.fragments.values().map(|it| &it.node.selection_set);
        for selections in fragments {
            find_variables(selections, true, variables, &mut used);
        }
        find_variables(&document.operation.node.selection_set, false, variables, &mut used);
        let used = serde_json::to_vec(&used).expect("variables are plain data");
        let shape = Sha256::new_with_prefix(document.hash).chain_update(used).finalize().into();
        Self { shape, memory, delivery: Mutex::default(), turn: Mutex::default() }
    }

    /// For the subscription's resolver, before it yields a delivery of this many rows.
    pub(crate) async fn begin(&self, shared: Option<Shared>, rows: usize) {
        let mut rendering = self.find(shared.as_ref());
        if !matches!(rendering, Rendering::Done(_))
            && let Some(turn) = self.memory.await_delivery(rows).await
        {
            rendering = self.find(shared.as_ref());
            *self.turn.lock() = Some(turn);
        }
        *self.delivery.lock() = rendering;
    }

    fn find(&self, shared: Option<&Shared>) -> Rendering {
        let found = shared.and_then(|it| Some((it.get_or_default::<Renderings>()?, it.view())));
        let Some((all, view)) = found else { return Rendering::Personal };
        let key = match view {
            [] => self.shape,
            _ => Sha256::new_with_prefix(self.shape).chain_update(view).finalize().into(),
        };
        all.get(&key).map_or_else(|| Rendering::Due(all.clone(), key), Rendering::Done)
    }

    pub(crate) fn mark_personal(&self) {
        *self.delivery.lock() = Rendering::Personal;
    }

    pub(super) fn is_done(&self) -> bool {
        matches!(*self.delivery.lock(), Rendering::Done(_))
    }

    /// `response` is empty if the delivery was done.
    pub(super) fn end(&self, response: Response) -> Reply {
        let _turn = self.turn.lock().take();
        match std::mem::take(&mut *self.delivery.lock()) {
            Rendering::Done(json) => Reply::Shared(json),
            Rendering::Due(renderings, key) if response.is_ok() => {
                let json = Arc::from(to_raw_value(&response).expect("a response is plain data"));
                renderings.put(key, Arc::clone(&json));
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
