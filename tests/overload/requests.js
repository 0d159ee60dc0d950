// Requests that are cheap to send and costly to serve, as bytes on a loopback connection.
import { connect } from "node:net";
import { times } from "./seed.js";

const MIB = 1024 * 1024;

export const QUERIES = {
  nestedBatch: (id) =>
    `{ batch(id: "${id}") { items { batch { items { batch { items { revision } } } } } } }`,
  eventIds: "{ runs(first: 60) { nodes { events(first: 500) { nodes { id } } } } }",
  eventTexts: `{ runs(first: 60) { nodes { events(first: 500) { nodes {
    content { ... on AssistantText { text } } } } } } }`,
  copies: (id) => `{ delegation(id: "${id}") { ${times(120, (n) => `a${n}: result`).join(" ")} } }`,
  agents: `{ ${times(500, (n) => `a${n}: agent(name: "a${n}") { name }`).join(" ")} }`,
};

/** Just under 8 MiB, in four million values. */
export const denseBody = () =>
  `{"query":"{__typename}","variables":{"a":[${"1,".repeat(4 * MIB - 100)}1]}}`;

const head = (start, ...lines) =>
  [`${start} HTTP/1.1`, "host: baton", ...lines, "", ""].join("\r\n");

const postHead = (token, length) =>
  head("POST /graphql", `authorization: Bearer ${token}`, "content-type: application/json", length);

export const BYTES = {
  post: (token, body) => [postHead(token, `content-length: ${body.length}`), body],
  query: (token, query) => BYTES.post(token, JSON.stringify({ query })),
  bodiless: (token) => [postHead(token, "transfer-encoding: chunked")],
  scrape: [head("GET /metrics", "connection: close")],
  handshake: head(
    "GET /graphql",
    "connection: upgrade",
    "upgrade: websocket",
    "sec-websocket-version: 13",
    "sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==",
    "sec-websocket-protocol: graphql-transport-ws",
  ),
  /** Most of a text frame of 8 MiB, whose mask is zero. */
  unfinishedFrame: () =>
    Buffer.concat([Buffer.from([0x81, 0xff, 0, 0, 0, 0, 0, 0x80, 0, 0]), Buffer.alloc(7 * MIB)]),
};

/** Sends the pieces, and reads only once `closed` or `answered` is called. */
export function open(address, pieces = []) {
  const [host, port] = address.split(":");
  const socket = connect(port, host).on("error", () => {});
  const ended = new Promise((resolve) => socket.on("close", resolve));
  pieces.forEach((piece) => socket.write(piece));
  return {
    socket,
    closed: () => (socket.resume(), ended),
    answered: () => Promise.race([ended, new Promise((resolve) => socket.once("data", resolve))]),
  };
}

/** Opens a WebSocket, and sends the pieces in place of a greeting. */
export async function openAnonymousSocket(address, pieces) {
  const connection = open(address, [BYTES.handshake]);
  await connection.answered();
  pieces.forEach((piece) => connection.socket.write(piece));
  return connection;
}
