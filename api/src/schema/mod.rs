//! The GraphQL types and resolvers, one module for each noun. Each object wraps a value that the
//! policy has already ruled on, so a resolver cannot read more than its caller may.

mod access;
mod action;
mod agent;
mod archive;
mod artifact;
mod audit;
mod batch;
mod budget;
mod chat;
mod claim;
mod code;
mod collaboration;
mod connection;
mod delegation;
mod event;
mod file;
mod heartbeat;
mod live;
mod long;
mod message;
mod node;
mod pass;
mod person;
mod progress;
mod question;
mod run;
mod search;
mod session;
mod stop;
mod terms;
mod turn;
mod usage;
mod user_error;
mod viewer;
mod webhook;
mod worker;

use std::{any::Any, sync::Arc};

use async_graphql::{
    Context, MergedObject, MergedSubscription, SchemaBuilder, parser::types::OperationType,
};
use baton_domain::{Caller, Credential};
use baton_storage::Store;

use crate::{failure::Result, operation::Sharing, token::Grant};

pub(crate) type Schema = async_graphql::Schema<Query, Mutation, Subscription>;

/// Reads. A lookup answers null both for an unknown id and for one the caller may not know of.
#[derive(Default, MergedObject)]
pub(crate) struct Query(
    audit::AuditQuery,
    usage::UsageQuery,
    search::SearchQuery,
    budget::BudgetQuery,
    webhook::WebhookQuery,
    chat::ChatLinkQuery,
    pass::PassQuery,
    person::PersonQuery,
    agent::AgentQuery,
    chat::ChatQuery,
    batch::BatchQuery,
    archive::ArchiveQuery,
    collaboration::CollaborationQuery,
    run::RunQuery,
    session::SessionQuery,
    delegation::DelegationQuery,
    node::NodeQuery,
    viewer::ViewerQuery,
);

/// Writes. Each is one transaction, and an expected refusal comes back in `userErrors`.
#[derive(Default, MergedObject)]
pub(crate) struct Mutation(
    audit::AuditMutation,
    run::VerdictMutation,
    budget::BudgetMutation,
    terms::TermsMutation,
    webhook::WebhookMutation,
    chat::ChatLinkMutation,
    pass::PassMutation,
    chat::ChatMutation,
    session::SessionMutation,
    batch::BatchMutation,
    archive::ArchiveMutation,
    collaboration::CollaborationMutation,
    code::CodeMutation,
    event::EventMutation,
    run::RunMutation,
    heartbeat::HeartbeatMutation,
    worker::WorkerMutation,
    claim::ClaimMutation,
    question::QuestionMutation,
    stop::StopMutation,
    delegation::DelegationMutation,
);

/// Live changes, fed from committed rows alone. A cursor is valid on every replica.
#[derive(Default, MergedSubscription)]
pub(crate) struct Subscription(
    budget::BudgetSubscription,
    agent::AgentSubscription,
    run::RunSubscription,
    archive::ArchiveSubscription,
    chat::ChatSubscription,
    progress::ProgressSubscription,
    batch::BatchSubscription,
    collaboration::CollaborationSubscription,
    event::EventSubscription,
    delegation::DelegationSubscription,
);

pub(crate) fn builder() -> SchemaBuilder<Query, Mutation, Subscription> {
    Schema::build(Query::default(), Mutation::default(), Subscription::default())
}

/// The schema in GraphQL's own language.
pub fn sdl() -> String {
    let options = async_graphql::SDLExportOptions::new().use_space_ident().indent_width(2);
    builder().finish().sdl_with_options(options.prefer_single_line_descriptions())
}

/// Keeps the result from being shared with other subscribers.
fn mark_personal(ctx: &Context<'_>) {
    ctx.data_opt::<Arc<Sharing>>().inspect(|sharing| sharing.mark_personal());
}

/// A result that draws on anything of the context is its own caller's.
fn personal<'a, T: Any + Send + Sync>(ctx: &Context<'a>) -> &'a T {
    mark_personal(ctx);
    ctx.data_unchecked()
}

fn store<'a>(ctx: &Context<'a>) -> &'a Store {
    personal(ctx)
}

fn grant<'a>(ctx: &Context<'a>) -> &'a Grant {
    personal(ctx)
}

fn credential<'a>(ctx: &Context<'a>) -> &'a Credential {
    &grant(ctx).credential
}

async fn caller(ctx: &Context<'_>) -> Result<Caller> {
    let (store, credential) = (store(ctx), credential(ctx));
    Ok(match ctx.query_env.operation.node.ty {
        OperationType::Mutation => store.mutating_caller(credential).await?,
        _ => store.caller(credential).await?,
    })
}

/// Converts a list between a GraphQL type and its namesake in the domain.
fn each<T, U: From<T>>(items: Vec<T>) -> Vec<U> {
    items.into_iter().map(U::from).collect()
}

/// The same for a value that may be absent.
fn any<T, U: From<T>>(item: Option<T>) -> Option<U> {
    item.map(U::from)
}

/// Converts both ways between a type here and its namesake in the domain.
macro_rules! mirrors {
    ($name:ident { $($field:ident),* }) => {
        impl From<baton_domain::$name> for $name {
            fn from(it: baton_domain::$name) -> Self {
                Self { $($field: it.$field.into()),* }
            }
        }

        impl From<$name> for baton_domain::$name {
            fn from(it: $name) -> Self {
                Self { $($field: it.$field.into()),* }
            }
        }
    };
}
use mirrors;

#[cfg(test)]
mod tests {
    #[test]
    fn the_committed_schema_is_current() {
        expect_test::expect_file!["../../../schema.graphql"].assert_eq(&super::sdl());
    }
}
