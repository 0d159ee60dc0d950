//! The worker's operations, typed from the schema.
#![expect(unreachable_pub, reason = "the generated modules are public")]

use graphql_client::{GraphQLQuery, QueryBody};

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

/// `Append`, with events as a command wrote them. The server is their one judge.
pub struct AppendJson;

impl GraphQLQuery for AppendJson {
    type Variables = JSON;
    type ResponseData = <Append as GraphQLQuery>::ResponseData;

    fn build_query(variables: JSON) -> QueryBody<JSON> {
        QueryBody { variables, query: append::QUERY, operation_name: append::OPERATION_NAME }
    }
}
