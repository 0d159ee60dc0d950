// The network between a replica and Postgres, which a test can watch and break.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** An ErrorResponse, such as a pooler sends in place of a greeting. */
function refusal(code, message) {
  const fields = Buffer.from(`SFATAL\0VFATAL\0C${code}\0M${message}\0\0`);
  const head = Buffer.from("E\0\0\0\0");
  head.writeInt32BE(fields.length + 4, 1);
  return Buffer.concat([head, fields]);
}

/** Calls `onTrip` with the SQL of each message that a client then waits for an answer to. */
function watchTrips(onTrip) {
  const prepared = new Map();
  let [pending, hasStarted, bound] = [Buffer.alloc(0), false, undefined];
  return (bytes) => {
    pending = Buffer.concat([pending, bytes]);
    // The first message has no letter for its type.
    for (let at; pending.length >= (at = hasStarted ? 1 : 0) + 4; hasStarted = true) {
      const end = at + pending.readInt32BE(at);
      if (pending.length < end) return;
      const type = pending.toString("latin1", 0, at);
      const [first, second] = pending.toString("utf8", at + 4, end).split("\0", 2);
      pending = pending.subarray(end);
      if (type === "P") prepared.set(first, second);
      if (type === "B") bound = prepared.get(second);
      if (type === "Q") onTrip(first);
      if (type === "S") onTrip(bound ?? "");
      if (type === "S") bound = undefined;
    }
  };
}

/** Passes each new connection on to `link.port` of this machine. */
export async function startLink(port, { onTrip } = {}) {
  const open = new Set();

  const server = createServer({ noDelay: true }, (client) => {
    client.on("error", () => {});
    // A test may lift the refusal before this client has spoken.
    const refused = link.refusal && refusal(...link.refusal);
    if (refused) return client.once("data", () => client.end(refused));
    const upstream = connect({ host: "127.0.0.1", port: link.port, noDelay: true });
    const connection = { client, isSilent: link.isDown };
    const watch = onTrip ? watchTrips(onTrip) : () => {};
    open.add(connection);
    client.on("data", (bytes) => connection.isSilent || (watch(bytes), upstream.write(bytes)));
    upstream.on("data", (bytes) => connection.isSilent || client.write(bytes));
    client.on("close", () => (open.delete(connection), upstream.destroy()));
    upstream.on("error", () => {}).on("close", () => connection.isSilent || client.end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const link = {
    port,
    /** While this is set, new connections get no answer. */
    isDown: false,
    /** While this is set, new connections are refused with its SQLSTATE and message. */
    refusal: undefined,

    /** A database's URL, by way of this link. */
    url(direct) {
      const url = Object.assign(new URL(direct), { port: server.address().port });
      url.searchParams.set("sslmode", "disable");
      return url.href;
    },

    /** From now on, whatever is sent on an open connection is lost, and nobody is told. */
    silence: () => open.forEach((connection) => (connection.isSilent = true)),
    hangUp: () => open.forEach(({ client }) => client.destroy()),

    close() {
      server.close();
      link.hangUp();
    },
  };
  return link;
}
