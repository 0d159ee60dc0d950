import assert from "node:assert/strict";
import { repository } from "../../tests/support/repository.js";
import { scratchFolder, until } from "../../tests/support/scratch.js";
import { launchCommand } from "../../tests/support/server.js";
import { DELEGATE, startBaton } from "../baton.js";
import { compare } from "../measure.js";

const RESULT = "query ($id: ID!) { delegation(id: $id) { result } }";
/** 50,000 different files of about a kilobyte, in 500 folders. */
const FILES = `for n in $(seq 500); do
  mkdir $n; (cd $n; seq -f "line %g of folder $n" 5000 | split -l 50); done`;

const now = () => performance.timeOrigin + performance.now();

export async function checkout(postgres) {
  const [baton, repo] = [await startBaton(postgres), repository(FILES)];
  repo.sh("git gc -q");
  const token = await baton.token("user", "member", "agent");
  const own = [
    "--url",
    baton.server.origin,
    "--work-dir",
    scratchFolder("work"),
    "--repo",
    repo.path,
  ];
  const worker = launchCommand(["worker", "--agent", "bench", ...own, "--", "sh"], {
    env: { BATON_TOKEN: token },
  });

  /** The milliseconds until its command reads the clock, and from then until it has ended. */
  async function turn(target) {
    repo.sh("sync");
    const [began, input] = [now(), { target, brief: "date +%s%N | tee -a 1/xaa" }];
    const { id, session } = (await baton.request(token, DELEGATE, { input })).delegation;
    const ended = async () => (await baton.request(token, RESULT, { id })).result;
    const started = Number(await until(ended, { interval: 100 })) / 1e6;
    return { session, ready: started - began, recorded: now() - started };
  }
  // The warm-up, which waits for the worker's first fetch.
  const { session } = await turn({ agent: "bench" });
  await compare({
    Baton: async () => ({ "a new checkout, ms": (await turn({ agent: "bench" })).ready }),
    "git worktree add"() {
      repo.sh("sync");
      const began = now();
      repo.sh(`git worktree add -q --detach ${scratchFolder("tree")}`);
      return { "a new checkout, ms": now() - began };
    },
  });
  await compare({
    async Baton() {
      const { ready, recorded } = await turn({ sessionId: session.id });
      return { "a later turn's checkout, ms": ready, "recording its changes, ms": recorded };
    },
  });
  worker.signal("SIGTERM");
  assert.equal(await worker.exited, 0);
  await baton.remove();
}
