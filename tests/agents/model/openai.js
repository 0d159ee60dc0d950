// OpenAI's Responses API, as Codex uses it.
import { newId, offeredName, pieces, textOf, usage } from "./common.js";

export const paths = /^\/v1\/(responses|models)/;

/** The canned answer to a request that is no part of the conversation. */
export function aside(path, body) {
  if (path.endsWith("/models")) return { json: { models: [] } };
  // Only the request for a session's title prescribes the form of its answer.
  if (body.text?.format) return { text: JSON.stringify({ title: "Scripted" }) };
  return undefined;
}

// Codex adds context in the user's name.
const context = /^(<(environment_context|turn_aborted|user_instructions)>|# AGENTS\.md)/;

export function read(body) {
  const history = body.input.flatMap((item) => {
    if (item.type?.endsWith("_call_output")) return [{ result: textOf(item.output) }];
    if (item.role !== "user") return [];
    return item.content.flatMap(({ text }) => (text && !context.test(text) ? { said: text } : []));
  });
  return { history, tools: [...offered(body).keys()] };
}

/** How to call each tool, by its full name. An MCP server's tools come in a namespace. */
function offered({ tools = [] }) {
  return new Map(
    tools.flatMap(({ type, name = type, tools }) =>
      type === "namespace"
        ? tools.map((tool) => [`${name}__${tool.name}`, { namespace: name, name: tool.name }])
        : [[name, { name }]],
    ),
  );
}

export function failure({ error }) {
  return { error: { type: "invalid_request_error", message: error } };
}

export function outage({ outage, resetsAt }) {
  const [status, error] = {
    limit: [429, { type: "usage_limit_reached", resets_at: resetsAt }],
    overload: [503, { code: "server_is_overloaded" }],
    signIn: [401, {}],
  }[outage];
  return [status, { error: { ...error, message: outage } }];
}

export function events(answer, body) {
  const [id, { input, cached, output }] = [newId("resp"), answer.usage ?? usage];
  const used = {
    input_tokens: input,
    input_tokens_details: { cached_tokens: cached },
    output_tokens: output,
    total_tokens: input + output,
  };
  const all = [
    { type: "response.created", response: { id } },
    ...[...items(answer, body)].flatMap(({ item, empty, deltas = [] }, output_index) => [
      { type: "response.output_item.added", output_index, item: { ...item, ...empty } },
      ...deltas.map((delta) => ({ ...delta, output_index, item_id: item.id })),
      { type: "response.output_item.done", output_index, item },
    ]),
    { type: "response.completed", response: { id, usage: used } },
  ];
  return answer.ending === "dropped" ? all.slice(0, -2) : all;
}

function* items({ thinking, text, call }, body) {
  if (thinking) {
    const type = "response.reasoning_summary_text.delta";
    const summary = [{ type: "summary_text", text: thinking }];
    yield {
      item: { type: "reasoning", id: newId("rs"), summary },
      empty: { summary: [] },
      deltas: pieces(thinking).map((delta) => ({ type, summary_index: 0, delta })),
    };
  }
  if (text) {
    const type = "response.output_text.delta";
    const content = [{ type: "output_text", text }];
    yield {
      item: { type: "message", id: newId("msg"), role: "assistant", content },
      empty: { content: [] },
      deltas: pieces(text).map((delta) => ({ type, content_index: 0, delta })),
    };
  }
  if (call) {
    const tools = offered(body);
    const target = tools.get(offeredName(call.tool, [...tools.keys()])) ?? { name: call.tool };
    const ids = { id: newId("fc"), call_id: newId("call") };
    yield {
      item: { type: "function_call", ...ids, ...target, arguments: JSON.stringify(call.input) },
    };
  }
}
