import { useCallback, useState } from "react";

export interface Comment {
  path: string;
  /** In the new file, or in the old one if the line was removed. */
  line: number;
  isRemoved: boolean;
  code: string;
  text: string;
}

export type Comments = ReadonlyMap<string, Comment>;
export type Edit = (comment: Comment, text: string | null) => void;

const QUOTE_CHARACTERS = 200;

/** By run, so that closing the view loses no comment. */
const drafts = new Map<string, Comments>();

export function keyOf({ path, line, isRemoved, code }: Comment): string {
  return JSON.stringify([path, line, isRemoved, code]);
}

/** Editing with null removes a comment. */
export function useComments(run: string): [Comments, Edit] {
  const [comments, setComments] = useState<Comments>(drafts.get(run) ?? new Map());
  const edit: Edit = useCallback(
    (comment, text) => {
      const next = new Map(drafts.get(run));
      if (text === null) next.delete(keyOf(comment));
      else next.set(keyOf(comment), { ...comment, text });
      drafts.set(run, next);
      setComments(next);
    },
    [run],
  );
  return [comments, edit];
}

/** Each quotes its line, since numbers shift as the agent works. */
export function asBrief(heading: string, removed: string, comments: Comment[]): string {
  const parts = comments
    .toSorted((a, b) => a.path.localeCompare(b.path) || a.line - b.line)
    .map(({ path, line, isRemoved, code, text }) => {
      const place = `${path}:${String(line)}${isRemoved ? ` (${removed})` : ""}`;
      return `${place}\n\n    ${code.trim().slice(0, QUOTE_CHARACTERS)}\n\n${text.trim()}`;
    });
  return [heading, ...parts].join("\n\n");
}
