import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { launch, removeFolder, run, scratchFolder, until } from "./scratch.js";

export const binary =
  process.env.BATON_BIN ?? join(import.meta.dirname, "../../target/debug/baton");
assert(existsSync(binary), `${binary} is missing: run \`cargo build\`, or set BATON_BIN`);

// A developer's own settings must not point the tests at a database that matters.
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(DATABASE_URL$|BATON_)/.test(name)),
  ),
  // Servers and workers list their private folders there.
  XDG_STATE_HOME: scratchFolder("state"),
};

// Nor may a command fall back on their data directory.
const withEnv = (options = {}) => ({
  ...options,
  env: {
    ...env,
    BATON_DATA_DIR: options.env?.BATON_DATA_DIR ?? scratchFolder("data"),
    ...options.env,
  },
});

/** Starts a `baton` command, as `launch` does. `options.env` adds to the environment, and
 * `options.openFiles` are arguments for `ulimit`. */
export function launchCommand(args, { openFiles, ...options } = {}) {
  if (!openFiles) return launch(binary, args, withEnv(options));
  const limited = ["-c", `ulimit ${openFiles} && exec "$0" "$@"`, binary, ...args];
  return launch("sh", limited, withEnv(options));
}

/** Runs a `baton` command to its end, and answers with its `code`, `stdout` and `stderr`. */
export const runCommand = (args, options) => run(binary, args, withEnv(options));

/** A `baton serve` that listens, with a data directory of its own. */
export async function startServer({
  flags = [],
  env = {},
  address = "127.0.0.1:0",
  openFiles,
} = {}) {
  const directory = scratchFolder("server");
  const options = { env: { BATON_DATA_DIR: directory, ...env } };
  const lives = [];

  const server = {
    directory,
    /** These three are set by `start`: `host:port`, `http://host:port`, and the API's URL. */
    address,
    origin: undefined,
    url: undefined,

    /** The newest process, as `launch` gives it. */
    get process() {
      return lives.at(-1);
    },

    /** All that it has printed, through every restart. */
    get log() {
      return lives.map((life) => life.log).join("");
    },

    /** Starts it again, by default on the same port. */
    async start(address = server.address) {
      const life = launchCommand(["serve", "--listen", address, ...flags], {
        ...options,
        openFiles,
      });
      lives.push(life);
      const announced = () => life.stdout.match(/^listening on (\S+)\n/m)?.[1];
      await until(() => announced() || !life.running, { what: "the server to listen" });
      assert(announced(), `the server did not start:\n${life.log}`);
      const { host, origin } = new URL(announced());
      Object.assign(server, { address: host, origin, url: `${origin}/graphql` });
    },

    /** The most memory that it has had resident, in bytes. */
    peakMemory() {
      const status = readFileSync(`/proc/${server.process.pid}/status`, "utf8");
      return 1024 * status.match(/VmHWM:\s*(\d+)/)[1];
    },

    signal: (name) => server.process.signal(name),

    /** Answers with its exit code, or the name of the signal that killed it. */
    stop(signal = "SIGTERM") {
      server.signal(signal);
      // A frozen process would never act on the signal.
      server.signal("SIGCONT");
      return server.process.exited;
    },

    async restart(signal) {
      await server.stop(signal);
      await server.start();
    },

    async remove() {
      await server.stop();
      removeFolder(directory);
    },

    /** Runs a command with this server's environment and data directory. */
    command: (...args) => runCommand(args, options),

    async token(role, ...flags) {
      const subject = flags.includes("--subject") ? [] : ["--subject", `a-${role}`];
      const made = await server.command("token", ...subject, "--role", role, ...flags);
      assert.equal(made.code, 0, made.stderr);
      return made.stdout.trim();
    },

    /** Answers with the HTTP response, whatever it is. */
    post: (token, query, variables) =>
      fetch(server.url, {
        method: "POST",
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        body: JSON.stringify({ query, variables }),
      }),

    /** Answers with the data of an operation that must succeed. */
    async request(token, query, variables) {
      const { data, errors } = await (await server.post(token, query, variables)).json();
      assert.equal(errors, undefined);
      return data;
    },

    /** Answers with the payload of a mutation that must succeed. */
    async mutate(token, name, input, fields) {
      const payload = (await server.request(token, mutation(name, fields), { input }))[name];
      assert.deepEqual(payload.userErrors, []);
      return payload;
    },
  };

  await server.start();
  return server;
}

/** The document of a mutation, whose one variable is `input`. */
export function mutation(name, fields = "") {
  return `mutation ($input: ${name[0].toUpperCase()}${name.slice(1)}Input!) {
    ${name}(input: $input) { ${fields} userErrors { code message } }
  }`;
}
