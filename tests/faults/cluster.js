// The system under test: Postgres with a standby, three replicas, and two `baton worker` processes.
import { randomBytes } from "node:crypto";
import { scratchFolder, until } from "../support/scratch.js";
import { launchCommand, startServer } from "../support/server.js";
import { startDatabase } from "./database.js";
import { startProxy } from "./proxy.js";
import { COMMAND, COMMAND_AGENT } from "./terms.js";

export async function startCluster(random, history) {
  const postgres = await startDatabase();
  const env = {
    BATON_JWT_SECRET: randomBytes(32).toString("hex"),
    BATON_ARTIFACTS: scratchFolder("artifacts"),
    BATON_WEBHOOK_ALLOW: "127.0.0.1",
    BATON_LOG: "info,baton=debug",
    // With the default, a replica whose link had gone silent would sit out the next 20 faults.
    BATON_STATEMENT_TIMEOUT: "3s",
  };
  const replicas = await Promise.all(
    [1, 2, 3].map((number) => startReplica(`replica-${number}`, postgres, env, history)),
  );
  const token = (role, subject, ...flags) =>
    replicas[0].server.token(role, "--subject", subject, ...flags);

  // Our own clients choose a replica. A `baton worker` knows one address, so it needs a balancer.
  const doors = await Promise.all(replicas.map((it) => startProxy([it], random.fork(it.name))));
  const balancer = await startProxy(replicas, random.fork("balancer"));
  const workerEnv = {
    BATON_URL: `http://${balancer.address}`,
    BATON_TOKEN: await token("agent", "worker", "--agent", COMMAND_AGENT),
    BATON_DATA_DIR: scratchFolder("workers"),
  };
  const workers = [1, 2].map((number) => startWorker(`worker-${number}`, workerEnv, history));

  const [proxies, artifacts] = [[...doors, balancer], env.BATON_ARTIFACTS];
  return { postgres, replicas, workers, doors, proxies, artifacts, token, sql: postgres.sql };
}

async function startReplica(name, postgres, env, history) {
  const { link, url } = await postgres.connect();
  const server = await startServer({ env: { ...env, DATABASE_URL: url } });
  const watch = () => expectNoExit(name, server.process, history);
  const replica = {
    name,
    server,
    link,
    listens: true,
    signal: server.signal,

    kill() {
      replica.listens = false;
      return server.stop("SIGKILL");
    },

    async start() {
      // It cannot start while Postgres is away. Its old port may have gone to someone else.
      const starts = () =>
        server.start("127.0.0.1:0").then(
          () => true,
          () => false,
        );
      await until(starts, { what: `${name} to start again` });
      replica.listens = true;
      watch();
    },
  };
  watch();
  return replica;
}

function startWorker(name, env, history) {
  const flags = ["--concurrency", "2", "--lease-seconds", "2", "--grace", "1s"];
  const lives = [];
  const worker = {
    name,
    log: () => lives.map((life) => life.log).join(""),
    signal: (signal) => lives.at(-1).signal(signal),

    kill() {
      worker.signal("SIGKILL");
      return lives.at(-1).exited;
    },

    start() {
      const args = ["worker", "--agent", COMMAND_AGENT, ...flags, "--", "sh", "-c", COMMAND];
      lives.push(launchCommand(args, { env }));
      expectNoExit(name, lives.at(-1), history);
    },
  };
  worker.start();
  return worker;
}

async function expectNoExit(name, life, history) {
  const end = await life.exited;
  if (end !== "SIGKILL") history.errors.push(`${name} ended with ${end}: ${life.log.slice(-500)}`);
}
