//! The worker's operations, typed from the schema.
#![expect(unreachable_pub, reason = "the generated modules are public")]

use graphql_client::{GraphQLQuery, QueryBody};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

#[expect(clippy::upper_case_acronyms, reason = "the scalar's name in the schema")]
type JSON = serde_json::Value;
type DateTime = baton_domain::Timestamp;
type Long = i64;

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
operations!(
    Withdraw,
    WorkerHeartbeat,
    EarlierChanges,
    ReadableRun,
    Reviewed,
    RecordBase,
    RecordChanges
);

pub(crate) use self::{
    ask::AskRunAskQuestion as Asked,
    claim::{
        ClaimTurnClaimClaim as Claimed, ClaimTurnClaimClaimRunDelegationDependencies as Dependency,
    },
    earlier_changes::Recorded as Changes,
    heartbeat::{HeardAnswered as Answered, HeartbeatRunHeartbeatSteering as Steering},
};

impl Claimed {
    pub(crate) fn model(&self) -> Option<&str> {
        self.run.delegation.model.as_deref()
    }

    pub(crate) fn dependencies(&self) -> &[Dependency] {
        self.run.delegation.dependencies.as_deref().unwrap_or_default()
    }

    /// What is left of its limit in dollars, if it has one.
    pub(crate) fn dollars_left(&self) -> Option<f64> {
        let work = &self.run.delegation;
        Some(work.limits.as_ref()?.cost_usd? - work.spent.as_ref()?.cost_usd)
    }
}

/// Declares an operation whose variables are plain JSON, of which the server is the one judge.
macro_rules! with_json {
    ($name:ident, $typed:ident, $module:ident) => {
        pub struct $name;

        impl GraphQLQuery for $name {
            type Variables = JSON;
            type ResponseData = <$typed as GraphQLQuery>::ResponseData;

            fn build_query(variables: JSON) -> QueryBody<JSON> {
                QueryBody {
                    variables,
                    query: $module::QUERY,
                    operation_name: $module::OPERATION_NAME,
                }
            }
        }
    };
}

with_json!(AppendJson, Append, append);
with_json!(AskJson, Ask, ask);
with_json!(RecordChangesJson, RecordChanges, record_changes);

/// Each operation gets its own copy of a fragment's type. This turns one into another.
pub fn recast<T: DeserializeOwned>(fragment: impl Serialize) -> serde_json::Result<T> {
    serde_json::from_value(serde_json::to_value(fragment)?)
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
