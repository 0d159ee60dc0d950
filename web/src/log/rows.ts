import type { LogEventFragment, MessageFragment } from "../api/generated";

export type Content = LogEventFragment["content"];
export type ContentOf<Kind extends Content["__typename"]> = Extract<Content, { __typename: Kind }>;

/** A replay also reads the frame that each event lies under. */
export type LogEvent = LogEventFragment & { frame?: { id: string } | null };

/** One or more events, as one item of the list. It has the id and the time of the first. */
export interface Row extends LogEventFragment {
  /** The index of its first event. */
  start: number;
  /** For a call, its result. */
  result?: ContentOf<"ToolResult">;
  /** For the end of a run, whether the text before it already holds its result. */
  isResultShown?: boolean;
  /** For a text, whether it may have begun before the first event. */
  isHeadless?: boolean;
  /** For a text, whether the agent gave it up. */
  isAbandoned?: boolean;
}

/** Beyond either, a text is shown in parts, so that only those in view are drawn. */
const LONG_PIECES = 200;
const LONG_CHARACTERS = 16_000;

/** Joins pieces of text, puts results under their calls, and gives each message its newest state. */
export function rowsOf(events: LogEvent[], hasEarlier: boolean): Row[] {
  const rows: Row[] = [];
  const calls = new Map<string, Row>();
  const messages = new Map<string, Row>();
  const spoken = new Map<string | null, string>();
  const abandoned = abandonedIn(events);
  for (let start = 0; start < events.length; start++) {
    const event = events[start] as LogEventFragment;
    const { content, runId } = event;
    const row: Row = { ...event, start };
    if (isText(content)) {
      const pieces = textFrom(events, start, abandoned);
      const isAbandoned = abandoned.has(event.id);
      for (const part of parts(pieces, start, hasEarlier && start === 0))
        rows.push({ ...part, isAbandoned });
      if (content.__typename === "AssistantText" && !isAbandoned)
        spoken.set(runId, (spoken.get(runId) ?? "") + pieces.map((it) => it.content.text).join(""));
      start += pieces.length - 1;
      continue;
    }
    if (content.__typename === "ToolCall") calls.set(`${runId ?? ""} ${content.callId}`, row);
    if (content.__typename === "ToolResult") {
      const call = calls.get(`${runId ?? ""} ${content.callId}`);
      if (call && !call.result) {
        call.result = content;
        continue;
      }
    }
    if (content.__typename === "RunEnded") {
      const [said, result] = [spoken.get(content.run.id)?.trim(), content.run.result?.trim() ?? ""];
      // The start of what it said may not be loaded.
      row.isResultShown = Boolean(
        said && (said.includes(result) || (hasEarlier && result.endsWith(said))),
      );
    }
    if (content.__typename === "MessageAdmitted") messages.set(content.message.id, row);
    else if ("message" in content) {
      const admitted = messages.get(content.message.id);
      if (admitted) admitted.content = { __typename: "MessageAdmitted", message: content.message };
      if (admitted && (content.__typename === "MessageWithdrawn" || follows(rows, admitted)))
        continue;
    }
    if (!isRoutine(content)) rows.push(row);
  }
  return rows;
}

/** The row that shows an event: its own, its call's, or that of the text which it is a piece of. */
export function rowHolding(rows: Row[], events: LogEvent[], id: string): Row | undefined {
  const index = events.findIndex((event) => event.id === id);
  const call = rows.find(({ result }) => result && result === events[index]?.content);
  return call ?? rows.findLast((row) => row.start <= index);
}

/** A hit names the event at which its passage starts, and its words may be in a later part of that text. */
export function partWith(words: RegExp, rows: Row[], first: Row): Row {
  for (const row of rows.slice(rows.indexOf(first))) {
    if (row.content.__typename !== first.content.__typename) continue;
    if (isText(row.content) && words.test(row.content.text)) return row;
  }
  return first;
}

/** The ids of the pieces of text that a later event gives up. */
function abandonedIn(events: LogEventFragment[]): Set<string> {
  const ids = new Set<string>();
  const owed = new Map<string | null, number>();
  for (const { id, runId, content } of events.toReversed()) {
    const pieces = owed.get(runId) ?? 0;
    if (content.__typename === "TextAbandoned") owed.set(runId, Math.max(pieces, content.pieces));
    if (content.__typename === "AssistantText" && pieces > 0) {
      ids.add(id);
      owed.set(runId, pieces - 1);
    }
  }
  return ids;
}

/** A message that is taken straight away need not be shown again. */
function follows(rows: Row[], admitted: Row): boolean {
  return (
    rows
      .slice(-2)
      .every((row) => row.start <= admitted.start || row.content.__typename === "TurnChanged") &&
    rows.slice(-2).includes(admitted)
  );
}

function isRoutine(content: Content): boolean {
  if (content.__typename !== "TurnChanged")
    return content.__typename === "Usage" || content.__typename === "TextAbandoned";
  return !content.reason && (content.state === "RUNNING" || content.state === "WAITING");
}

/** The turn that was live when a message came in, if another one ran it. */
export function admittedElsewhere({
  createdAt,
  turn,
  delegation,
}: MessageFragment): string | undefined {
  // A delegation records that for its first message, and not for one that resumed it.
  const admitted = createdAt === delegation.createdAt ? delegation.admissionTurn?.id : undefined;
  return admitted === turn?.id ? undefined : admitted;
}

type Text = ContentOf<"AssistantText" | "Thinking" | "Diagnostic">;
type Piece = LogEventFragment & { content: Text };

export function isText(content: Content | undefined): content is Text {
  return ["AssistantText", "Thinking", "Diagnostic"].includes(content?.__typename ?? "");
}

function textFrom(events: LogEvent[], start: number, abandoned: Set<string>): Piece[] {
  const [first] = events.slice(start, start + 1);
  const continues = (next?: LogEvent): boolean =>
    next?.content.__typename === first?.content.__typename &&
    next?.runId === first?.runId &&
    next?.frame?.id === first?.frame?.id &&
    abandoned.has(next?.id ?? "") === abandoned.has(first?.id ?? "");
  let end = start + 1;
  while (continues(events[end])) end++;
  return events.slice(start, end) as Piece[];
}

/** The cuts depend on the pieces themselves, so they stay put when the log grows at either end. */
function parts(pieces: Piece[], start: number, isHeadless: boolean): Row[] {
  const length = pieces.reduce((sum, { content }) => sum + content.text.length, 0);
  const isLong = pieces.length > LONG_PIECES || length > LONG_CHARACTERS;
  const rows: (Row & Piece)[] = [];
  let isOpen = false;
  let fences = 0;
  for (const [index, piece] of pieces.entries()) {
    const { text } = piece.content;
    const row = rows.at(-1);
    if (row && isOpen) row.content.text += text;
    else rows.push({ ...piece, content: { ...piece.content }, start: start + index, isHeadless });
    fences += text.split("```").length - 1;
    const isLandmark = parseInt(piece.id.slice(-2), 16) < 8 || text.length > LONG_CHARACTERS / 8;
    const isOverlong = (rows.at(-1)?.content.text.length ?? 0) > LONG_CHARACTERS * 4;
    isOpen = !isOverlong && !(isLong && isLandmark && text.endsWith("\n") && fences % 2 === 0);
  }
  return rows;
}
