// A stand-in for Slack, written from its documentation: the methods of the Web API that the bridge
// calls, and Socket Mode. It refuses what Slack's limits refuse.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { WebSocketServer } from "ws";

export const TOKENS = { SLACK_APP_TOKEN: "xapp-1", SLACK_BOT_TOKEN: "xoxb-1" };
const [BOT, TEAM] = ["UBOT", "T1"];
/** Slack may give fewer than were asked for. */
const PAGE = 3;

function checkBlocks(blocks) {
  assert(blocks.length > 0 && blocks.length <= 50);
  for (const { type, block_id: id = "", text, elements } of blocks) {
    assert(id.length <= 255);
    if (type === "section") assert(text.text.length > 0 && text.text.length <= 3000);
    if (type !== "actions") continue;
    assert(elements.length <= 25 && elements.every((it) => it.text.text.length <= 75));
    assert.equal(new Set(elements.map((it) => it.action_id)).size, elements.length);
  }
  return blocks;
}

function page(name, all, { cursor = "0" }) {
  const end = Number(cursor) + PAGE;
  const next_cursor = end < all.length ? String(end) : "";
  return { [name]: all.slice(Number(cursor), end), response_metadata: { next_cursor } };
}

const repliesTo = ({ ts }, messages) => messages.filter((it) => it.thread_ts === ts);

export async function startSlack(t) {
  const conversations = new Map();
  let serial = 0;
  const nextTs = () => `1800000000.${String(++serial).padStart(6, "0")}`;
  const slack = {
    /** By method: what to do in place of the next calls. Each gets the response, and the call itself. */
    faults: {},
    ephemeral: [],
    unacknowledged: new Set(),
  };

  const methods = {
    "apps.connections.open": () => ({ url: `${slack.url.replace("http", "ws")}/link?ticket=1` }),
    "auth.test": () => ({ user_id: BOT, team_id: TEAM }),
    "users.info": ({ user }) => ({ user: conversations.get(`D${user}`).user }),
    "conversations.list": (form) =>
      page(
        "channels",
        [...conversations.values()].map((it) => it.info),
        form,
      ),
    "conversations.info": (_, { info }) => ({ channel: info }),
    "conversations.members": (form, { members }) => page("members", members, form),
    "conversations.history"(form, { messages }) {
      const withReply = (it) => ({ ...it, latest_reply: repliesTo(it, messages).at(-1)?.ts });
      return page(
        "messages",
        messages
          .filter((it) => !it.thread_ts)
          .map(withReply)
          .reverse(),
        form,
      );
    },
    "conversations.replies"(form, { messages }) {
      const replies = repliesTo(form, messages).filter((it) => it.ts > form.oldest);
      return page("messages", [messages.find((it) => it.ts === form.ts), ...replies], form);
    },
    "chat.postMessage"({ channel, text, blocks }, { messages }) {
      const message = { type: "message", user: BOT, bot_id: "B1", ts: nextTs(), text };
      messages.push({ ...message, blocks: checkBlocks(JSON.parse(blocks)) });
      slack.emit({ ...messages.at(-1), channel, channel_type: "im" });
      return { ts: message.ts };
    },
    "chat.update"({ ts, text, blocks }, { messages }) {
      Object.assign(
        messages.find((it) => it.ts === ts),
        { text, blocks: checkBlocks(JSON.parse(blocks)) },
      );
    },
    "chat.postEphemeral": (form) => void slack.ephemeral.push(form),
  };

  const server = createServer(async (request, response) => {
    const method = request.url.slice("/api/".length);
    const form = Object.fromEntries(new URLSearchParams(await text(request).catch(() => "")));
    const token = TOKENS[method.startsWith("apps.") ? "SLACK_APP_TOKEN" : "SLACK_BOT_TOKEN"];
    const call = () =>
      request.headers.authorization === `Bearer ${token}`
        ? { ok: true, ...methods[method](form, conversations.get(form.channel)) }
        : { ok: false, error: "invalid_auth" };
    const fault = slack.faults[method]?.shift();
    if (fault) fault(response, call);
    else response.end(JSON.stringify(call()));
  });
  const sockets = new WebSocketServer({ server }).on("connection", (socket) => {
    socket.on("message", (data) => slack.unacknowledged.delete(JSON.parse(data).envelope_id));
    socket.on("error", () => {}).send(JSON.stringify({ type: "hello" }));
  });
  const send = (frame) => sockets.clients.forEach((socket) => socket.send(JSON.stringify(frame)));
  function deliver(type, payload) {
    const envelope_id = `E${++serial}`;
    if (sockets.clients.size) slack.unacknowledged.add(envelope_id);
    send({ envelope_id, type, payload, accepts_response_payload: false });
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    sockets.clients.forEach((socket) => socket.terminate());
    server.close().closeAllConnections();
  });

  return Object.assign(slack, {
    url: `http://127.0.0.1:${server.address().port}`,
    emit: (event) => deliver("events_api", { type: "event_callback", team_id: TEAM, event }),
    disconnect: () => send({ type: "disconnect", reason: "refresh_requested" }),

    /** A user's direct message with the bot. Its `info`, `members` and `user` can be changed. */
    open(id) {
      const channel = `D${id}`;
      const dm = {
        info: { id: channel, is_im: true, user: id },
        members: [id, BOT],
        user: { id, team_id: TEAM, name: id.toLowerCase() },
        messages: [],
        posts: () => dm.messages.filter(({ user }) => user === BOT),
        texts: () =>
          dm.posts().map(({ blocks }) => blocks.flatMap((it) => it.text?.text ?? []).join("")),
        changed: () => slack.emit({ type: "channel_shared", channel }),

        /** Answers with the event, so that it can be repeated. */
        say(text, more = {}) {
          dm.messages.push({ type: "message", user: id, ts: nextTs(), text, ...more });
          const event = { ...dm.messages.at(-1), channel, channel_type: "im" };
          slack.emit(event);
          return event;
        },

        /** `values` are the states of the message's inputs, by the ids of their blocks. */
        press(message, label, { user = id, values = {} } = {}) {
          const buttons = message.blocks.flatMap((block) => block.elements ?? []);
          const actions = [buttons.find((button) => button.text.text === label)];
          const inputs = message.blocks.filter((block) => block.block_id in values);
          const states = inputs.map((it) => [
            it.block_id,
            { [it.element.action_id]: values[it.block_id] },
          ]);
          const state = { values: Object.fromEntries(states) };
          const place = { user: { id: user }, channel: { id: channel }, message };
          deliver("interactive", { type: "block_actions", ...place, state, actions });
        },
      };
      conversations.set(channel, dm);
      return dm;
    },
  });
}
