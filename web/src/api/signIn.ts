// The ways in: a link, a pasted token, and the identity provider.
import { t } from "i18next";
import { Cell } from "./cell";
import { ViewerDocument } from "./generated";
import { ApiError, hasCode, requestWith } from "./http";
import * as oauth from "./oauth";
import { isSignedInByLink, isToken, signIn, trouble } from "./token";

const DEPARTURE_KEY = "baton:departure";

/** Without a place, the tab was opened only to sign in. */
type Journey = oauth.Departure & { place: string | null };

/** Whether a link has just signed this tab in. */
export const hasUsedLink = new Cell(false);

/** Signs in by what the address holds, which then leaves the address bar and the history. */
export async function adoptAddress(): Promise<void> {
  try {
    if (location.pathname === oauth.RETURN_PATH) await goOnWithProvider();
    else await adoptLink();
  } catch (error) {
    trouble.set(error as Error);
  }
}

/** Takes a link as well as a token. One that is refused does not replace the sign-in that is here. */
export async function signInByText(typed: string): Promise<void> {
  const code = /#invitation=([\w-]*)/.exec(typed)?.[1];
  if (code !== undefined) return redeem(code);
  const token = typed.trim().replace(/^bearer\s+/i, "");
  if (!isToken(token)) throw new ApiError("UNAUTHENTICATED");
  await requestWith(token, ViewerDocument, {});
  signIn(token);
}

/** Leaves for the provider's page, and comes back to `place`. */
export async function leaveForProvider(place: string | null): Promise<void> {
  const { client } = await oauth.waysToSignIn();
  if (!client) return;
  const [page, departure] = await oauth.depart(client);
  sessionStorage.setItem(DEPARTURE_KEY, JSON.stringify({ ...departure, place } satisfies Journey));
  location.assign(page);
}

async function adoptLink(): Promise<void> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [code, token] = [fragment.get("invitation"), fragment.get("token")];
  if (code === null && token === null) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  // An admin who opens a colleague's link would use it up, and lose their own sign-in.
  if (code !== null && isSignedInByLink() && !confirm(t("signIn.replace"))) return;
  if (code !== null) return redeem(code);
  await signInByText(token ?? "").catch((error: unknown) => {
    if (hasCode(error, "UNAUTHENTICATED")) throw new ApiError("LINK_REFUSED");
    signIn(token ?? "");
  });
}

async function redeem(code: string): Promise<void> {
  const issuer = oauth.baton();
  // A link works once, so a reply that was lost is asked for again.
  const tokens = await oauth.redeem(issuer, code).catch(() => oauth.redeem(issuer, code));
  await keep(issuer, tokens);
  hasUsedLink.set(true);
}

async function goOnWithProvider(): Promise<void> {
  const answer = new URLSearchParams(location.search);
  const journey = JSON.parse(sessionStorage.getItem(DEPARTURE_KEY) ?? "null") as Journey | null;
  sessionStorage.removeItem(DEPARTURE_KEY);
  history.replaceState(null, "", location.origin + (journey?.place ?? "/"));
  if (answer.size === 0) return leaveForProvider(null);
  if (!journey) throw new ApiError("WRONG_STATE");
  await keep(journey.issuer, await oauth.arrive(journey, answer));
  if (journey.place === null) window.close();
}

async function keep(issuer: oauth.Issuer, { access, renewal }: oauth.Tokens): Promise<void> {
  const viewer = issuer.isBaton ? null : (await requestWith(access, ViewerDocument, {})).viewer;
  const revokedAt = viewer?.revokedAt ?? null;
  signIn(access, renewal === undefined ? undefined : { issuer, token: renewal, revokedAt });
}
