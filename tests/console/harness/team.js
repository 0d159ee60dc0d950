import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { binary, env } from "../../clients/baton.js";
import { claim } from "../../support/claim.js";

/** A workspace of its own, with a member called ada, and the means to act as its agents. */
export class Team {
  #workers = [];

  static async create(baton) {
    const team = Object.assign(new Team(), {
      baton,
      workspace: `team-${randomUUID().slice(0, 8)}`,
    });
    team.member = await team.token("ada", "member");
    team.agent = await team.token("worker", "agent", "--agent", "*");
    return team;
  }

  get origin() {
    return new URL(this.baton.url).origin;
  }

  token(subject, role, ...flags) {
    return this.baton.token(role, "--subject", subject, "--workspace", this.workspace, ...flags);
  }

  mutate(name, input, fields, token = this.member) {
    return this.baton.mutate(token, name, input, fields);
  }

  async read(root, id, fields) {
    const query = `query ($id: ID!) { ${root}(id: $id) { ${fields} } }`;
    return (await this.baton.request(this.member, query, { id }))[root];
  }

  /** Answers with its id, and the path that shows it. */
  async delegate(input, token) {
    const whole = { target: { agent: "coder" }, brief: "work", ...input };
    const { delegation } = await this.mutate(
      "delegationCreate",
      whole,
      "delegation { id session { id } }",
      token,
    );
    return { id: delegation.id, session: delegation.session?.id, path: `/work/${delegation.id}` };
  }

  /** A run that the test itself writes. */
  async claim(agent = "coder") {
    const { lease, run } = await claim(this.baton, this.agent, { agent });
    const write = (name, input, fields) => this.mutate(name, { lease, ...input }, fields, lease);
    const emit = (...events) =>
      write("runEventsAppend", {
        events: events.map(({ frame, ...content }) => ({ frame, content })),
      });
    return {
      id: run.id,
      lease,
      write,
      emit,
      say: (...texts) =>
        emit(...texts.map((text) => ({ assistantText: { text, markdown: true } }))),
      finish: (outcome = "COMPLETED", rest = {}) => write("runFinish", { outcome, ...rest }),
      upload: async (name, role, body, type = "text/plain") => {
        const url = `${this.origin}/artifacts?${new URLSearchParams({ name, role })}`;
        const headers = { authorization: `Bearer ${lease}`, "content-type": type };
        assert.ok((await fetch(url, { method: "PUT", headers, body })).ok);
      },
    };
  }

  /** A real worker, whose briefs are shell scripts unless it is given a command. */
  startWorker(agent = "shell", command = ["sh"], more = []) {
    const connection = [
      "--url",
      this.origin,
      "--token",
      this.agent,
      "--work-dir",
      `${this.baton.directory}/work`,
    ];
    const flags = ["--agent", agent, "--concurrency", "4", "--log", "error", ...connection];
    this.#workers.push(
      spawn(binary, ["worker", ...flags, ...more, "--", ...command], { env, stdio: "inherit" }),
    );
  }

  async dissolve() {
    await Promise.all(this.#workers.map((worker) => worker.kill() && once(worker, "exit")));
  }
}
