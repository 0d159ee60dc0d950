// The requests for tokens: to Baton for a link's sign-in, and otherwise to the identity provider.
import * as oauth from "oauth4webapi";
import { ApiError } from "./http";

/** Whoever renews and ends a sign-in. It is stored with that. */
export interface Issuer {
  isBaton: boolean;
  server: oauth.AuthorizationServer;
  client: oauth.Client;
  parameters: Record<string, string>;
}

export interface Tokens {
  access: string;
  renewal: string | undefined;
}

export interface Ways {
  has_provider: boolean;
  client: ProviderClient | null;
}

export interface ProviderClient {
  issuer: string;
  client_id: string;
  scope: string;
  parameters: Record<string, string>;
}

/** What a browser that has gone to the provider needs when it comes back. */
export interface Departure {
  issuer: Issuer;
  state: string;
  verifier: string;
}

export const RETURN_PATH = "/sign-in";
const PATIENCE_MILLISECONDS = 20_000;

export async function waysToSignIn(): Promise<Ways> {
  try {
    return (await (await fetch("/oauth/client")).json()) as Ways;
  } catch {
    throw new ApiError("UNAVAILABLE");
  }
}

/** With the same retry key, Baton repeats a reply. */
export const newRetryKey = oauth.generateRandomState;

export function baton(): Issuer {
  const server = {
    issuer: location.origin,
    token_endpoint: `${location.origin}/oauth/token`,
    revocation_endpoint: `${location.origin}/oauth/revoke`,
  };
  const parameters = { retry_key: newRetryKey() };
  return { isBaton: true, server, client: { client_id: "baton" }, parameters };
}

export function redeem(issuer: Issuer, code: string): Promise<Tokens> {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Its successor is in Chromium alone.
  const device = `Console on ${navigator.platform}`;
  return grant(issuer, "authorization_code", { code, device });
}

export function renew(issuer: Issuer, token: string, retryKey?: string): Promise<Tokens> {
  return grant(issuer, "refresh_token", {
    refresh_token: token,
    ...(retryKey && { retry_key: retryKey }),
  });
}

/** The request outlives the page. */
export async function revoke(issuer: Issuer, token: string): Promise<void> {
  await oauth.revocationRequest(issuer.server, issuer.client, oauth.None(), token, {
    ...options(),
    [oauth.customFetch]: (url, request) => fetch(url, { ...request, keepalive: true }),
  });
}

/** Answers with the provider's page, and with what to keep until the browser is back. */
export async function depart(provider: ProviderClient): Promise<[URL, Departure]> {
  // Without TLS, a browser has no means to make the proof that PKCE needs.
  if (!isSecureContext) throw new ApiError("INSECURE");
  const { client_id, scope, parameters } = provider;
  const name = new URL(provider.issuer);
  const server = await explained(false, async () =>
    oauth.processDiscoveryResponse(name, await oauth.discoveryRequest(name, options())),
  );
  const [state, verifier] = [oauth.generateRandomState(), oauth.generateRandomCodeVerifier()];
  const page = new URL(server.authorization_endpoint ?? "");
  const asked = {
    ...parameters,
    client_id,
    scope,
    state,
    response_type: "code",
    redirect_uri: location.origin + RETURN_PATH,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
  };
  for (const [key, value] of Object.entries(asked)) page.searchParams.set(key, value);
  const issuer = { isBaton: false, server, client: { client_id }, parameters };
  return [page, { issuer, state, verifier }];
}

/** `answer` is what the provider has added to the address. */
export function arrive(
  { issuer: { server, client, parameters }, state, verifier }: Departure,
  answer: URLSearchParams,
): Promise<Tokens> {
  if (answer.get("state") !== state) throw new ApiError("WRONG_STATE");
  return explained(false, async () => {
    const reply = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      oauth.None(),
      oauth.validateAuthResponse(server, client, answer, state),
      location.origin + RETURN_PATH,
      verifier,
      { ...options(), additionalParameters: parameters },
    );
    return tokensOf(await oauth.processAuthorizationCodeResponse(server, client, reply));
  });
}

function grant(issuer: Issuer, type: string, given: Record<string, string>): Promise<Tokens> {
  const { isBaton, server, client, parameters } = issuer;
  return explained(isBaton, async () => {
    const form = { ...parameters, ...given };
    const reply = await oauth.genericTokenEndpointRequest(
      server,
      client,
      oauth.None(),
      type,
      form,
      options(),
    );
    return tokensOf(await oauth.processGenericTokenEndpointResponse(server, client, reply));
  });
}

function tokensOf(reply: oauth.TokenEndpointResponse): Tokens {
  return { access: reply.access_token, renewal: reply.refresh_token };
}

// The operator has named these addresses, and a browser blocks plain HTTP from a page that has TLS.
function options(): oauth.HttpRequestOptions<string, unknown> {
  return {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- The library marks it so, to make it stand out.
    [oauth.allowInsecureRequests]: true,
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  };
}

/** Only a refusal ends a sign-in. Anything else may pass. */
async function explained<T>(isBaton: boolean, ask: () => Promise<T>): Promise<T> {
  try {
    return await ask();
  } catch (error) {
    const isAnswer =
      error instanceof oauth.ResponseBodyError || error instanceof oauth.AuthorizationResponseError;
    if (isAnswer && !["temporarily_unavailable", "server_error"].includes(error.error))
      throw new ApiError("SIGN_IN_REFUSED", error.error_description ?? error.error);
    const detail = error instanceof oauth.OperationProcessingError ? error.message : "";
    throw new ApiError(isBaton ? "UNAVAILABLE" : "PROVIDER_UNAVAILABLE", detail);
  }
}
