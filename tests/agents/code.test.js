import assert from "node:assert/strict";
import { binary } from "../clients/baton.js";
import { repository } from "../support/repository.js";
import { baton, member, setScene, testEach, testOne } from "./harness/scene.js";
import { until } from "../support/scratch.js";

const BUGS = ["cart", "tax", "total"];
const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const CHANGES = `query ($id: ID!) { delegation(id: $id) { changes { conversation { fileCount } } } }`;

const shop = () => repository(`for bug in ${BUGS.join(" ")}; do echo broken > $bug; done`);
const BATON_URL = new URL(baton.url).origin;
const BATON_TOKEN = await baton.token("member");
const command = (repo, words) => repo.sh(`"${binary}" ${words}`, { BATON_URL, BATON_TOKEN });

async function startOn(repo, scene, ...flags) {
  await scene.worker.stop();
  return scene.startAgent(["--repo", repo.path, "--approve-all", ...flags]);
}

testOne("claude", "three bugs are fixed at once, and fetched as three branches", async (scene) => {
  const repo = shop();
  await startOn(repo, scene, "--concurrency", "3");
  const works = await Promise.all(BUGS.map((bug) => scene.delegate(`Fix ${bug}`)));
  // None is answered before all three have asked.
  const requests = [await scene.model.next(), await scene.model.next(), await scene.model.next()];
  scene.model.answerAll({ text: "Fixed." });
  for (const { said, answer } of requests) {
    const bug = said[0].split(" ").at(-1);
    answer({ call: scene.agent.run(`echo fixed > ${bug} && git commit -qam 'Mend ${bug}'`) });
  }

  for (const [index, bug] of BUGS.entries()) {
    await member.result(works[index]);
    command(repo, `fetch ${works[index].id} --branch fix-${bug}`);
    assert.equal(
      repo.sh(`git log --format=%s --name-only main..fix-${bug}`),
      `Mend ${bug}\n\n${bug}`,
    );
  }
  assert.equal(repo.sh("git status --porcelain; git log --format=%s"), "Start");
});

testOne(
  "claude",
  "a conversation finds its files on another worker after kill -9",
  async (scene) => {
    const [repo, flags] = [shop(), ["--save-every", "200ms", "--lease-seconds", "5"]];
    const first = await startOn(repo, scene, ...flags);
    const work = await scene.delegate("Fix cart");
    await scene.model.answer({ call: scene.agent.run("echo half-done > cart") });
    await scene.model.next();
    await until(async () => (await member.query(CHANGES, { id: work.id })).delegation.changes, {
      what: "a save",
    });
    await first.stop("SIGKILL");

    await startOn(repo, scene);
    await scene.model.answer({ call: scene.agent.run("cat cart") });
    const { results } = await scene.model.answer({ text: "Fixed." });
    assert.match(results.join(), /half-done/);
    assert.equal(await member.result(work), "Fixed.");
  },
);

testOne("claude", "Codex reads its code, rejects it, and then approves it", async (claude, t) => {
  const [repo, codex] = [shop(), await setScene(t, "codex")];
  await Promise.all([startOn(repo, claude), startOn(repo, codex)]);
  claude.model.answerAll(({ said, sinceUser }) => {
    const text = said.at(-1).includes("Findings") ? "rounded" : "truncated";
    return sinceUser.length ? { text: "Done." } : { call: claude.agent.run(`echo ${text} > tax`) };
  });
  codex.model.answerAll(({ said, sinceUser: [read] }) => {
    if (!read) return { call: codex.agent.run(said.at(-1).match(/git diff \w+ HEAD/)[0]) };
    return {
      text: read.includes("+rounded")
        ? "APPROVED"
        : `CHANGES_REQUESTED: ${read.match(/\+[a-z]+/)[0]}`,
    };
  });
  const parties = { title: "Tax", implementer: claude.name, reviewer: codex.name };
  const { id } = (await member.mutate("collaborationCreate", parties, "collaboration { id }"))
    .collaboration;

  const verdicts = [];
  for (const instruction of ["Fix tax", "Findings: round it"]) {
    await member.mutate("collaborationDispatch", { id, instruction }, "round { id }");
    const read = () =>
      member.query("query ($id: ID!) { collaboration(id: $id) { status summary } }", { id });
    const hasEnded = (it) =>
      ["APPROVED", "CHANGES_REQUESTED", "FAILED"].includes(it.collaboration.status);
    verdicts.push((await until(read, { what: "a verdict", isWanted: hasEnded })).collaboration);
  }
  assert.deepEqual(verdicts[0], { status: "CHANGES_REQUESTED", summary: "+truncated" });
  assert.equal(verdicts[1].status, "APPROVED");
});

testEach(
  "an attached image is shown to the model, and a file is found by its path",
  async (scene) => {
    const upload = async (name, body) => {
      const options = { method: "PUT", headers: { authorization: `Bearer ${member.token}` }, body };
      return (await (await fetch(`${BATON_URL}/uploads?name=${name}`, options)).json()).data.id;
    };
    const attachments = [
      await upload("shot", Buffer.from(PIXEL, "base64")),
      await upload("log.txt", "it crashed"),
    ];
    const work = await scene.delegate("Look.", { attachments });
    const { whole, answer } = await scene.model.next();
    assert.match(whole, /image\/png/);
    assert.match(whole, /iVBORw0KGgo/);

    answer({
      call: scene.agent.run(`cat ${whole.match(/Attached: ([^\\]*log\.txt)/)[1]} | tee copy`),
    });
    await member.answer(await member.question(work), "Allow");
    assert.match((await scene.model.answer({ text: "Seen." })).results.join(), /it crashed/);
    assert.equal(await member.result(work), "Seen.");
  },
);
