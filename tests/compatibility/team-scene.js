// The parts of the scene that make passes, webhooks and budgets, and end some of each.
import assert from "node:assert/strict";
import { startReceiver } from "../support/receiver.js";
import { until } from "../support/scratch.js";

export const teamParts = [signIns, keys, chatLink, webhooks, budgets];

async function signIns({ tokens, mutate, origin }) {
  const post = (path, form) =>
    fetch(`${origin}/oauth/${path}`, { method: "POST", body: new URLSearchParams(form) });
  const invite = (subject) =>
    mutate(tokens.admin, "invitationCreate", { subject, roles: ["MEMBER"] }, "link pass { id }");
  async function signIn(subject) {
    const [, code] = (await invite(subject)).link.split("#invitation=");
    const answer = await post("token", { grant_type: "authorization_code", code, device: "Desk" });
    return (await answer.json()).refresh_token;
  }

  await mutate(tokens.admin, "passRevoke", (await invite("bo")).pass);
  await post("revoke", { token: await signIn("chen") });
  const stolen = { grant_type: "refresh_token", refresh_token: await signIn("dana") };
  assert((await post("token", stolen)).ok);
  assert(!(await post("token", stolen)).ok);
  await signIn("eli");
}

async function keys({ tokens, mutate, delegate, awaitStatus }) {
  const input = { subject: "build", roles: ["AGENT"], agents: ["keyed"] };
  const create = () => mutate(tokens.operator, "keyCreate", input, "token pass { id }");
  const [lasting, revoked] = [await create(), await create()];
  const work = await delegate("keyed");
  await mutate(revoked.token, "turnClaim", { agent: "keyed" });
  await mutate(tokens.admin, "passRevoke", revoked.pass);
  await awaitStatus(work, "RECOVERING");
  return { key: lasting.token };
}

async function chatLink({ tokens, mutate, request }) {
  async function link(user) {
    const { chatUser } = await request(tokens.channel, `{ chatUser(user: "${user}") { link } }`);
    const [, code] = chatUser.link.split("#code=");
    return (await mutate(tokens.member, "chatLinkConfirm", { code }, "pass { id }")).pass;
  }
  await mutate(tokens.member, "passRevoke", await link("U1"));
  await link("U2");
}

/** A later server does not allow the receiver's address, so it calls nobody. */
async function webhooks({ tokens, mutate, request, completed }) {
  const receiver = await startReceiver();
  const input = { url: receiver.url, events: ["STATUS"], statuses: ["COMPLETED"], agent: "heard" };
  const create = async () =>
    (await mutate(tokens.member, "webhookCreate", input, "webhook { id }")).webhook;
  for (const name of ["webhookDelete", "webhookSecretRotate"]) {
    const query = `mutation ($input: WebhookInput!) { ${name}(input: $input) { userErrors { code } } }`;
    const answer = await request(tokens.member, query, { input: await create() });
    assert.deepEqual(answer[name].userErrors, []);
  }
  await completed("heard");
  await until(() => receiver.calls.length > 0);
  receiver.close();
}

async function budgets({ tokens, mutate, delegate, claim, stop }) {
  await mutate(tokens.admin, "budgetSet", { agent: "thrifty", tokens: 10, costUsd: 5 });
  await delegate("thrifty");
  const run = await claim("thrifty");
  await run.send("runEventsAppend", { events: [{ content: { usage: { totalTokens: 20 } } }] });
  await run.complete();
  // A new month would let it start.
  await stop(await delegate("thrifty"));
}
