// An outsider's webhook, whose receiver fails often.
import { Webhook } from "standardwebhooks";
import { startReceiver } from "../support/receiver.js";
import { createClient } from "./client.js";

/** With more, the wait for an event's next attempt would outlast the run. */
const FAILURES_OF_EVENT = 2;

function isSigned({ body, headers }, secret) {
  try {
    return Boolean(new Webhook(secret).verify(body, headers));
  } catch {
    return false;
  }
}

export async function listenToWebhook(scene, token) {
  const { random, history } = scene;
  const failures = new Map();

  const receiver = await startReceiver((call, response) => {
    const failed = failures.get(call.id) ?? 0;
    const fate =
      failed < FAILURES_OF_EVENT ? random.pick(["refuse", "drop", "take", "take", "take"]) : "take";
    // A call that is dropped has been taken, and its answer is lost.
    history.webhooks.push({
      ...call,
      isTaken: fate !== "refuse",
      isSigned: isSigned(call, secret),
    });
    if (fate !== "take") failures.set(call.id, failed + 1);
    if (fate === "drop") response.destroy();
    else response.writeHead(fate === "take" ? 204 : 503).end();
  });
  const input = { url: receiver.url, withContent: true };
  const add = "mutation ($input: WebhookCreateInput!) { webhookCreate(input: $input) { secret } }";
  const { secret } = (await createClient(scene, token).read(add, { input })).data.webhookCreate;
}
