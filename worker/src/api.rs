//! The worker's operations, typed from the schema.
#![expect(unreachable_pub, reason = "the generated modules are public")]

use graphql_client::GraphQLQuery;

#[expect(clippy::upper_case_acronyms, reason = "the scalar's name in the schema")]
type JSON = serde_json::Value;

macro_rules! operations {
    ($($name:ident),*) => {$(
        #[derive(GraphQLQuery)]
        #[graphql(
            schema_path = "../schema.graphql",
            query_path = "src/api.graphql",
            response_derives = "Clone, Debug, PartialEq, Serialize",
            variables_derives = "Clone"
        )]
        pub struct $name;
    )*};
}

operations!(Claim, Heartbeat, Append, Report, Finish);
