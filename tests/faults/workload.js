// Starts every client, and brings them to rest.
import { createClient } from "./client.js";
import { snoop } from "./outsider.js";
import { listenToWebhook } from "./receiver.js";
import { startRequester } from "./requester.js";
import { work } from "./scripted.js";
import { runStudio } from "./studio.js";
import { TRANSPORTS, subscribe } from "./subscriber.js";
import { SCRIPTED_AGENT, STUDIO } from "./terms.js";

const PEOPLE = { ada: "WORKSPACE", ben: "WORKSPACE", cleo: "PRIVATE", dev: "PRIVATE" };
const SCRIPTED_WORKERS = 8;

export async function startWorkload({ doors, token }, random, history) {
  // "faults", then "settling" while the work drains, then "over".
  let phase = "faults";
  const sceneOf = (name) => ({ doors, history, random: random.fork(name), phase: () => phase });
  const [admin, stranger, agent] = await Promise.all([
    token("admin", "admin"),
    token("admin", "cleo", "--workspace", "elsewhere"),
    token("agent", "scripted", "--agent", SCRIPTED_AGENT),
  ]);

  function subscribeOverEach(options, roamingTransport) {
    for (const transport of Object.keys(TRANSPORTS)) {
      const scene = sceneOf(`subscriber-${history.streams.length}`);
      subscribe(scene, { ...options, transport, roams: transport === roamingTransport });
    }
  }

  await listenToWebhook(sceneOf("webhook"), admin);
  const list = "{ delegations { streamCursor } }";
  const { data } = await createClient(sceneOf("admin"), admin).read(list);
  const people = await Promise.all(
    Object.entries(PEOPLE).map(async ([name, visibility]) =>
      startRequester(sceneOf(name), name, await token("member", name), visibility),
    ),
  );

  const outsider = { token: admin, isOutsider: true };
  Object.keys(TRANSPORTS).forEach((roaming, index) => {
    subscribeOverEach({ ...outsider, after: data.delegations.streamCursor }, roaming);
    for (const { token, visibility, conversations } of people) {
      const reader = visibility === "PRIVATE" ? { token } : outsider;
      subscribeOverEach({ ...reader, session: conversations[index] }, roaming);
    }
  });

  const workers = Array.from({ length: SCRIPTED_WORKERS }, (_, index) => `scripted-${index + 1}`);
  const actors = [
    ...people.map((person) => person.act()),
    ...workers.map((name) => work(sceneOf(name), name, agent)),
    snoop(sceneOf("outsider"), [admin, admin, people[0].token, stranger]),
  ];

  const studios = ["studio-1", "studio-2"].map(async (name) => {
    const flags = ["--workspace", STUDIO, "--role", "agent", "--agent", name];
    await runStudio(sceneOf(name), name, await token("member", name, ...flags));
  });

  return {
    sceneOf,

    /** No new work starts after this. Questions are still answered, and turns executed. */
    async windDown() {
      phase = "settling";
      await Promise.all([...studios, ...people.map((person) => person.sayLastWords())]);
    },

    /** Waits for the writes under way. The subscribers stay. */
    async stop() {
      phase = "over";
      await Promise.all(actors);
    },
  };
}
