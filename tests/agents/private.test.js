import assert from "node:assert/strict";
import { signIn } from "./harness/person.js";
import { baton, member, testEach } from "./harness/scene.js";
import { until } from "../support/scratch.js";

const admin = await signIn(baton, "admin");

const SECRET = "tangerine-4217";
// The brief stays in the conversation, so it must not hold the report.
const BRIEF = `echo '{"progress": {"title": "Opening the safe"}}' > "$BATON_EVENTS"
echo "The code is tangerine-$((4200 + 17))."`;

const OF_SESSION = `query ($id: ID!) {
  delegations(filter: { sessionId: $id }) { nodes { id session { id } } }
}`;
const SESSION = `query ($id: ID!) { session(id: $id) { id } }`;
const GUARDED = `query ($id: ID!) {
  delegation(id: $id) {
    access status agent requester title brief result error
    session { id } origin { id } parent { id } children { id } workProgress { report }
    turn { session { id } messages { text } questions { prompt } runs { id } }
  }
}`;

/** Has the model call one of Baton's tools, and answers the request that brings its result. */
async function callTool(model, work, request, call) {
  const before = model.requests.length;
  request.answer({ call });
  // The agents differ in which tools they ask about.
  await until(
    async () => {
      const { turn } = await member.read(work);
      if (turn.question) await member.answer(turn.question, "allow");
      return model.requests.length > before;
    },
    { what: `the result of ${call.tool}` },
  );
  return model.next();
}

async function assertFactsAlone({ id }) {
  const { access, status, turn, ...guarded } = (await admin.query(GUARDED, { id })).delegation;
  assert.deepEqual({ access, status }, { access: "FACTS", status: "COMPLETED" });
  const shown = [guarded, turn].flatMap(Object.entries).filter(([, value]) => value !== null);
  assert.deepEqual(shown, []);
}

testEach("a private report reaches its requester alone", async (scene) => {
  const { model, delegate, startShell } = scene;
  const input = { agent: await startShell(), brief: BRIEF, visibility: "INTERNAL" };
  const work = await delegate("Get the code.", { visibility: "PRIVATE" });
  const delegated = await callTool(model, work, await model.next(), { tool: "delegate", input });
  delegated.answer({ text: "I have asked." });
  assert.equal(await member.result(work), "I have asked.");
  const [child] = (await member.read(work)).children;
  assert(delegated.sinceUser[0].includes(child.id), delegated.sinceUser[0]);

  const woken = await model.next();
  assert(woken.said.at(-1).includes(child.id), woken.said.at(-1));
  assert(!woken.whole.includes(SECRET));
  const { delegations } = await member.query(OF_SESSION, work.session);
  const notice = delegations.nodes.find(({ id }) => id !== work.id);
  const call = { tool: "work_progress", input: { delegation_id: child.id } };
  const informed = await callTool(model, notice, woken, call);
  assert.match(informed.sinceUser[0], /Opening the safe/);
  informed.answer({ text: `It is ${informed.sinceUser[0].match(/The code is ([\w-]+)/)?.[1]}.` });
  assert.equal(await member.result(notice), `It is ${SECRET}.`);

  const events = await member.events(work);
  const results = events.filter(({ kind }) => kind === "ToolResult");
  assert.equal(results.length, 2);
  assert.doesNotMatch(JSON.stringify(results[1]), /Opening the safe/);
  const besideAnswer = events.filter(({ kind }) => kind !== "AssistantText");
  assert(!JSON.stringify(besideAnswer).includes(SECRET));
  assert.deepEqual(await member.events(work, "RunError"), []);

  const later = await member.followUp(work, "What did I ask for?");
  const { whole } = await model.answer({ text: "The code." });
  assert.match(whole, /Get the code\./);
  assert(!whole.includes(SECRET));
  await member.result(later);

  for (const each of [work, child, notice, later]) await assertFactsAlone(each);
  assert.deepEqual(await admin.query(SESSION, work.session), { session: null });
});
