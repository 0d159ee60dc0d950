use std::str::FromStr;

use async_graphql::{Context, ID, Interface, Object};
use baton_domain::{NodeId, Refusal, parse_at};

use super::{
    archive::{Archive, Case},
    artifact::Artifact,
    batch::Batch,
    caller,
    collaboration::{Collaboration, Round},
    delegation::Delegation,
    message::Message,
    question::Question,
    run::Run,
    session::Session,
    store,
    turn::Turn,
};
use crate::failure::Result;

/// An object that `node` can look up.
#[derive(Interface)]
#[graphql(field(name = "id", ty = "ID", desc = "Unique, and prefixed by the object's kind."))]
enum Node {
    Delegation(Delegation),
    Session(Session),
    Message(Message),
    Turn(Turn),
    Run(Run),
    Question(Question),
    Collaboration(Collaboration),
    Round(Round),
    Artifact(Artifact),
    Archive(Archive),
    Case(Case),
    Batch(Batch),
}

/// The `id` of a mutation's input.
pub(super) fn input_id<T: FromStr<Err = Refusal>>(id: &ID) -> Result<T, Refusal> {
    parse_at("id", id)
}

#[derive(Default)]
pub(super) struct NodeQuery;

#[Object]
impl NodeQuery {
    /// Any object that is a `Node`.
    async fn node(&self, ctx: &Context<'_>, id: ID) -> Result<Option<Node>> {
        let (store, caller) = (store(ctx), &caller(ctx).await?);
        Ok(match id.parse()? {
            NodeId::Delegation(id) => {
                store.delegation(caller, id).await?.map(Delegation).map(Node::from)
            }
            NodeId::Session(id) => store.session(caller, id).await?.map(Session).map(Node::from),
            NodeId::Message(id) => store.message(caller, id).await?.map(Message).map(Node::from),
            NodeId::Turn(id) => store.turn(caller, id).await?.map(Turn).map(Node::from),
            NodeId::Run(id) => store.run(caller, id).await?.map(Run).map(Node::from),
            NodeId::Question(id) => store.question(caller, id).await?.map(Question).map(Node::from),
            NodeId::Collaboration(id) => {
                store.collaboration(caller, id).await?.map(Collaboration).map(Node::from)
            }
            NodeId::Round(id) => store.round(caller, id).await?.map(Round).map(Node::from),
            NodeId::Artifact(id) => store.artifact(caller, id).await?.map(Artifact).map(Node::from),
            NodeId::Archive(id) => store.archive(caller, id).await?.map(Archive).map(Node::from),
            NodeId::Case(id) => store.case(caller, id).await?.map(Case).map(Node::from),
            NodeId::Batch(id) => store.batch(caller, id).await?.map(Batch).map(Node::from),
            NodeId::Event(_)
            | NodeId::AuditRecord(_)
            | NodeId::Pass(_)
            | NodeId::Budget(_)
            | NodeId::Webhook(_)
            | NodeId::WebhookDelivery(_) => None,
        })
    }
}
