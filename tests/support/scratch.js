// Folders, ports and processes that last no longer than the test's own process.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";

const cleanups = [];
process.on("exit", () => cleanups.reverse().forEach((cleanup) => cleanup()));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  // Death by a signal skips the exit hooks. A runner that handles the signal ends us by itself.
  process.on(signal, () => {
    if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
  });
}

export const removeFolder = (path) =>
  rmSync(path, { recursive: true, force: true, maxRetries: 10 });

/** A new folder, which is removed at exit if it is still there. */
export function scratchFolder(name) {
  const path = mkdtempSync(join(tmpdir(), `baton-${name}-`));
  cleanups.push(() => removeFolder(path));
  return path;
}

/**
 * Starts a program, which gets `lastSignal` if it still runs at exit. `log` is all that it has
 * printed, and `exited` gives its exit code, or the name of the signal that killed it.
 */
export function launch(program, args, { lastSignal = "SIGKILL", input, ...options } = {}) {
  const child = spawn(program, args, options);
  cleanups.push(() => child.kill(lastSignal));
  const launched = {
    pid: child.pid,
    stdout: "",
    stderr: "",
    log: "",
    running: true,
    signal: (name) => child.kill(name),
    exited: once(child, "close")
      .then(([code, signal]) => code ?? signal)
      .finally(() => (launched.running = false)),
  };
  for (const stream of ["stdout", "stderr"]) {
    child[stream]?.setEncoding("utf8").on("data", (text) => {
      launched[stream] += text;
      launched.log += text;
    });
  }
  // A program may exit without reading its input.
  child.stdin?.on("error", () => {}).end(input);
  return launched;
}

/** Runs a program to its end, whatever its exit code. */
export async function run(program, args, options) {
  const launched = launch(program, args, { timeout: 60_000, killSignal: "SIGKILL", ...options });
  const code = await launched.exited;
  return { code, stdout: launched.stdout, stderr: launched.stderr };
}

// The system gives out ports from 32768 up, and could give away one of those before it is used.
// Each process starts at its own place below them.
let lastPort = 11_000 + (process.pid % 200) * 100;

export async function freePort() {
  const port = ++lastPort;
  const server = createServer().listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    if (error.code === "EADDRINUSE") return freePort();
    throw error;
  }
  await once(server.close(), "close");
  return port;
}

/** Answers with the first value of `read` that is wanted. What `read` throws is not caught. */
export async function until(
  read,
  { isWanted = Boolean, timeout = 120_000, interval = 50, what = read } = {},
) {
  const deadline = performance.now() + timeout;
  for (;;) {
    const value = await read();
    if (isWanted(value)) return value;
    if (performance.now() > deadline) {
      throw new Error(
        `waited ${timeout} ms for ${what}, and last read ${inspect(value, { depth: 4 })}`,
      );
    }
    await sleep(interval);
  }
}
