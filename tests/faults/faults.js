import { setTimeout as sleep } from "node:timers/promises";

const TERMINATE = `select pg_terminate_backend(pid) from pg_stat_activity
  where usename = current_user and pid <> pg_backend_pid() and (pid % 2 = 0 or $1)`;

async function kill(target, { millis }) {
  await target.kill();
  await sleep(millis);
  await target.start();
}

async function freeze(target, { millis }) {
  target.signal("SIGSTOP");
  await sleep(millis);
  target.signal("SIGCONT");
}

async function crash(postgres, { millis }) {
  await postgres.stop("immediate");
  await sleep(millis);
  await postgres.start();
}

const silence = (replica) => replica.link.silence();
const failOver = (postgres) => postgres.failOver();

async function dropReplies(proxies, { millis }) {
  proxies.forEach((proxy) => (proxy.dropping = true));
  await sleep(millis);
  proxies.forEach((proxy) => (proxy.dropping = false));
}

/** `weight` is how many of each round of faults are of this kind. */
function kindsOf({ replicas, workers, postgres, proxies, sql }) {
  const terminate = (_, { all }) => sql(TERMINATE, [all]);
  return [
    { name: "replica killed", weight: 2, targets: replicas, inject: kill, longest: 800 },
    // It can outlast a lease, a client's patience, and the 5 s that an idle transaction gets.
    { name: "replica frozen", weight: 2, targets: replicas, inject: freeze, longest: 6500 },
    { name: "worker killed", weight: 1, targets: workers, inject: kill, longest: 800 },
    { name: "worker frozen", weight: 1, targets: workers, inject: freeze, longest: 4500 },
    { name: "Postgres crashed", weight: 1, targets: [postgres], inject: crash, longest: 300 },
    { name: "failovers", weight: 1, targets: [postgres], inject: failOver, longest: 0 },
    { name: "links gone silent", weight: 1, targets: replicas, inject: silence, longest: 0 },
    { name: "connections ended", weight: 2, targets: [postgres], inject: terminate, longest: 0 },
    { name: "replies dropped", weight: 3, targets: [proxies], inject: dropReplies, longest: 700 },
  ];
}

/** Faults overlap, but on one target each waits for the last. Answers once all have healed. */
export async function injectFaults(cluster, random, history, count) {
  const deck = random.deal(kindsOf(cluster).flatMap((kind) => Array(kind.weight).fill(kind)));
  const healed = new Map();
  for (let number = 1; number <= count; number++) {
    await random.pause(300, 1300);
    const { name, targets, inject, longest } = deck.next().value;
    const target = random.pick(targets);
    const details = { millis: random.between(longest / 10, longest), all: random.chance(0.5) };
    // A queue of faults for one target would keep it down, and leave the clients nothing to do.
    await healed.get(target);
    history.faults.push({ name, target: target.name, at: new Date(), millis: details.millis });
    healed.set(target, inject(target, details));
    if (number % 50 === 0) console.log(`${number} faults, ${history.writes.length} requests`);
  }
  await Promise.all(healed.values());
}
