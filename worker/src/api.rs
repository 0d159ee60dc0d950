//! The worker's operations, typed from the schema.
#![expect(unreachable_pub, reason = "the generated modules are public")]

use graphql_client::{GraphQLQuery, QueryBody};
use serde::Deserialize;

#[expect(clippy::upper_case_acronyms, reason = "the scalar's name in the schema")]
type JSON = serde_json::Value;

macro_rules! operations {
    ($($name:ident),*) => {$(
        #[derive(GraphQLQuery)]
        #[graphql(
            schema_path = "schema.graphql",
            query_path = "src/api.graphql",
            response_derives = "Clone, Debug, PartialEq, Serialize",
            variables_derives = "Clone",
            fragments_other_variant = "true"
        )]
        pub struct $name;
    )*};
}

operations!(Claim, Heartbeat, History, Append, Consume, Ask, Report, Finish, HandBack);
operations!(WorkerHeartbeat);

pub(crate) use self::{
    claim::ClaimTurnClaimClaim as Claimed, heartbeat::HeartbeatRunHeartbeatSteering as Steering,
};

/// `Append`, with events as a command wrote them. The server is their one judge.
pub struct AppendJson;

impl GraphQLQuery for AppendJson {
    type Variables = JSON;
    type ResponseData = <Append as GraphQLQuery>::ResponseData;

    fn build_query(variables: JSON) -> QueryBody<JSON> {
        QueryBody { variables, query: append::QUERY, operation_name: append::OPERATION_NAME }
    }
}

/// `Heartbeat`, with a reply that lacks `steering` unless it was asked for. The generated type
/// takes no notice of `@include`.
pub struct Listen;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Listened {
    pub run_heartbeat: Heard,
}

#[derive(Deserialize)]
pub struct Heard {
    #[serde(flatten)]
    pub always: heartbeat::Heard,
    #[serde(default)]
    pub steering: Vec<Steering>,
}

impl GraphQLQuery for Listen {
    type Variables = heartbeat::Variables;
    type ResponseData = Listened;

    fn build_query(variables: Self::Variables) -> QueryBody<Self::Variables> {
        Heartbeat::build_query(variables)
    }
}
