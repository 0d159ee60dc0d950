import { Cell } from "./cell";
import { ViewerDocument } from "./generated";
import { ApiError, hasCode, requestWith } from "./http";
import { newRetryKey, renew, revoke, type Issuer } from "./oauth";

const KEY = "baton:token";
const RENEWAL_KEY = "baton:renewal";
const RETRY_MILLISECONDS = 2000;
/** How long another tab may take to see what this one has stored. */
const STORAGE_LAG_MILLISECONDS = 1000;
/** A page that is served without TLS has none. */
const hasLocks = "locks" in navigator;
const signOuts = new BroadcastChannel("baton:sign-out");

/** What gets a sign-in its next token. A pasted token has none. */
export interface Renewal {
  issuer: Issuer;
  token: string;
  /** Of a renewal that has been sent, and whose reply has not come. */
  retryKey?: string;
  /** The subject's last revocation when it signed in. */
  revokedAt: string | null;
}

/** Null until someone signs in, and again once it has been refused and cannot be renewed. */
export const token = new Cell(localStorage.getItem(KEY));

/** Why the last attempt to sign in, or to stay signed in, has failed. */
export const trouble = new Cell<Error | null>(null);

let renewing: Promise<void> | undefined;
/** The only trouble that a renewal ends. Word of a used link, say, stays until it is read. */
let failedRenewal: Error | null = null;

export function signIn(value: string, renewal?: Renewal): void {
  const old = storedRenewal();
  // At a provider, ending the old sign-in can end the new one too.
  if (old?.issuer.isBaton) end(old);
  store(value, renewal);
  trouble.set(null);
}

/** Loading the page anew, in every tab, leaves nothing of what the old token read. */
export async function signOut(): Promise<void> {
  const renewal = storedRenewal();
  localStorage.removeItem(KEY);
  localStorage.removeItem(RENEWAL_KEY);
  signOuts.postMessage(null);
  if (renewal) end(renewal);
  // The request leaves a moment after it is made.
  await pause(0);
  location.assign("/");
}

/** Renews a token that the server has refused, or else drops it. */
export function replaceToken(refused: string): Promise<void> {
  renewing ??= keepTrying(refused).finally(() => (renewing = undefined));
  return renewing;
}

/** Waits for a renewal that is under way, and for a sign-in if there is no token. */
export async function currentToken(): Promise<string> {
  await renewing;
  return new Promise((resolve) => {
    const check = (): void => {
      const value = token.get();
      if (value === null) return;
      unwatch();
      resolve(value);
    };
    const unwatch = token.watch(check);
    check();
  });
}

/** Keeps this tab's token in step with the other tabs'. */
export function followOtherTabs(): void {
  signOuts.onmessage = () => {
    location.reload();
  };
  // The browser keeps a page that was left, and Back would bring it up as it was.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted || localStorage.getItem(KEY) === token.get()) return;
    document.body.replaceChildren();
    location.reload();
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== KEY) return;
    const isOver = token.get() === null || trouble.get() === failedRenewal;
    if (newValue !== null && isOver) trouble.set(null);
    token.set(newValue);
  });
}

/** Whether it has a sign-in that only a new link could bring back. */
export function isSignedInByLink(): boolean {
  return storedRenewal()?.issuer.isBaton === true;
}

/** Whether a text could go into a header. */
export function isToken(text: string): boolean {
  return /^[!-~]+$/.test(text);
}

async function keepTrying(refused: string): Promise<void> {
  for (;;) {
    try {
      await (hasLocks ? inOneTab(() => renewOnce(refused)) : renewOnce(refused));
      token.set(localStorage.getItem(KEY));
      return;
    } catch (error) {
      trouble.set((failedRenewal = error as Error));
      await pause(RETRY_MILLISECONDS);
    }
  }
}

/** Throws if trying again may help. It stores nothing over a newer sign-in, or after a sign-out. */
async function renewOnce(refused: string): Promise<void> {
  const isCurrent = (): boolean => localStorage.getItem(KEY) === refused;
  if (!isCurrent()) return;
  const old = storedRenewal();
  if (!old) {
    store(null);
    return;
  }
  try {
    // A key that is made only now is in no earlier copy of the storage, so that a copy's use shows.
    // Tabs that cannot take turns keep the sign-in's first key, and so get the same token.
    const retryKey = old.retryKey ?? (old.issuer.isBaton && hasLocks ? newRetryKey() : undefined);
    localStorage.setItem(RENEWAL_KEY, JSON.stringify({ ...old, retryKey }));
    const { access, renewal = old.token } = await renew(old.issuer, old.token, retryKey);
    const next = { ...old, token: renewal, retryKey: undefined };
    if (isCurrent()) localStorage.setItem(RENEWAL_KEY, JSON.stringify(next));
    const { viewer } = await requestWith(access, ViewerDocument, {});
    if (!isCurrent()) return;
    if (trouble.get() === failedRenewal) trouble.set(null);
    // A provider knows nothing of a revocation in Baton, and would renew for ever.
    const isRevoked = !old.issuer.isBaton && (viewer.revokedAt ?? "") > (old.revokedAt ?? "");
    if (!isRevoked) store(access, next);
    else {
      end(next);
      throw new ApiError("SIGN_IN_REFUSED", "the sign-in has been revoked");
    }
  } catch (error) {
    if (!hasCode(error, "SIGN_IN_REFUSED") && !hasCode(error, "UNAUTHENTICATED")) throw error;
    if (!isCurrent()) return;
    trouble.set(error as Error);
    store(null);
  }
}

/** An issuer ends a sign-in whose renewal token it gets twice. */
function inOneTab(work: () => Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    void navigator.locks.request(RENEWAL_KEY, async () => {
      await work().then(resolve, reject);
      await pause(STORAGE_LAG_MILLISECONDS);
    });
  });
}

function store(value: string | null, renewal?: Renewal): void {
  if (renewal) localStorage.setItem(RENEWAL_KEY, JSON.stringify(renewal));
  else localStorage.removeItem(RENEWAL_KEY);
  if (value === null) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, value);
  token.set(value);
}

function storedRenewal(): Renewal | null {
  return JSON.parse(localStorage.getItem(RENEWAL_KEY) ?? "null") as Renewal | null;
}

/** The browser has forgotten it, so nothing more can be done if its issuer does not hear. */
function end({ issuer, token }: Renewal): void {
  revoke(issuer, token).catch(() => undefined);
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
