import { randomUUID } from "node:crypto";

/** The tokens that an answer claims to have used. `cached` is a part of `input`. */
export const usage = { input: 100, cached: 0, output: 20 };

export const newId = (prefix) => `${prefix}_${randomUUID().replaceAll("-", "")}`;

/** Short pieces, so that whoever reads the stream has to join them. */
export const pieces = (text = "") => text.match(/.{1,8}/gsu) ?? [];

/** The text of content that is either a string or a list of blocks. */
export function textOf(content = "") {
  return typeof content === "string" ? content : content.map(({ text }) => text ?? "").join("\n");
}

/** The name under which a tool is on offer: each agent prefixes MCP tools in its own way. */
export function offeredName(tool, names) {
  if (names.includes(tool)) return tool;
  return names.find((name) => name.startsWith("mcp_") && name.endsWith(`_${tool}`)) ?? tool;
}
