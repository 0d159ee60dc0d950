import { once } from "node:events";
import { createServer } from "node:http";
import { exportJWK, generateKeyPair } from "jose";
import Provider from "oidc-provider";
import { freePort } from "../../support/scratch.js";

export const AUDIENCE = "https://baton.example.com/mcp";

/** A real OpenID provider with one public client. Anyone signs in there, under any password. */
export async function startProvider(redirect, tokenSeconds) {
  const port = await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  const { privateKey } = await generateKeyPair("RS256", { extractable: true });
  const provider = new Provider(issuer, {
    jwks: { keys: [await exportJWK(privateKey)] },
    cookies: { keys: ["only for this test"] },
    clients: [
      {
        client_id: "baton",
        application_type: "native",
        token_endpoint_auth_method: "none",
        redirect_uris: [redirect, "http://127.0.0.1/callback"],
        grant_types: [
          "authorization_code",
          "refresh_token",
          "urn:ietf:params:oauth:grant-type:device_code",
        ],
      },
    ],
    clientBasedCORS: () => true,
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    extraTokenClaims: (_, { accountId }) => ({
      employee: `E-${accountId}`,
      name: `Dr ${accountId.toUpperCase()}`,
      roles: ["member"],
    }),
    features: {
      deviceFlow: { enabled: true },
      revocation: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: () => ({
          scope: "work",
          accessTokenFormat: "jwt",
          accessTokenTTL: tokenSeconds,
        }),
      },
    },
  });
  const server = createServer(provider.callback());
  const running = {
    issuer,
    renewals: 0,
    start: () => once(server.listen(port, "127.0.0.1"), "listening"),
    stop: () => void server.close().closeAllConnections(),
  };
  provider.on("grant.success", ({ oidc }) => {
    if (oidc.params.grant_type === "refresh_token") running.renewals += 1;
  });
  await running.start();
  return running;
}

/** Goes through the provider's own pages, until it has been given consent. */
export async function signInThere(page, login) {
  const consent = page.getByRole("button", { name: "Continue" });
  await page.locator("[name=login]").or(consent).waitFor();
  if (login) {
    await page.locator("[name=login]").fill(login);
    await page.locator("[name=password]").fill("any");
    await page.getByRole("button", { name: "Sign-in" }).click();
  }
  await consent.click({ noWaitAfter: true });
}
