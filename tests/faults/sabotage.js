// Breaks each guarantee in the running system, behind Baton's back. Nothing here touches the
// history. Each sabotage answers with words that its check must then say, which name the victim,
// so that the damage done by another cannot pass for it.
import { until } from "../support/scratch.js";
import { CHECKS } from "./checks/index.js";
import { pry } from "./outsider.js";
import { createSaboteur } from "./saboteur.js";
import { subscribe } from "./subscriber.js";
import { COMMAND_AGENT, bare, textFor } from "./terms.js";

const REVIVE_RUN = `update runs set lifecycle = 'RUNNING', ended_at = null, finish_digest = null,
  lease_expires_at = now() + interval '1 hour' where id = $1`;

const SABOTAGES = {
  writes: {
    async swallow_an_append({ startRun, trigger }) {
      const run = await startRun();
      await trigger("insert", "events", `new.run = '${bare(run.id)}'`, "return null");
      const { events } = await run.append();
      return `is lost: ${events[0].id}`;
    },

    async forget_a_key({ name: key, delegate, sql }) {
      const { id } = await delegate({ key });
      await sql("delete from keys where made = $1", [bare(id)]);
      await delegate({ key });
      return `"${key}" is doubled`;
    },
  },

  endings: {
    async reopen_a_turn({ startRun, sql }) {
      const run = await startRun();
      await run.finish("COMPLETED");
      const [{ turn }] = await sql(`${REVIVE_RUN} returning turn`, [bare(run.id)]);
      await sql("update turns set state = 'RUNNING', leased = true where id = $1", [turn]);
      await sql("delete from reports where run = $1", [bare(run.id)]);
      await run.finish("FAILED");
      return `turn ${turn.replaceAll("-", "")} is FAILED, and its log says PENDING,RUNNING,COMPLETED,FAILED`;
    },
  },

  order: {
    async start_before_a_dependency({ startRun, sql }) {
      const first = await startRun();
      await first.finish("COMPLETED");
      const second = await startRun(60, { dependsOn: [first.work] });
      await second.finish("COMPLETED");
      const backdate = "update runs set created_at = created_at - interval '1 hour' where id = $1";
      await sql(backdate, [bare(second.id)]);
      return `${second.work} started too early`;
    },
  },

  leases: {
    async honour_a_lapsed_lease({ startRun, sql, untilRow }) {
      const run = await startRun(1);
      await untilRow("select from runs where id = $1 and lifecycle = 'LOST'", [bare(run.id)]);
      await sql(REVIVE_RUN, [bare(run.id)]);
      await run.append();
      return `was stored after the end of run ${bare(run.id)}`;
    },
  },

  events: {
    async hide_an_event_from_a_subscriber({ startRun, sql, scene, token }) {
      const run = await startRun();
      const [hidden, last] = (await run.append(2)).events;
      const moveTo = (workspace) =>
        sql("update events set workspace = $1 where id = $2", [workspace, bare(hidden.id)]);
      await moveTo("hidden");
      const stream = subscribe(scene, { token, transport: "SSE", session: run.session });
      await until(() => stream.items.some((event) => event.id === last.id));
      await moveTo("default");
      return `${stream.name} of ${run.session} got "${bare(last.id)}`;
    },
  },

  changes: {
    async keep_a_change_from_the_feed({ delegate, trigger, stop }) {
      const work = await delegate();
      await trigger("insert", "feed", `new.subject = '${bare(work.id)}'`, "return null");
      await stop(work);
      return `left delegation ${bare(work.id)}`;
    },
  },

  wakes: {
    async drop_a_wake(saboteur) {
      const { id } = await endWithOrigin(saboteur, "return null");
      return `the ending of ${bare(id)} made []`;
    },

    async repeat_a_wake(saboteur) {
      const copy = `insert into jobs (workspace, lane, kind, subject, payload)
        select new.workspace, new.lane, new.kind, new.subject, new.payload
        where pg_trigger_depth() = 1`;
      const { id } = await endWithOrigin(saboteur, `${copy}; return new`);
      await saboteur.untilRow("select from messages where about = $1 offset 1", [bare(id)]);
      return `the ending of ${bare(id)} made [ABORTED`;
    },
  },

  webhooks: {
    async drop_the_news_of_a_write({ delegate, trigger, stop }) {
      const work = await delegate();
      const isOfIt = `new.kind = 'TELL' and replace(new.payload::text, '-', '') like '%${bare(work.id)}%'`;
      await trigger("insert", "jobs", isOfIt, "return null");
      await stop(work);
      return `${bare(work.id)} 2 ABORTED never reached the webhook`;
    },
  },

  studio: {
    async lose_an_artifact({ sql }) {
      const [{ name }] = await sql(`delete from artifacts
        where id = (select id from artifacts order by id limit 1) returning name`);
      return `the upload ${name} is stored as []`;
    },

    async undo_an_erasure({ sql }) {
      const [{ id }] = await sql(`update sessions set erased_at = null
        where id = (select id from sessions where erased_at is not null limit 1) returning id`);
      return `session ${id.replaceAll("-", "")} is not erased`;
    },
  },

  progress: {
    async hide_a_turn_from_claims({ name, trigger, delegate }) {
      const hide = "new.claimable_since = null; return new";
      await trigger("insert or update", "sessions", `new.owner = '${name}'`, hide);
      const { session } = await delegate({ agent: COMMAND_AGENT });
      return `of session ${bare(session.id)} is still PENDING`;
    },

    async jam_the_outbox({ startRun, trigger }) {
      const run = await startRun();
      const session = bare(run.session);
      await trigger(
        "delete",
        "outbox",
        `replace(old.subject, '-', '') = '${session}'`,
        "return null",
      );
      await run.append();
      return `the outbox holds SESSION ${session}`;
    },

    async jam_a_job(saboteur) {
      const { origin } = await endWithOrigin(saboteur, "new.kind = 'UNKNOWN'; return new");
      return `the job UNKNOWN on ${origin} waits`;
    },
  },

  privacy: {
    async publish_a_private_session({ name: key, delegate, sql, scene, outsiderToken }) {
      const work = await delegate({ key, visibility: "PRIVATE" });
      await sql("update sessions set visibility = 'WORKSPACE' where id = $1", [
        bare(work.session.id),
      ]);
      await pry(scene, outsiderToken, work);
      return `${textFor(key, "PRIVATE")} is in the reply to an outsider`;
    },

    async log_a_private_brief({ name: key, trigger, delegate }) {
      // A server logs the warnings that Postgres sends it.
      const warn = "raise warning '%', new.text; return new";
      await trigger("insert", "messages", `new.sender = '${key}'`, warn);
      await delegate({ key, visibility: "PRIVATE" });
      return `${textFor(key, "PRIVATE")} is in the log of replica`;
    },
  },

  errors: {
    async fail_a_statement({ name: key, trigger, delegate }) {
      await trigger("insert", "messages", `new.sender = '${key}'`, "raise 'sabotage'");
      await delegate({ key });
      return `${key} was answered with INTERNAL`;
    },
  },
};

/** Ends work that has an origin, with `body` as a trigger on the job that would wake it. */
async function endWithOrigin({ delegate, trigger, stop }, body) {
  const { session } = await delegate();
  const work = await delegate({ originSessionId: session.id });
  await trigger("insert", "jobs", `new.subject = '${bare(session.id)}'`, body);
  await stop(work);
  return { id: work.id, origin: bare(session.id) };
}

/** Commits them all. Answers with a function that tells, of each, whether its check caught it. */
export async function sabotage(cluster, sceneOf) {
  const outsiderToken = await cluster.token("admin", "admin");
  const committed = [];
  for (const [checkName, check] of Object.entries(CHECKS)) {
    for (const [name, commit] of Object.entries(SABOTAGES[checkName])) {
      const token = await cluster.token("member", name, "--role", "agent", "--agent", name);
      const saboteur = createSaboteur(name, sceneOf(name), cluster, { token, outsiderToken });
      committed.push({ name, check, expected: await commit(saboteur) });
    }
  }
  return (observed) =>
    committed.map(({ name, check, expected }) => {
      const caughtAs = [...check.violations(observed)].find((it) => it.includes(expected));
      return { name: name.replaceAll("_", " "), expected, caughtAs };
    });
}
