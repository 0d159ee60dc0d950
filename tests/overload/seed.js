// The data that makes small requests costly.
import { createBatch, delegate, finish } from "../operations/harness/work.js";
import { claim } from "../support/claim.js";

export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** A batch of 500, a result of 500 KB, and 50 runs that each hold 8 MB of events. */
export async function seed(server, database, token) {
  const batch = await createBatch(server, token, 500);
  const long = await delegate(server, token);
  await finish(server, await claim(server, token, long), "x".repeat(500_000));
  for (let run = 0; run < 50; run++) {
    const { lease } = await claim(server, token, await delegate(server, token));
    const events = times(32, () => ({ content: { assistantText: { text: "short" } } }));
    await server.mutate(lease, "runEventsAppend", { lease, events });
  }
  await database.query(`update baton.events
    set content = replace(content::text, 'short', repeat('x', 250000))::json, bytes = 250000
    where kind = 'assistant_text'`);
  return { batch: batch.id, long: long.id };
}
