// Each transport without a client library, which would hide statuses and retry refusals.
import { once } from "node:events";
import { request } from "node:http";
import WebSocket from "ws";
import { until } from "../../support/scratch.js";

const JSON_OR_EVENTS = "application/json, text/event-stream";

const headersFor = (token, accept) => ({
  authorization: `Bearer ${token}`,
  "content-type": "application/json",
  accept,
});

/** What an endpoint is called, its path, and what its clients accept. */
export const ENDPOINTS = {
  HTTP: { path: "/graphql", accept: "application/json" },
  SSE: { path: "/graphql", accept: "text/event-stream" },
  MCP: { path: "/mcp", accept: JSON_OR_EVENTS },
};

/** `body` is sent as it is if it is text. */
export function post(server, token, { path, accept }, body) {
  return fetch(server.origin + path, {
    method: "POST",
    headers: headersFor(token, accept),
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
}

export const toolCall = (name, args = {}) => ({
  jsonrpc: "2.0",
  id: 1,
  method: "tools/call",
  params: { name, arguments: args },
});

/** Sends the start of a body, and never its end. It is chunked unless `headers` give a length. */
export function postUnfinished(t, server, token, { path, accept }, start, headers) {
  const options = { method: "POST", headers: { ...headersFor(token, accept), ...headers } };
  const sending = request(server.origin + path, { ...options, agent: false });
  t.after(() => sending.destroy());
  return {
    // A server that refuses early may reset the connection while we still write.
    response: new Promise((resolve) => sending.on("response", resolve).on("error", resolve)),
    sent: new Promise((resolve) => sending.write(start, resolve)),
  };
}

const resultsIn = (text) =>
  [...text.matchAll(/^event: ?next\ndata: ?(.*)\n/gm)].map(([, data]) => JSON.parse(data));

/** An operation over server-sent events. `text` grows as they come. */
export async function openEvents(server, token, query, variables) {
  const response = await post(server, token, ENDPOINTS.SSE, { query, variables });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const stream = {
    status: response.status,
    text: "",
    results: () => resultsIn(stream.text),
    close: () => reader.cancel(),
  };
  async function read() {
    for (let part; !(part = await reader.read()).done;) stream.text += part.value;
  }
  stream.ended = read();
  // Only a test that awaits the end cares how it came.
  stream.ended.catch(() => {});
  return stream;
}

/** A socket whose greeting has been answered, if only by closing it. */
export async function openSocket(server, token) {
  const ws = new WebSocket(server.url.replace("http", "ws"), "graphql-transport-ws");
  const messages = [];
  let operations = 0;
  const socket = {
    closeCode: undefined,
    send: (message) => ws.send(typeof message === "string" ? message : JSON.stringify(message)),
    close: () => ws.close(),
    messages: (id) => messages.filter((message) => message.id === id),
    results: (id) => socket.messages(id).map(({ payload }) => payload),

    /** Answers with the operation's id. */
    start(query, variables) {
      const id = String(++operations);
      socket.send({ type: "subscribe", id, payload: { query, variables } });
      return id;
    },

    /** Answers with an operation's first result or its errors, or else the close code. */
    async ask(query, variables) {
      const id = socket.start(query, variables);
      await until(() => socket.messages(id).length || socket.closeCode, { interval: 5 });
      const [first] = socket.messages(id);
      if (!first) return { closeCode: socket.closeCode };
      return first.type === "error" ? { errors: first.payload } : first.payload;
    },
  };
  ws.on("message", (data) => messages.push(JSON.parse(data)));
  ws.on("close", (code) => (socket.closeCode = code));
  await once(ws, "open");
  // The close code says what went wrong.
  ws.on("error", () => {});
  socket.send({ type: "connection_init", payload: { authorization: `Bearer ${token}` } });
  await until(() => messages.length || socket.closeCode, { interval: 5 });
  return socket;
}

/** Each runs one query, and answers with its GraphQL response. */
export const TRANSPORTS = {
  HTTP: async (server, ...request) => (await server.post(...request)).json(),

  async SSE(server, ...request) {
    const stream = await openEvents(server, ...request);
    await stream.ended;
    return stream.status === 200 ? stream.results()[0] : JSON.parse(stream.text);
  },

  async WebSocket(server, token, query, variables) {
    const socket = await openSocket(server, token);
    return socket.ask(query, variables).finally(socket.close);
  },
};
