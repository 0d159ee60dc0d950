//! The command line's operations, typed from the schema.
#![expect(unreachable_pub, reason = "the generated modules are public")]

pub(crate) use baton_worker::recast;
use graphql_client::GraphQLQuery;

#[expect(clippy::upper_case_acronyms, reason = "the scalar's name in the schema")]
type JSON = serde_json::Value;
type Long = i64;
type DateTime = baton_domain::Timestamp;

macro_rules! operations {
    ($file:tt: $($name:ident),*) => {
        operations!($file, "Clone": $($name),*);
    };
    ($file:tt, $variables_derives:tt: $($name:ident),*) => {$(
        #[derive(GraphQLQuery)]
        #[graphql(
            schema_path = "schema.graphql",
            query_path = $file,
            response_derives = "Clone, Debug, PartialEq, Serialize",
            variables_derives = $variables_derives,
            fragments_other_variant = "true"
        )]
        pub struct $name;
    )*};
}

operations!("src/api/delegations.graphql": Create, Steer, Correct, Resume, Rerun, Stop, StopTurn);
operations!("src/api/delegations.graphql": Answer, Erase, Show, List, States, Steps, Changes, Events);
operations!("src/api/delegations.graphql": Disallow, Question, Prioritize);
operations!("src/api/budgets.graphql": Budgets, SetBudget);
operations!("src/api/collaborations.graphql": Collaborate, Dispatch, Report, Reset);
operations!("src/api/collaborations.graphql": Standings, Timeline);
operations!("src/api/archives.graphql": Cases, Versions, ArchiveById, ArchiveByVersion);
operations!("src/api/archives.graphql": DeleteVersion, StartBatch, StopBatch, Tallies, Items);
// Its filter is recast from that of `List`.
operations!("src/api/reports.graphql", "Clone, Deserialize": Search);
operations!("src/api/reports.graphql": Usage, Compare, Batches, SetVerdict);
operations!("src/api/code.graphql": ChangesOf);
operations!("src/api/agents.graphql": Agents, Served);
operations!("src/api/team.graphql": Audit, Revoke, WhoAmI, Name, People, Passes);
operations!("src/api/team.graphql": Invite, CreateKey, RevokePass);
operations!("src/api/webhooks.graphql": Webhooks, Deliveries, AddWebhook, RotateSecret);
operations!("src/api/webhooks.graphql": EnableWebhook, Redeliver, DeleteWebhook);
operations!("src/api/chats.graphql": Channel, ChatUser, ChatOwner, Unposted, NewReplies, NewQuestions);
operations!("src/api/chats.graphql": OpenChat, Attest, SendToChat, AnswerInChat, LinkOffer, ConfirmLink);
operations!("src/api/export.graphql": ExportRun, ExportEvents, ExportArtifacts, ArtifactUrl);

pub(crate) use self::{
    events::{EventsSessionEventsEvents as Event, EventsSessionEventsEventsContent as Content},
    items::Facts,
    show::{Access, Asked, DelegationStatus as Status, Detail, Summary},
    steps::StepsWorkProgressSteps as Step,
};

impl Status {
    pub(crate) fn is_ending(&self) -> bool {
        matches!(self, Self::COMPLETED | Self::FAILED | Self::ABORTED)
    }
}

impl Detail {
    /// A private worker's report, which says so if it is cut.
    pub(crate) fn report(&self) -> Option<String> {
        let progress = self.work_progress.as_ref()?;
        let marker = if progress.report_truncated { "\n[cut: the report goes on]\n" } else { "" };
        Some(progress.report.clone()? + marker)
    }
}
