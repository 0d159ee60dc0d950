// A person who is also their own worker, and who uses batches, artifacts, collaborations and
// erasure. They have a workspace and a record of their own, since erasure removes what other checks
// look for.
import { createClient } from "./client.js";
import { keysOf } from "./terms.js";

const SLOTS = 2;
const UNFINISHED = `query ($agent: String!) {
  delegations(filter: { agent: $agent, statuses: [ACCEPTED, RUNNING, RECOVERING] }) { nodes { id } }
}`;
const REPORTS = { IMPLEMENTER: "DONE", REVIEWER: "APPROVED" };

export async function runStudio(outer, agent, token) {
  const scene = { ...outer, history: { ...outer.history, writes: outer.history.studio } };
  const [{ random }, client, nextKey] = [scene, createClient(scene, token), keysOf(agent)];
  const write = (name, input) => client.write(name, { key: nextKey(), ...input });

  async function execute({ lease, run, assignment }) {
    await client.upload(lease, run.id, nextKey());
    if (assignment?.party === "REVIEWER") {
      const start = { lease, roundId: assignment.round.id, status: "REVIEWING" };
      await client.write("collaborationReport", start, run.id);
    }
    const report = assignment && { status: REPORTS[assignment.party] };
    await client.write(
      "runFinish",
      { lease, outcome: "COMPLETED", result: "Done.", report },
      run.id,
    );
  }

  async function serve() {
    while ((await client.read(UNFINISHED, { agent })).data?.delegations.nodes.length) {
      const claim = (await write("turnClaim", { agent, leaseSeconds: 8 }))?.claim;
      await (claim ? execute(claim) : random.pause(100, 300));
    }
  }

  async function runBatch(stops) {
    const items = [1, 2, 3, 4].map(() => ({ caseName: nextKey(), brief: "Draw." }));
    const made = await write("batchCreate", { agent, items, concurrency: SLOTS });
    if (!made) return;
    const stop = async () => {
      await random.pause(0, 200);
      await write("batchStop", { id: made.batch.id });
    };
    // One more worker than there are slots.
    await Promise.all([...Array.from({ length: SLOTS + 1 }, serve), stops && stop()]);
    await write("sessionErase", { id: made.batch.items[0].id });
  }

  async function collaborate() {
    const made = await write("collaborationCreate", {
      title: nextKey(),
      implementer: agent,
      reviewer: agent,
    });
    if (made)
      await write("collaborationDispatch", { id: made.collaboration.id, instruction: nextKey() });
    await serve();
  }

  // Each is played at least once, so that every check has something to look at.
  do {
    for (const play of [() => runBatch(false), collaborate, () => runBatch(true)]) {
      await play();
      await random.pause(500, 1500);
    }
  } while (scene.phase() === "faults");
}
