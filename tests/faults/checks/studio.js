import { bare } from "../terms.js";
import { endings } from "./endings.js";
import { leases } from "./leases.js";
import { progress } from "./progress.js";
import { byId, count, groupBy } from "./rows.js";

const acknowledged = ({ studio }, name) => studio.filter((it) => it.name === name && it.payload);

export const studio = {
  guarantee: "Batches, artifacts, collaborations and erasure hold too",

  *violations({ history, studio: stored, files }) {
    for (const rule of [batches, artifacts, rounds, erasures]) yield* rule(history, stored, files);
    const erased = new Set(stored.sessions.filter((it) => it.erased_at).map((it) => it.id));
    const kept = Object.entries(stored).map(([table, rows]) => [
      table,
      rows.filter((row) => !erased.has(row.session)),
    ]);
    const observed = { history: { writes: history.studio }, stored: Object.fromEntries(kept) };
    for (const check of [endings, leases, progress]) yield* check.violations(observed);
  },

  evidence: ({ history, studio: stored }) => ({
    batches: acknowledged(history, "batchCreate").length,
    "stops of a batch": acknowledged(history, "batchStop").length,
    uploads: acknowledged(history, "upload").length,
    archives: stored.archives.length,
    reviews: count(stored.rounds, (round) => round.review),
    erasures: acknowledged(history, "sessionErase").length,
  }),
};

function* batches(history, stored) {
  const [itemsOf, sessions] = [
    groupBy(stored.delegations, (it) => it.batch),
    byId(stored.sessions),
  ];
  const asked = acknowledged(history, "batchCreate");
  if (stored.batches.length !== asked.length)
    yield `${asked.length} batches made ${stored.batches.length}`;
  const runsOf = groupBy(stored.runs, (run) => sessions.get(run.session).batch);
  const versionsOf = groupBy(stored.archives, (archive) => archive.run);
  for (const { input, payload } of asked) {
    const id = bare(payload.batch.id);
    if (itemsOf(id).length !== input.items.length)
      yield `batch ${id} has ${itemsOf(id).length} items`;
    const spans = runsOf(id).map((run) => [run.created_at, run.ended_at].map(Date.parse));
    for (const [start] of spans) {
      const atOnce = count(spans, ([from, to]) => from <= start && start < to);
      if (atOnce > input.concurrency) yield `batch ${id} ran ${atOnce} items at once`;
    }
    for (const run of runsOf(id)) {
      const versions = versionsOf(run.id).length;
      if (versions !== Number(run.lifecycle === "COMPLETED"))
        yield `${run.lifecycle} run ${run.id} has ${versions} versions`;
    }
  }
}

/** An upload's name is also its content. */
function* artifacts(history, stored, files) {
  const [runs, named] = [byId(stored.runs), groupBy(stored.artifacts, (it) => it.name)];
  for (const { input, run } of acknowledged(history, "upload")) {
    const contents = named(input.key).map((artifact) => files.get(artifact.id));
    if (runs.has(bare(run)) && `${contents}` !== input.key)
      yield `the upload ${input.key} is stored as [${contents}]`;
  }
  const known = byId(stored.artifacts);
  for (const id of files.keys()) if (!known.has(id)) yield `the file ${id} belongs to no artifact`;
}

function* rounds(history, stored) {
  const entriesOf = groupBy(stored.timeline_entries, (entry) => entry.collaboration);
  const roundsOf = groupBy(stored.rounds, (round) => round.collaboration);
  const [messages, delegations] = [byId(stored.messages), byId(stored.delegations)];
  const hasCompleted = (id) => delegations.get(id)?.indexed_status === "COMPLETED";
  for (const { input } of acknowledged(history, "collaborationDispatch")) {
    const [round, ...more] = roundsOf(bare(input.id));
    const instruction = messages.get(delegations.get(round?.delegation)?.message)?.text;
    if (more.length || instruction !== input.instruction)
      yield `the dispatch ${input.key} is lost or doubled`;
    const due = [
      "SENT",
      hasCompleted(round?.delegation) && "DONE",
      hasCompleted(round?.review) && "APPROVED",
    ].filter(Boolean);
    const entries = entriesOf(bare(input.id)).sort((a, b) => a.revision - b.revision);
    const statuses = entries.map((entry) => entry.status).filter((it) => it !== "REVIEWING");
    if (`${statuses}` !== `${due}` || due.includes("DONE") !== Boolean(round?.review)) {
      yield `collaboration ${input.id} went through ${statuses}, and not ${due}`;
    }
  }
}

function* erasures(history, stored) {
  const [delegations, sessions] = [byId(stored.delegations), byId(stored.sessions)];
  const content = [
    ...stored.events,
    ...stored.runs,
    ...stored.artifacts,
    ...stored.archives,
    ...stored.messages.filter((it) => it.text),
  ];
  const contentOf = groupBy(content, (row) => row.session);
  for (const { input } of acknowledged(history, "sessionErase")) {
    const { session } = delegations.get(bare(input.id));
    if (!sessions.get(session).erased_at || contentOf(session).length)
      yield `session ${session} is not erased`;
  }
}
