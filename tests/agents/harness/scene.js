import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { binary, startBaton } from "../../clients/baton.js";
import { agents } from "../agents.js";
import { startModel } from "../model/index.js";
import { signIn } from "./person.js";
import { until } from "../../support/scratch.js";

export const baton = await startBaton();
export const member = await signIn(baton, "member");
const workerToken = await baton.token("agent", "--agent", "*");

/** Declares a test for each real agent that `applies`, with a model and a worker of its own. */
export function testEach(title, body, applies = () => true) {
  for (const [preset, agent] of Object.entries(agents)) {
    if (applies(agent)) testOne(preset, title, body);
  }
}

export function testOne(preset, title, body) {
  test(`${preset}: ${title}`, async (t) => body(await setScene(t, preset), t));
}

export async function setScene(t, preset) {
  const root = await realpath(await mkdtemp(join(tmpdir(), "baton-agents-")));
  const [agent, model, workers] = [agents[preset], await startPromptedModel(), []];
  t.after(async () => {
    await Promise.all(workers.map((worker) => worker.stop()));
    await model.close();
    await rm(root, { recursive: true, maxRetries: 5 });
  });
  // What a failed test leaves in the queue must not reach the next test's worker.
  const name = `${preset}-${randomUUID()}`;

  async function startWorker(flags, prepare) {
    const own = await mkdtemp(join(root, "worker-"));
    const [home, workDir] = [join(own, "home"), join(own, "work")];
    await mkdir(home);
    const env = { ...(await prepare(home)), BATON_TOKEN: workerToken };
    const url = new URL(baton.url).origin;
    const common = ["worker", "--url", url, "--work-dir", workDir, "--log", "warn"];
    const stdio = ["ignore", "ignore", "inherit"];
    const child = spawn(binary, [...common, ...flags], { env, stdio });
    const exited = once(child, "exit");
    const worker = {
      home,
      folderOf: (work) => join(workDir, "conversations", work.session.id),
      pathIn: (work, file) => join(worker.folderOf(work), "work", file),
      async stop(signal = "SIGTERM") {
        child.kill(signal);
        await exited;
      },
    };
    workers.push(worker);
    return worker;
  }

  /** Each has a new home and a new work directory, as on another machine. */
  const startAgent = (flags = [], adjust = (env) => env) =>
    startWorker(["--preset", preset, "--agent", name, ...flags], async (home) =>
      adjust(await agent.prepare(home, model.url)),
    );

  return {
    name,
    agent,
    model,
    worker: await startAgent(),
    startAgent,
    delegate: (brief, more) => member.delegate({ agent: name }, brief, more),

    /** Serves a plain shell, and answers its name as an agent. */
    async startShell() {
      const shell = `shell-${randomUUID()}`;
      await startWorker(["--agent", shell, "--", "sh"], () => ({ PATH: process.env.PATH }));
      return shell;
    },
  };
}

/** A model whose every request waits until the test answers it. */
async function startPromptedModel() {
  const unseen = [];
  let standing;
  const model = await startModel(
    (request) =>
      standing?.(request) ?? new Promise((answer) => unseen.push({ ...request, answer })),
  );
  const next = () => until(() => unseen.shift(), { what: "a request to the model" });
  return {
    ...model,
    next,
    /** Answers the next request, and gives it back. */
    async answer(answer) {
      const request = await next();
      request.answer(answer);
      return request;
    },
    answerAll(answer) {
      standing = typeof answer === "function" ? answer : () => answer;
    },
  };
}
