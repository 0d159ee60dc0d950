import { Cell } from "./cell";

const KEY = "baton:token";
const signOuts = new BroadcastChannel("baton:sign-out");

/** Null until someone signs in, and again once the server has refused it. */
export const token = new Cell(localStorage.getItem(KEY));

export function signIn(value: string): void {
  localStorage.setItem(KEY, value);
  token.set(value);
}

/** Loading the page anew, in every tab, leaves nothing of what the old token read. */
export function signOut(): void {
  localStorage.removeItem(KEY);
  signOuts.postMessage(null);
  location.assign("/");
}

/** A late refusal of an old token must not drop the one that replaced it. */
export function dropToken(refused: string): void {
  if (localStorage.getItem(KEY) === refused) localStorage.removeItem(KEY);
  if (token.get() === refused) token.set(null);
}

/** Waits for a sign-in if there is no token. */
export function currentToken(): Promise<string> {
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
    if (key === KEY) token.set(newValue);
  });
}

/** Whether a text could go into a header. */
export function isToken(text: string): boolean {
  return /^[!-~]+$/.test(text);
}
