// What the clients and the checker agree on.

/** Served by `baton worker`, with COMMAND. */
export const COMMAND_AGENT = "command";
/** Served by the scripted workers, through the API. */
export const SCRIPTED_AGENT = "scripted";

/** The workspace of batches, artifacts, collaborations and erasure. */
export const STUDIO = "studio";

export const COMMAND = 'read -r brief; for n in 1 2 3 4 5; do echo "$n $brief"; sleep 0.1; done';
export const commandOutput = (brief) => [1, 2, 3, 4, 5].map((n) => `${n} ${brief}\n`).join("");

export const ENDINGS = ["COMPLETED", "FAILED", "ABORTED"];

/** Every text that is written is unique, and holds a marker if it is private. */
export const textFor = (key, visibility) => (visibility === "WORKSPACE" ? key : `SECRET-${key}`);
export const markersIn = (text) => text.match(/SECRET-[\w.-]+/g) ?? [];

/** Makes keys that tell who used them. */
export function keysOf(name) {
  let count = 0;
  return () => `${name}.${++count}`;
}

/** An id of the API as the database has it, less the hyphens. */
export const bare = (id) => id.split("_")[1];
