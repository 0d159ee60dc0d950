//! Picks the operation to run. The library would check its variables against every other
//! operation too, which fails as soon as two of them have an `$input`.

use std::collections::{HashMap, HashSet};

use async_graphql::{
    Name, Positioned, ServerError,
    parser::types::{
        DocumentOperations, ExecutableDocument, FragmentDefinition, OperationDefinition, Selection,
    },
};

use crate::failure::{VALIDATION_FAILED, coded};

pub(super) type Fragments = HashMap<Name, Positioned<FragmentDefinition>>;

/// Drops the other operations, with the fragments that only they use.
pub(super) fn operation(
    ExecutableDocument { operations, mut fragments }: ExecutableDocument,
    name: Option<&str>,
) -> Result<(Positioned<OperationDefinition>, Fragments), Box<ServerError>> {
    let unnamed = || coded(VALIDATION_FAILED, "operationName must name one of the operations");
    let mut all = match operations {
        DocumentOperations::Single(only) if name.is_none() => return Ok((only, fragments)),
        DocumentOperations::Single(_) => return Err(unnamed().into()),
        DocumentOperations::Multiple(all) => all,
    };
    let only = all.keys().next().filter(|_| all.len() == 1).cloned();
    let chosen = name.or(only.as_deref()).and_then(|name| all.remove(name)).ok_or_else(unnamed)?;
    if !all.is_empty() {
        let used = spread_by(&chosen.node, &fragments);
        fragments.retain(|name, _| used.contains(name));
    }
    Ok((chosen, fragments))
}

fn spread_by(operation: &OperationDefinition, fragments: &Fragments) -> HashSet<Name> {
    let (mut used, mut unread) = (HashSet::new(), vec![&operation.selection_set]);
    while let Some(selections) = unread.pop() {
        unread.extend(selections.node.items.iter().filter_map(|selection| match &selection.node {
            Selection::Field(field) => Some(&field.node.selection_set),
            Selection::InlineFragment(inline) => Some(&inline.node.selection_set),
            Selection::FragmentSpread(spread) => {
                let name = &spread.node.fragment_name.node;
                Some(&fragments.get(name).filter(|_| used.insert(name.clone()))?.node.selection_set)
            }
        }));
    }
    used
}
