import assert from "node:assert/strict";
import { until } from "../../support/scratch.js";

const DELEGATION = `query ($id: ID!) {
  delegation(id: $id) {
    id status reason result error
    session { id }
    children { id }
    turn {
      id retryAt
      question { id prompt options { label description } permission { command edits { path diff } } }
      messages { text }
      runs {
        id reply
        usage { inputTokens outputTokens totalTokens cacheReadTokens costUsd model }
        evidenceCompleteness { gaps }
      }
    }
  }
}`;
const EVENTS = `query ($id: ID!, $after: String) {
  session(id: $id) {
    events(after: $after) {
      nodes {
        content {
          kind: __typename
          ... on AssistantText { text }
          ... on TextAbandoned { pieces }
          ... on Thinking { text }
          ... on Diagnostic { text }
          ... on RunError { text }
          ... on Plan { steps { title state } }
          ... on ToolCall { callId tool input }
          ... on ToolResult { callId output failed }
          ... on Usage { inputTokens outputTokens }
        }
      }
      pageInfo { hasNextPage endCursor }
    }
  }
}`;

const hasEnded = ({ status }) => ["COMPLETED", "FAILED", "ABORTED"].includes(status);

/** Someone who uses the API with a token of this role. */
export async function signIn(baton, role) {
  const token = await baton.token(role);

  const person = {
    token,

    query: (query, variables) => baton.request(token, query, variables),

    mutate: (name, input, fields) => baton.mutate(token, name, input, fields),

    async delegate(target, brief, more) {
      const input = { target, brief, ...more };
      return (await person.mutate("delegationCreate", input, "delegation { id session { id } }"))
        .delegation;
    },

    followUp: (work, brief) => person.delegate({ sessionId: work.session.id }, brief),

    read: async ({ id }) => (await person.query(DELEGATION, { id })).delegation,

    ending: (work) =>
      until(() => person.read(work), { what: "the work's end", isWanted: hasEnded }),

    /** The result of work that must complete. */
    async result(work) {
      const { status, error, result } = await person.ending(work);
      assert.deepEqual({ status, error }, { status: "COMPLETED", error: null });
      return result;
    },

    async question(work) {
      const hasNews = (it) => it.turn?.question || hasEnded(it);
      const { status, error, turn } = await until(() => person.read(work), {
        what: "a question",
        isWanted: hasNews,
      });
      assert.deepEqual({ status, error }, { status: "WAITING", error: null });
      return turn.question;
    },

    answer: ({ id }, choice, answer) =>
      person.mutate("questionAnswer", { id, choices: [choice].flat(), answer }),

    /** The events of the work's session: all of them, or those of one kind. */
    async events(work, kind) {
      const events = [];
      for (let after, more = true; more;) {
        const { session } = await person.query(EVENTS, { id: work.session.id, after });
        events.push(...session.events.nodes.map(({ content }) => content));
        ({ endCursor: after, hasNextPage: more } = session.events.pageInfo);
      }
      return events.filter((event) => !kind || event.kind === kind);
    },
  };
  return person;
}
