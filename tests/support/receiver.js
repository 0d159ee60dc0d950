// A receiver of webhooks on this machine.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** `answer` gets each call and its response. Unless it is replaced, it says 204. */
export async function startReceiver(answer = (_, response) => response.writeHead(204).end()) {
  const receiver = { calls: [], answer };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const { url: path, headers } = request;
    const call = { path, headers, body, id: headers["webhook-id"], ...JSON.parse(body) };
    receiver.calls.push(call);
    receiver.answer(call, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(receiver, {
    port: server.address().port,
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}
