// A git repository for a worker to read.
import { execFileSync } from "node:child_process";
import { scratchFolder } from "./scratch.js";

const env = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Ada",
  GIT_AUTHOR_EMAIL: "ada@example.com",
  GIT_COMMITTER_NAME: "Ada",
  GIT_COMMITTER_EMAIL: "ada@example.com",
};

/** Its one commit has the files that `script` makes. `sh` runs another script in it. */
export function repository(script) {
  const path = scratchFolder("repository");
  const sh = (text, more) =>
    execFileSync("sh", ["-ec", text], {
      cwd: path,
      env: { ...env, ...more },
      encoding: "utf8",
    }).trim();
  sh(`git init -q -b main; ${script}\ngit add .; git -c gc.auto=0 commit -qm Start`);
  return { path, sh };
}
