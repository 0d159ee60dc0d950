import pg from "pg";

/** Keeps every replica from indexing, by taking the indexer's lock. Answers with what ends that. */
export async function pauseIndexer(url) {
  const client = new pg.Client(url);
  // A test may drop the database first.
  client.on("error", () => {});
  await client.connect();
  await client.query("select pg_advisory_lock('baton.passages'::regclass::bigint)");
  return () => client.end();
}
