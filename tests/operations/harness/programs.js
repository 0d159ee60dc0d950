// The programs that stand around Baton in production.
import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { delimiter, join } from "node:path";
import { unprivileged } from "../../support/postgres.js";
import { freePort, launch, scratchFolder, until } from "../../support/scratch.js";
import { adapt, documented, repositoryFile, shell } from "./page.js";

export function program(name) {
  // An ordinary user's PATH leaves out the folder where Debian puts servers.
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  assert(path, `${name} is missing: install it, or put it on the PATH`);
  return path;
}

export async function listens(port) {
  const socket = connect(port, "127.0.0.1");
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** Answers with a function that stops it, and whose `log` gives its output. */
async function listening(name, args, port, options) {
  const started = launch(program(name), args, options);
  await until(() => !started.running || listens(port), { what: `${name} to listen` });
  assert(started.running, `${name} did not start:\n${started.log}`);
  const stop = () => {
    started.signal("SIGKILL");
    return started.exited;
  };
  return Object.assign(stop, { log: () => started.log });
}

/** The path of a new CA's certificate, and a certificate for `localhost` that it signed. */
export async function certificates() {
  const cwd = scratchFolder("certificates");
  const make = `${program("openssl")} req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256`;
  await shell(
    `${make} -keyout ca.key -out ca.pem -subj /CN=authority
     ${make} -keyout key.pem -out cert.pem -subj /CN=localhost -CA ca.pem -CAkey ca.key \\
       -addext subjectAltName=DNS:localhost -addext basicConstraints=critical,CA:false`,
    { cwd },
  );
  const read = (name) => readFileSync(join(cwd, name));
  return { authority: join(cwd, "ca.pem"), cert: read("cert.pem"), key: read("key.pem") };
}

/** Answers with the URL of a database, by way of a PgBouncer in this pool mode. */
export async function startPgBouncer(t, databaseUrl, mode) {
  const cwd = scratchFolder("pgbouncer");
  const url = new URL(databaseUrl);
  const port = await freePort();
  const settings = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = trust",
    "auth_file = users.txt",
    `pool_mode = ${mode}`,
  ];
  writeFileSync(join(cwd, "pgbouncer.ini"), `${settings.join("\n")}\n`);
  writeFileSync(join(cwd, "users.txt"), `"${url.username}" ""\n`);
  chmodSync(cwd, 0o755);
  t.after(await listening("pgbouncer", ["pgbouncer.ini"], port, { cwd, ...unprivileged() }));
  url.port = port;
  return url.href;
}

/** nginx as the page sets it up, but for its ports and its idle limit. */
export async function startNginx(replicas, idleLimit) {
  const folder = scratchFolder("nginx");
  const port = await freePort();
  const [makeCertificate] = documented("Proxy");
  program("openssl");
  mkdirSync(join(folder, "baton"));
  await shell(makeCertificate, { cwd: join(folder, "baton") });

  const site = adapt(repositoryFile("deploy/nginx.conf"), {
    "127.0.0.1:4741 ": `${replicas[0].address} `,
    "127.0.0.1:4742 ": `${replicas[1].address} `,
    "listen 443": `listen 127.0.0.1:${port}`,
    "proxy_read_timeout 330s": `proxy_read_timeout ${idleLimit}`,
  });
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const main = `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http {
      access_log access.log;
      ${spools.map((it) => `${it}_temp_path ${it};`).join(" ")}
      ${site}
    }`;
  writeFileSync(join(folder, "nginx.conf"), main);
  const args = ["-e", "stderr", "-p", folder, "-c", join(folder, "nginx.conf")];
  const stop = await listening("nginx", args, port);
  return {
    stop,
    errorLog: stop.log,
    origin: `https://localhost:${port}`,
    certificate: join(folder, "baton/cert.pem"),
    accessLog: () => readFileSync(join(folder, "access.log"), "utf8"),
  };
}
