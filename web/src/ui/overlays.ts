import { useLocation, useNavigate, useSearchParams, type Location, type To } from "react-router";

const KINDS = [
  "delegate",
  "worker",
  "stop",
  "correct",
  "resume",
  "prioritize",
  "budget",
  "run",
  "file",
  "attachment",
  "changes",
  "collaborate",
  "dispatch",
  "verdict",
  "reset",
  "rerun",
  "delete",
  "batch",
  "stop-batch",
  "compare",
  "judge",
  "invite",
  "device",
  "revoke-pass",
  "revoke-person",
  "webhook",
  "rotate-secret",
  "delete-webhook",
] as const;

export type OverlayKind = (typeof KINDS)[number];

export interface Overlay {
  kind: OverlayKind;
  id: string;
}

interface Overlays {
  stack: Overlay[];
  open: (kind: OverlayKind, id?: string) => void;
  closeTop: () => void;
  /** Goes on to what a form has made. Back does not return to the form. */
  leaveFor: (to: To) => void;
}

/** Going back takes a moment, and a second Escape meanwhile must not leave the page. */
let leaving: Location | undefined;

function beginsLeaving(here: Location): boolean {
  const isFirst = leaving !== here;
  leaving = here;
  return isFirst;
}

function entryOf({ kind, id }: Overlay): string {
  return id ? `${kind}.${id}` : kind;
}

/** The stack is the URL's `open` parameters, so a reload, a link and Back all work. */
export function useOverlays(): Overlays {
  const [parameters] = useSearchParams();
  const navigate = useNavigate();
  const here = useLocation();
  const stack = parameters.getAll("open").flatMap((entry) => {
    const [name, ...id] = entry.split(".");
    const kind = KINDS.find((known) => known === name);
    return kind ? [{ kind, id: id.join(".") }] : [];
  });
  const showing = (overlays: Overlay[]): To => {
    const next = new URLSearchParams(parameters);
    next.delete("open");
    for (const overlay of overlays) next.append("open", entryOf(overlay));
    return { search: next.toString() };
  };
  return {
    stack,
    open(kind, id = "") {
      // The router's own copy lags, and the second click of a double click comes before it knows.
      const isOpen = new URLSearchParams(location.search).has("open", entryOf({ kind, id }));
      if (!isOpen) void navigate(showing([...stack, { kind, id }]), { state: "overlay" });
    },
    closeTop() {
      if (here.state !== "overlay") void navigate(showing(stack.slice(0, -1)), { replace: true });
      else if (beginsLeaving(here)) void navigate(-1);
    },
    leaveFor: (to) => void navigate(to, { replace: true }),
  };
}

/** A choice within a view, kept in the URL without a step in the history. */
export function useChoice(name: string): [string | null, (value: string | null) => void] {
  const [parameters, setParameters] = useSearchParams();
  const state: unknown = useLocation().state;
  const choose = (value: string | null): void => {
    // The router's own copy lags behind a choice that was made a moment ago.
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParameters(next, { replace: true, state });
  };
  return [parameters.get(name), choose];
}
