// Anthropic's Messages API, as Claude Code uses it.
import { newId, offeredName, pieces, textOf, usage } from "./common.js";

export const paths = /^\/v1\/messages/;

/** The canned answer to a request that is no part of the conversation. */
export function aside(path, body) {
  if (path.endsWith("/count_tokens")) return { json: { input_tokens: usage.input } };
  if (body.tools?.length) return undefined;
  const text = "Scripted";
  return body.stream ? { text } : { json: whole({ text }, body) };
}

export function read(body) {
  const history = body.messages
    .filter(({ role }) => role !== "assistant")
    .flatMap(({ role, content }) => blocksOf(content).flatMap((block) => entries(role, block)));
  return { history, tools: toolNames(body) };
}

const toolNames = (body) => body.tools.map(({ name }) => name);
const blocksOf = (content) => (typeof content === "string" ? [{ text: content }] : content);

const reminder = /<system-reminder>.*?<\/system-reminder>/gs;
const steer = /The user sent a new message while you were working:\n(.*?)\n\nThis is how[^\n]*/gs;

// A message sent in mid-turn reaches the model wrapped in an explanation, in any kind of block.
function entries(role, block) {
  const text = block.text ?? textOf(block.content);
  const steers = [...text.matchAll(steer)].map(([, said]) => ({ said }));
  const own = text.replace(reminder, "").replace(steer, "").trim();
  if (block.type === "tool_result") return [{ result: own }, ...steers];
  if (role !== "user" || !own || own.startsWith("[Request interrupted")) return steers;
  return [{ said: own }, ...steers];
}

export function failure({ error }) {
  return { type: "error", error: { type: "invalid_request_error", message: error } };
}

export function outage({ outage, resetsAt }) {
  const [status, type] = {
    limit: [429, "rate_limit_error"],
    overload: [529, "overloaded_error"],
    signIn: [401, "authentication_error"],
  }[outage];
  const limit = {
    "anthropic-ratelimit-unified-status": "rejected",
    "anthropic-ratelimit-unified-representative-claim": "five_hour",
    "anthropic-ratelimit-unified-reset": resetsAt,
  };
  return [status, { type: "error", error: { type, message: type } }, resetsAt ? limit : {}];
}

export function events(answer, body) {
  const reason = { blocked: "refusal", maxTokens: "max_tokens" }[answer.ending];
  const all = [
    { type: "message_start", message: message(body, answer.usage) },
    ...[...blocks(answer, body)].flatMap(([start, deltas], index) => [
      { type: "content_block_start", index, content_block: start },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason: reason ?? (answer.call ? "tool_use" : "end_turn") },
      usage: { output_tokens: (answer.usage ?? usage).output },
    },
    { type: "message_stop" },
  ];
  const overload = outage({ outage: "overload" })[1];
  return answer.ending === "dropped" ? [...all.slice(0, -3), overload] : all;
}

/** After a dropped stream, Claude Code asks for the answer in one piece. */
export function whole({ text }, body) {
  return { ...message(body), content: [{ type: "text", text }], stop_reason: "end_turn" };
}

function message({ model }, { input, cached } = usage) {
  return {
    id: newId("msg"),
    type: "message",
    role: "assistant",
    model,
    content: [],
    stop_reason: null,
    usage: { input_tokens: input - cached, cache_read_input_tokens: cached, output_tokens: 0 },
  };
}

function* blocks({ thinking, text, call }, body) {
  if (thinking) {
    const deltas = pieces(thinking).map((thinking) => ({ type: "thinking_delta", thinking }));
    const signature = { type: "signature_delta", signature: "c2NyaXB0ZWQ=" };
    yield [{ type: "thinking", thinking: "", signature: "" }, [...deltas, signature]];
  }
  if (text) {
    yield [{ type: "text", text: "" }, pieces(text).map((text) => ({ type: "text_delta", text }))];
  }
  if (call) {
    const name = offeredName(call.tool, toolNames(body));
    const input = { type: "input_json_delta", partial_json: JSON.stringify(call.input) };
    yield [{ type: "tool_use", id: newId("toolu"), name, input: {} }, [input]];
  }
}
