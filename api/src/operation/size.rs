//! Refuses a document that would cost too much to validate or to run, in time that is bounded
//! by the limits and not by the document.

use async_graphql::{
    Name, ServerError, Value, Variables,
    parser::types::{Field, OperationDefinition, Selection, SelectionSet},
    registry::MetaTypeName,
};
use baton_domain::{Code, limits::PAGE_ROWS};

use super::{bounds, root::argument, select::Fragments, types};
use crate::failure::{VALIDATION_FAILED, coded};

#[derive(Clone, Copy)]
pub struct DocumentLimits {
    /// Levels of fields and fragments.
    pub depth: u8,
    /// Fields, fragments and directives, with every fragment expanded.
    pub selections: usize,
    pub aliases: usize,
    /// Values in the response if every page and list is full.
    pub cost: u64,
}

impl DocumentLimits {
    pub const DEFAULT: Self =
        Self { depth: 40, selections: 10_000, aliases: 500, cost: 100_000_000 };
    /// The parser stops soon after, and the stack is sized for it.
    pub const DEEPEST: u8 = 60;
}

pub(super) fn check(
    operation: &OperationDefinition,
    fragments: &Fragments,
    variables: &Variables,
    limits: DocumentLimits,
) -> Result<(), Box<ServerError>> {
    let mut walk =
        Walk { limits, fragments, variables, spreading: Vec::new(), selections: 0, aliases: 0 };
    let values = walk.values(types::root(operation.ty), &operation.selection_set.node, 0, 1)?;
    within(
        values,
        limits.cost,
        "values in its full pages and lists; ask for fewer rows, or nest fewer lists",
    )?;
    // Validation also expands the fragments that the operation does not use.
    (walk.selections, walk.aliases) = (0, 0);
    for fragment in fragments.values() {
        walk.values("", &fragment.node.selection_set.node, 0, 1)?;
        walk.aliases = 0;
    }
    Ok(())
}

struct Walk<'a> {
    limits: DocumentLimits,
    fragments: &'a Fragments,
    variables: &'a Variables,
    spreading: Vec<&'a Name>,
    selections: usize,
    aliases: usize,
}

impl<'a> Walk<'a> {
    /// `page` is how many rows the enclosing field asked for.
    fn values(
        &mut self,
        parent: &str,
        selections: &'a SelectionSet,
        depth: usize,
        page: u64,
    ) -> Result<u64, Box<ServerError>> {
        within(depth, self.limits.depth.into(), "levels of fields and fragments")?;
        let mut values: u64 = 0;
        for selection in &selections.items {
            self.selections += 1 + selection.node.directives().len();
            within(
                self.selections,
                self.limits.selections,
                "fields, fragments and directives once it is expanded",
            )?;
            let more = match &selection.node {
                Selection::Field(field) => self.field(parent, &field.node, depth, page)?,
                Selection::InlineFragment(inline) => {
                    let condition = inline.node.type_condition.as_ref();
                    let parent = condition.map_or(parent, |it| &it.node.on.node);
                    self.values(parent, &inline.node.selection_set.node, depth + 1, page)?
                }
                Selection::FragmentSpread(spread) => {
                    self.spread(&spread.node.fragment_name.node, depth, page)?
                }
            };
            values = values.saturating_add(more);
        }
        Ok(values)
    }

    fn field(
        &mut self,
        parent: &str,
        field: &'a Field,
        depth: usize,
        page: u64,
    ) -> Result<u64, Box<ServerError>> {
        self.aliases += usize::from(field.alias.is_some());
        within(self.aliases, self.limits.aliases, "aliases")?;
        let name = field.name.node.as_str();
        let rows = match name {
            "nodes" | "edges" => page,
            _ => bounds::rows(parent, name).map_or(1, |rows| rows as u64),
        };
        // Validation refuses an unknown field later.
        let own_type =
            types::field(parent, name).map_or("", |it| MetaTypeName::concrete_typename(&it.ty));
        let asked = match field
            .get_argument("first")
            .or(field.get_argument("last"))
            .and_then(|it| argument(&it.node, self.variables))
        {
            Some(Value::Number(first)) => first.as_u64(),
            _ => None,
        };
        let asked = asked.unwrap_or(PAGE_ROWS.default.into()).min((*PAGE_ROWS.range.end()).into());
        let inner = self.values(own_type, &field.selection_set.node, depth + 1, asked)?;
        Ok(if inner == 0 { rows } else { inner.saturating_mul(rows).saturating_add(1) })
    }

    fn spread(&mut self, name: &'a Name, depth: usize, page: u64) -> Result<u64, Box<ServerError>> {
        if self.spreading.contains(&name) {
            return Err(
                coded(VALIDATION_FAILED, format!("the fragment {name} spreads itself")).into()
            );
        }
        let Some(fragment) = self.fragments.get(name) else { return Ok(0) };
        self.spreading.push(name);
        let parent = &fragment.node.type_condition.node.on.node;
        let values = self.values(parent, &fragment.node.selection_set.node, depth + 1, page);
        self.spreading.pop();
        values
    }
}

fn within<T: PartialOrd + std::fmt::Display>(
    count: T,
    limit: T,
    what: &str,
) -> Result<(), Box<ServerError>> {
    if count > limit {
        let message = format!("the document has more than {limit} {what}");
        return Err(coded(Code::LimitExceeded, message).into());
    }
    Ok(())
}
