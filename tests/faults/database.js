// A Postgres primary with a synchronous standby, and each replica's link to whichever is primary.
import { startLink } from "../support/link.js";
import { startPostgres } from "../support/postgres.js";

const settings = { fsync: "on", synchronous_commit: "on", wal_retrieve_retry_interval: "200ms" };

export async function startDatabase() {
  let primary = await startPostgres({ settings });
  const url = await primary.createDatabase("baton", "baton");
  // Each standby copies this, so after a failover nothing is acknowledged until there is a new one.
  await primary.query("alter system set synchronous_standby_names = '*'");
  await primary.query("select pg_reload_conf()");
  let standby = await startPostgres({ settings, standbyOf: primary });
  const links = [];

  return {
    name: "Postgres",
    stop: (mode) => primary.stop(mode),
    start: () => primary.start(),
    // The role has the name of Baton's schema, which puts that on its search path.
    sql: (text, values) => primary.query(text, values, { database: "baton", user: "baton" }),

    async connect() {
      const link = await startLink(primary.port);
      links.push(link);
      return { link, url: link.url(url) };
    },

    /** The primary is lost with its disk. Its address leads to the standby before that is promoted. */
    async failOver() {
      await primary.remove();
      primary = standby;
      links.forEach((link) => (link.port = primary.port));
      await primary.promote();
      standby = await startPostgres({ settings, standbyOf: primary });
    },
  };
}
