import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import * as anthropic from "./anthropic.js";
import * as gemini from "./gemini.js";
import * as openai from "./openai.js";

const formats = [anthropic, openai, gemini];

/**
 * A model that says what `script` tells it to, in the wire format of whichever agent asks.
 *
 * `script(request)` answers `{ thinking?, text?, call?: { tool, input } }` or `{ status, error }`,
 * or `{ outage }` ("limit", "overload" or "signIn"). It may take as long as it likes. An MCP tool is
 * called by its bare name. An answer may have its own `usage`, and an `ending`: "dropped" in
 * mid-stream, "blocked" for safety, or "maxTokens". The request holds:
 * - `said`: the user's texts, without the context that agents add in the user's name
 * - `results`: the texts of all tool results
 * - `sinceUser`: those of them that follow the last user text
 * - `tools`: the names of the tools on offer
 * - `whole`: the body as it was sent
 * - `signal`: aborted if the agent hangs up before the answer
 */
export async function startModel(script) {
  const requests = [];

  async function serve(incoming, response) {
    const whole = await readText(incoming);
    const { pathname } = new URL(incoming.url, "http://127.0.0.1");
    const format = formats.find(({ paths }) => paths.test(pathname));
    if (!format) return sendJson(response, 404, {});
    // Codex tries a WebSocket first with its own provider.
    if (incoming.headers.upgrade) return sendJson(response, 426, {});

    const body = JSON.parse(whole || "{}");
    const aside = format.aside(pathname, body);
    if (aside?.json) return sendJson(response, 200, aside.json);
    if (aside) return sendEvents(response, format.events(aside, body));

    const hungUp = new AbortController();
    response.on("close", () => response.writableEnded || hungUp.abort());
    const request = { ...summarise(format.read(body)), whole, signal: hungUp.signal };
    requests.push(request);

    const answer = await script(request);
    if (hungUp.signal.aborted) return;
    if (answer.error) return sendJson(response, answer.status, format.failure(answer));
    if (answer.outage) return sendJson(response, ...format.outage(answer));
    if (body.stream === false) return sendJson(response, 200, format.whole(answer, body));
    sendEvents(response, format.events(answer, body));
  }

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error) => {
      if (response.destroyed) return;
      console.error("the scripted model failed:", error);
      // Agents would retry a 500 for minutes.
      sendJson(response, 400, { error: { message: String(error) } });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    async close() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

function summarise({ history, tools }) {
  const all = (key, entries) => entries.filter((entry) => key in entry).map((entry) => entry[key]);
  const lastSaid = history.findLastIndex((entry) => "said" in entry);
  return {
    said: all("said", history),
    results: all("result", history),
    sinceUser: all("result", history.slice(lastSaid + 1)),
    tools,
  };
}

function sendJson(response, status, body, headers) {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(JSON.stringify(body));
}

function sendEvents(response, events) {
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const event of events) {
    if (event.type) response.write(`event: ${event.type}\n`);
    response.write(`data: ${JSON.stringify(event)}\n\n`);
  }
  response.end();
}
