// Google's generateContent API, as Gemini CLI uses it.
import { offeredName, pieces, usage } from "./common.js";

export const paths = /^\/v1\w*\/models\//;

// One object satisfies the model router, the next-speaker check and the loop detector.
const verdict = JSON.stringify({
  reasoning: "Scripted",
  model_choice: "flash",
  complexity_reasoning: "Scripted",
  complexity_score: 1,
  next_speaker: "user",
  unproductive_state_analysis: "Scripted",
  unproductive_state_confidence: 0,
});

/** The canned answer to a request that is no part of the conversation. */
export function aside(path) {
  if (path.endsWith(":streamGenerateContent")) return undefined;
  if (path.endsWith(":countTokens")) return { json: { totalTokens: usage.input } };
  return { json: lastChunk([{ text: verdict }]) };
}

export function read(body) {
  const history = body.contents
    .filter(({ role }) => role === "user")
    .flatMap(({ parts }) => parts)
    .flatMap(({ text, functionResponse }) => {
      if (functionResponse) {
        const { response } = functionResponse;
        return [{ result: response.output ?? response.error ?? JSON.stringify(response) }];
      }
      return text && !text.startsWith("<session_context>") ? [{ said: text }] : [];
    });
  return { history, tools: toolNames(body) };
}

function toolNames({ tools = [] }) {
  return tools.flatMap((group) => group.functionDeclarations ?? []).map(({ name }) => name);
}

export function failure({ status, error }) {
  return { error: { code: status, status: "INVALID_ARGUMENT", message: error } };
}

export function outage({ outage }) {
  const quota = {
    "@type": "type.googleapis.com/google.rpc.QuotaFailure",
    violations: [{ quotaId: "RequestsPerDay" }],
  };
  const error = {
    limit: { code: 429, status: "RESOURCE_EXHAUSTED", details: [quota] },
    overload: { code: 503, status: "UNAVAILABLE" },
    signIn: { code: 401, status: "UNAUTHENTICATED" },
  }[outage];
  return [error.code, { error: { ...error, message: outage } }];
}

export function events({ thinking, text, call, ending, usage }, body) {
  if (ending === "blocked") return [chunk([], "SAFETY")];
  const parts = pieces(text).map((text) => ({ text }));
  // Gemini CLI takes each thought part for a whole thought.
  if (thinking) parts.unshift({ text: thinking, thought: true });
  if (call) {
    const name = offeredName(call.tool, toolNames(body));
    parts.push({ functionCall: { name, args: call.input } });
  }
  if (ending === "dropped") return parts.map((part) => chunk([part]));
  return [...parts.slice(0, -1).map((part) => chunk([part])), lastChunk(parts.slice(-1), usage)];
}

function chunk(parts, finishReason) {
  return { candidates: [{ index: 0, content: { role: "model", parts }, finishReason }] };
}

function lastChunk(parts, { input, cached, output } = usage) {
  const usageMetadata = {
    promptTokenCount: input,
    cachedContentTokenCount: cached,
    candidatesTokenCount: output,
    totalTokenCount: input + output,
  };
  return { ...chunk(parts, "STOP"), usageMetadata };
}
