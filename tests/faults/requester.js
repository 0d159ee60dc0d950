// People who delegate, follow up, steer, stop and answer.
import { createClient } from "./client.js";
import { COMMAND_AGENT, SCRIPTED_AGENT, keysOf, textFor } from "./terms.js";

/** More would only lengthen the queues, and the wait for them to drain. */
const MOST_OPEN = 8;

const OWN_WORK = `query ($name: String!) {
  open: delegations(
    filter: { requester: $name, statuses: [ACCEPTED, RUNNING, WAITING, RECOVERING] }
  ) { nodes { id } }
  waiting: delegations(filter: { waitingForMe: true }) { nodes { turn { question { id } } } }
}`;

/** A person with two lasting `conversations`, whose `act` goes on until the scene is over. */
export async function startRequester(scene, name, token, visibility) {
  const { random } = scene;
  const [client, nextKey] = [createClient(scene, token), keysOf(name)];

  function send(mutation, input) {
    const key = nextKey();
    return client.write(mutation, { key, brief: textFor(key, visibility), ...input });
  }
  const create = (input) => send("delegationCreate", input);

  const conversations = [];
  for (const agent of [SCRIPTED_AGENT, COMMAND_AGENT]) {
    const { delegation } = await create({ target: { agent }, visibility });
    conversations.push(delegation.session.id);
  }

  const conversation = () => random.pick(conversations);
  const anyAgent = () => ({ agent: random.pick([SCRIPTED_AGENT, SCRIPTED_AGENT, COMMAND_AGENT]) });
  const followUp = (sessionId = conversation()) => create({ target: { sessionId } });
  const moves = {
    start: () => create({ target: anyAgent(), visibility, maxAttempts: random.between(1, 3) }),
    startWithOrigin: () =>
      create({
        target: anyAgent(),
        visibility: visibility === "PRIVATE" ? "INTERNAL" : visibility,
        originSessionId: conversation(),
      }),
    async startChain() {
      const first = await create({ target: anyAgent(), visibility, limits: { seconds: 2 } });
      await create({
        target: anyAgent(),
        visibility,
        dependsOn: first ? [first.delegation.id] : [],
        notBefore: new Date(Date.now() + random.between(0, 2000)).toISOString(),
        priority: random.between(0, 2),
      });
    },
    followUp: () => followUp(),
    steer: () => create({ target: { sessionId: conversation() }, placement: "STEER" }),
    steerWork: (work) => work && send("delegationSteer", { id: work.id }),
    stop: (work) => work && client.write("delegationStop", { key: nextKey(), id: work.id }),
  };

  function answer({ id }) {
    const key = nextKey();
    return client.write("questionAnswer", { key, id, answer: textFor(key, visibility) });
  }

  let move;

  async function act() {
    const deck = random.deal(Object.values(moves));
    while (scene.phase() !== "over") {
      const { data } = await client.read(OWN_WORK, { name });
      const [open, waiting] = [data?.open.nodes ?? [], data?.waiting.nodes ?? []];
      const question = waiting.map((work) => work.turn?.question).find(Boolean);
      if (question) await answer(question);
      if (scene.phase() === "faults" && open.length < MOST_OPEN) {
        await (move = deck.next().value(random.pick(open)));
      }
      await random.pause(100, 400);
    }
  }

  /** Gives each conversation's subscribers something to receive, and ends the move under way. */
  const sayLastWords = () => Promise.all([move, ...conversations.map((id) => followUp(id))]);
  return { token, visibility, conversations, act, sayLastWords };
}
