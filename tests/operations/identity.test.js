import assert from "node:assert/strict";
import { createHmac, sign } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { after, describe, test } from "node:test";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { startPostgres } from "../support/postgres.js";
import { until } from "../support/scratch.js";
import { startServer } from "../support/server.js";
import { openEvents, openSocket } from "./harness/wire.js";
import { faults, makeKey, now, startProvider } from "./provider.js";

const VIEWER = "{ viewer { subject workspace roles agents } }";
const ADA = { subject: "ada", workspace: "acme", roles: ["MEMBER"], agents: [] };
const SECRET = "a secret of at least thirty-two bytes";
const OFTEN = ["--oidc-key-refresh", "200ms"];

const postgres = await startPostgres({ settings: { fsync: "off" } });
after(postgres.remove);
const [rsa, ec, ed] = await Promise.all(["RS256", "ES256", "EdDSA"].map((alg) => makeKey(alg)));

async function provide(t, options) {
  const provider = await startProvider({ keys: [rsa.jwk], ...options });
  t.after(provider.stop);
  return provider;
}

async function serve(t, flags) {
  const server = await startServer({ flags, env: { DATABASE_URL: postgres.url() } });
  t.after(server.remove);
  return server;
}

/** A server that trusts the provider. `read` answers with the viewer, or with the refusal. */
async function trust(t, provider, flags = []) {
  const named = ["--oidc-issuer", provider.issuer, "--oidc-audience", "baton"];
  const server = await serve(t, [...named, ...flags]);
  const claims = (changes) => ({
    iss: provider.issuer,
    aud: "baton",
    sub: "ada",
    exp: now() + 600,
    workspace: "acme",
    roles: ["member"],
    ...changes,
  });
  const token = (changes, key = rsa, header) => key.sign(claims(changes), header);
  return { server, claims, token, read: async (...args) => read(server, await token(...args)) };
}

async function read(server, token) {
  const response = await server.post(token, VIEWER);
  const { data, errors } = await response.json();
  return data?.viewer ?? `${response.status} ${errors[0].extensions.code}`;
}
const REFUSED = "401 UNAUTHENTICATED";
const UNAVAILABLE = "503 UNAVAILABLE";

/** The first answer once the server has keys, which it may lack for a moment after it starts. */
const settled = (ask) =>
  until(async () => {
    const answer = await ask();
    return answer !== UNAVAILABLE && answer;
  });

/** The viewer over a socket, or the code that the socket was closed with. */
async function readOverSocket(server, token) {
  const client = createClient({
    url: server.url.replace("http", "ws"),
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${token}` },
    retryAttempts: 0,
  });
  try {
    for await (const { data } of client.iterate({ query: VIEWER })) return data.viewer;
  } catch (closed) {
    return closed.code;
  }
}

/** Signs as `signer` does, whatever the header says, which a JWT library will not. */
function mislabel(header, claims, signer) {
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const text = `${encode(header)}.${encode(claims)}`;
  return `${text}.${signer(Buffer.from(text)).toString("base64url")}`;
}

// Each test has a server of its own, and several spend their time waiting for it.
describe("an identity provider", { concurrency: 3 }, () => {
  test("an unknown key id fetches the set again, but 100 of them do not 100 times", async (t) => {
    const provider = await provide(t);
    const { read } = await trust(t, provider);
    assert.deepEqual(await settled(read), ADA);

    const [before, began] = [provider.keyFetches(), performance.now()];
    for (let number = 0; number < 100; number++) {
      assert.equal(await read({}, rsa, { kid: `unknown-${number}` }), REFUSED);
    }
    // A slower machine is allowed more, so its speed cannot fail this.
    const allowed = 1 + Math.ceil((performance.now() - began) / 5000);
    assert(provider.keyFetches() - before <= allowed, `${provider.keyFetches()} fetches`);

    // The periodic fetch is five minutes away, so only the token can bring the new key.
    provider.keys = [ec.jwk];
    await until(async () => (await read({}, ec)) !== REFUSED, { interval: 200 });
    assert.deepEqual(await read({}, ec), ADA);
    assert.equal(await read({}, rsa), REFUSED);
  });

  test("a withdrawn key stops working, though no token names an unknown one", async (t) => {
    const provider = await provide(t, { keys: [rsa.jwk, ec.jwk] });
    const { read } = await trust(t, provider, OFTEN);
    assert.deepEqual(await settled(read), ADA);
    provider.keys = [ec.jwk];
    await until(async () => (await read({}, rsa)) === REFUSED);
    assert.deepEqual(await read({}, ec), ADA);
  });

  test("a withdrawn key ends the streams that rest on it, and no others", async (t) => {
    const provider = await provide(t, { keys: [rsa.jwk, ec.jwk] });
    const { server, read, token } = await trust(t, provider, OFTEN);
    await settled(read);
    const [old, kept] = [await token({}, rsa), await token({}, ec)];
    const [ending, staying] = [await openSocket(server, old), await openSocket(server, kept)];
    const events = await openEvents(server, old, "subscription { delegationChanges { cursor } }");
    provider.keys = [ec.jwk];
    assert.equal(await until(() => ending.closeCode), 4403);
    await events.ended;
    assert.deepEqual((await staying.ask(VIEWER)).data.viewer, ADA);
  });

  test("only access tokens count", async (t) => {
    const { read } = await trust(t, await provide(t));
    await settled(read);
    const logout = { "http://schemas.openid.net/event/backchannel-logout": {} };
    for (const [expected, claims, typ] of [
      [ADA, {}, "at+jwt"],
      [ADA, {}, "application/AT+JWT"],
      [ADA, { scope: "openid" }, "JWT"],
      [ADA, { typ: "Bearer", nonce: "n" }, "JWT"],
      [REFUSED, { typ: "ID" }, "JWT"],
      [REFUSED, { token_use: "id" }],
      [REFUSED, { nonce: "n" }, "JWT"],
      [REFUSED, { at_hash: "h" }],
      [REFUSED, { events: logout }],
      [REFUSED, {}, "logout+jwt"],
    ]) {
      assert.deepEqual(await read(claims, rsa, { typ }), expected, JSON.stringify([claims, typ]));
    }
  });

  test("known keys outlast the provider", async (t) => {
    const provider = await provide(t);
    const { read } = await trust(t, provider, OFTEN);
    await settled(read);
    for (const fault of faults) {
      const before = provider.asked.length;
      provider.fault = fault;
      // A further request shows that the server has dealt with the first.
      await until(() => provider.asked.length >= before + 2);
      assert.deepEqual(await read(), ADA, fault);
    }
    provider.stop();
    assert.equal(await read({}, ec), REFUSED);
    assert.deepEqual(await read(), ADA);
  });

  test("the server starts without the provider, and has clients try again", async (t) => {
    const provider = await provide(t);
    provider.stop();
    const { server, token, ...its } = await trust(t, provider, ["--jwt-secret", SECRET]);
    assert.equal(await its.read(), UNAVAILABLE);
    assert.equal(await readOverSocket(server, await token()), 1013);
    const own = await server.token("viewer", "--jwt-secret", SECRET);
    assert.equal((await read(server, own)).subject, "a-viewer");

    await provider.start();
    assert.deepEqual(await settled(its.read), ADA);
  });

  test("discovery that names another issuer is not followed", async (t) => {
    const provider = await provide(t);
    provider.discovery.issuer += "/";
    const { read } = await trust(t, provider, OFTEN);
    await until(() => provider.asked.length >= 2);
    assert.equal(await read(), UNAVAILABLE);
    assert.equal(provider.keyFetches(), 0);
  });

  test("--oidc-jwks-url needs no discovery", async (t) => {
    const provider = await provide(t);
    const { read } = await trust(t, provider, ["--oidc-jwks-url", provider.keysUrl]);
    assert.deepEqual(await settled(read), ADA);
    assert.deepEqual(new Set(provider.asked), new Set(["/keys"]));
  });

  test("only the usable keys of a set verify, each with its own algorithm", async (t) => {
    const unusable = {
      "for encryption": await makeKey("RS256", { use: "enc" }),
      "not for verifying": await makeKey("ES256", { key_ops: ["deriveKey"] }),
      "of another algorithm": await makeKey("RS256", { alg: "RSA-OAEP" }),
    };
    const unlabelled = await makeKey("ES256", { alg: undefined });
    const shared = { kty: "oct", kid: "shared", k: Buffer.from(SECRET).toString("base64url") };
    const malformed = [
      null,
      { kty: "RSA", kid: "a", n: "!", e: 3 },
      { ...ec.jwk, kid: "b", x: "" },
    ];
    const keys = [...Object.values(unusable), unlabelled, rsa, ec, ed].map((key) => key.jwk);
    const provider = await provide(t, { keys: [...malformed, shared, ...keys] });
    const { server, claims, ...its } = await trust(t, provider);
    await settled(its.read);

    for (const key of [rsa, ec, ed, unlabelled]) {
      assert.deepEqual(await its.read({}, key), ADA, key.jwk.alg);
      assert.deepEqual(await its.read({}, key, { kid: undefined }), ADA, key.jwk.alg);
    }
    for (const [name, key] of Object.entries(unusable)) {
      assert.equal(await its.read({}, key), REFUSED, name);
      assert.equal(await its.read({}, key, { kid: undefined }), REFUSED, name);
    }
    assert.equal(await its.read({}, unlabelled, { kid: ec.jwk.kid }), REFUSED);
    assert.equal(await its.read({}, rsa, { alg: "RS512" }), REFUSED);

    const withRsa = (text) => sign("sha256", text, rsa.privateKey);
    const hmac = (secret) => (text) => createHmac("sha256", secret).update(text).digest();
    const exported = (format) => rsa.publicKey.export({ type: "spki", format });
    const send = (alg, signer, kid) => read(server, mislabel({ alg, kid }, claims(), signer));
    assert.deepEqual(await send("RS256", withRsa, rsa.jwk.kid), ADA);
    assert.equal(await send("HS256", hmac(SECRET), shared.kid), REFUSED);
    for (const kid of [rsa.jwk.kid, undefined]) {
      assert.equal(await send("HS256", hmac(exported("pem")), kid), REFUSED);
      assert.equal(await send("HS256", hmac(exported("der")), kid), REFUSED);
      assert.equal(await send("none", () => Buffer.alloc(0), kid), REFUSED);
      assert.equal(await send("ES256", withRsa, kid), REFUSED);
    }
  });

  test("a token's claims must match", async (t) => {
    const provider = await provide(t);
    const { server, token, read } = await trust(t, provider);
    await settled(read);

    for (const [changes, viewer] of [
      [{ aud: "baton" }, ADA],
      [{ aud: ["other", "baton"] }, ADA],
      [{ nbf: now() + 3 }, ADA],
      [{ roles: ["member", "unknown"] }, ADA],
      [{ roles: undefined }, { ...ADA, roles: [] }],
      [{ agents: "coder reviewer" }, { ...ADA, agents: ["coder", "reviewer"] }],
    ]) {
      assert.deepEqual(await read(changes), viewer, JSON.stringify(changes));
    }
    for (const [claim, values, cause] of [
      ["aud", ["other", "baton-2", ["other"], [], undefined], /aud/],
      ["iss", [`${provider.issuer}/`, "other", undefined], /iss/],
      ["sub", ["", undefined], /sub/],
      ["exp", [now() - 1, undefined], /exp/],
      ["nbf", [now() + 300], /nbf|not .*yet/],
      ["workspace", ["", undefined], /workspace/],
    ]) {
      for (const value of values) {
        const response = await server.post(await token({ [claim]: value }), VIEWER);
        assert.equal(response.status, 401, `${claim}: ${value}`);
        assert.match((await response.json()).errors[0].message, cause);
      }
    }
  });

  for (const [claim, holding] of [
    ["/realm_access/roles", (roles) => ({ realm_access: { roles } })],
    ["https://example.com/roles", (roles) => ({ "https://example.com/roles": roles })],
  ]) {
    test(`roles are read from ${claim} alone, and only mapped ones count`, async (t) => {
      const mapping = ["--oidc-role", "staff=member,guest=viewer", "--oidc-role", "boss=admin"];
      const flags = ["--oidc-roles-claim", claim, "--oidc-workspace", "fixed", ...mapping];
      const { read } = await trust(t, await provide(t), flags);
      assert.equal((await settled(read)).workspace, "fixed");
      for (const [changes, roles] of [
        [holding(["staff", "admin"]), ["MEMBER"]],
        [holding("guest boss"), ["ADMIN", "VIEWER"]],
        [{ roles: ["boss"] }, []],
      ]) {
        assert.deepEqual((await read(changes)).roles.sort(), roles);
      }
    });
  }

  test("Baton's own tokens work beside the provider's only with --jwt-secret", async (t) => {
    const provider = await provide(t);
    const without = await trust(t, provider);
    await settled(without.read);
    await assert.rejects(without.server.token("admin"), /holds no server's secret/);
    const stray = await without.server.token("admin", "--jwt-secret", SECRET);
    assert.equal(await read(without.server, stray), REFUSED);

    const { server, ...its } = await trust(t, provider, ["--jwt-secret", SECRET]);
    const own = (...flags) =>
      server.token("member", "--subject", "ada", "--workspace", "acme", ...flags);
    assert.deepEqual(await settled(its.read), ADA);
    assert.deepEqual(await read(server, await own("--jwt-secret", SECRET)), ADA);
    assert.equal(await read(server, await own("--jwt-secret", `not ${SECRET}`)), REFUSED);
  });

  test("a socket takes the provider's token, until it expires", { timeout: 60_000 }, async (t) => {
    const { server, token, read } = await trust(t, await provide(t));
    await settled(read);
    assert.deepEqual(await readOverSocket(server, await token()), ADA);
    assert.equal(await readOverSocket(server, await token({ aud: "other" })), 4403);

    // On a slow machine, a token can expire before it is greeted.
    const code = await until(async () => {
      const payload = { authorization: `Bearer ${await token({ exp: now() + 2 })}` };
      const socket = new WebSocket(server.url.replace("http", "ws"), "graphql-transport-ws");
      let wasGreeted = false;
      socket.on("open", () => socket.send(JSON.stringify({ type: "connection_init", payload })));
      socket.on("message", (text) => (wasGreeted ||= JSON.parse(text).type === "connection_ack"));
      const [code] = await once(socket, "close");
      return wasGreeted && code;
    });
    assert.equal(code, 4403);
  });

  /** A server with the flags that the manual gives, and the mock in place of the provider. */
  async function asDocumented(t, name, options) {
    const page = await readFile(new URL("../../docs/identity.md", import.meta.url), "utf8");
    const command = page.match(new RegExp(`### ${name}\\s+\`\`\`sh\\nbaton serve ([^\`]+)`))[1];
    const provider = await provide(t, options);
    const flags = command
      .replace(/(--oidc-(?:issuer|jwks-url)) https:\/\/[^/\s]+/g, `$1 ${provider.origin}`)
      .match(/[^\s\\]+/g);
    const server = await serve(t, flags);
    const common = { iss: provider.issuer, iat: now(), exp: now() + 600 };
    return (key, claims, header) =>
      settled(async () => read(server, await key.sign({ ...common, ...claims }, header)));
  }

  test("the settings for Keycloak read a token of its shape", async (t) => {
    const read = await asDocumented(t, "Keycloak", {
      issuerPath: "/realms/acme",
      keysPath: "/realms/acme/protocol/openid-connect/certs",
      keys: [
        { ...rsa.jwk, kid: "encrypts", use: "enc", alg: "RSA-OAEP" },
        { ...rsa.jwk, use: "sig" },
      ],
    });
    const account = { roles: ["manage-account"] };
    const claims = {
      sub: "0b6f5c1e-6d0c-4c56-9d53-2f1f4f0a7c11",
      aud: ["baton", "account"],
      typ: "Bearer",
      azp: "frontend",
      realm_access: { roles: ["offline_access", "admin"] },
      resource_access: { baton: { roles: ["member"] }, account },
    };
    assert.deepEqual(await read(rsa, claims), { ...ADA, subject: claims.sub });
    const stranger = { ...claims, aud: "account", resource_access: { account } };
    assert.equal(await read(rsa, stranger), REFUSED);
  });

  test("the settings for Auth0 read a token of either of its profiles", async (t) => {
    const read = await asDocumented(t, "Auth0", {
      issuerPath: "/",
      keysPath: "/.well-known/jwks.json",
      keys: [{ ...rsa.jwk, use: "sig" }],
    });
    const claims = {
      sub: "auth0|64f1c0ffee",
      aud: ["https://baton.example.com", "https://acme.auth0.com/userinfo"],
      scope: "openid baton:admin",
      permissions: ["baton:member", "admin"],
      org_id: "org_Acme01",
    };
    const viewer = { ...ADA, subject: claims.sub, workspace: claims.org_id };
    assert.deepEqual(await read(rsa, { ...claims, azp: "app" }, { typ: "JWT" }), viewer);
    assert.deepEqual(await read(rsa, { ...claims, client_id: "app" }, { typ: "at+jwt" }), viewer);
    assert.equal(await read(rsa, { ...claims, org_id: undefined }), REFUSED);
  });

  test("the settings for Supabase read a token of its shape, and not user_metadata", async (t) => {
    const read = await asDocumented(t, "Supabase", {
      issuerPath: "/auth/v1",
      keysPath: "/auth/v1/.well-known/jwks.json",
      keys: [{ ...ec.jwk, key_ops: ["verify"], ext: true }],
    });
    const claims = {
      sub: "7d3c2a90-41be-4f0e-8a77-5c9e0d6b1a22",
      aud: "authenticated",
      role: "authenticated",
      is_anonymous: false,
      app_metadata: { provider: "email", baton_roles: ["member"], workspace: "acme" },
      user_metadata: { baton_roles: ["admin"], workspace: "other" },
    };
    assert.deepEqual(await read(ec, claims), { ...ADA, subject: claims.sub });
    assert.equal(await read(ec, { ...claims, is_anonymous: true, app_metadata: {} }), REFUSED);
  });
});
