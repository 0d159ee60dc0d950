import { Cell } from "./cell";
import { ViewerDocument } from "./generated";
import { hasCode, requestWith } from "./request";
import { isToken, signIn } from "./token";

export const isLinkRefused = new Cell(false);

/**
 * Signs in by a link's fragment, which then leaves the address bar and the history. A token that
 * the server refuses does not replace the one that is here.
 */
export async function adoptLinkedToken(): Promise<void> {
  const linked = new URLSearchParams(location.hash.slice(1)).get("token");
  if (linked === null) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  const isRefused =
    !isToken(linked) ||
    (await requestWith(linked, ViewerDocument, {}).then(
      () => false,
      (error: unknown) => hasCode(error, "UNAUTHENTICATED"),
    ));
  isLinkRefused.set(isRefused);
  if (!isRefused) signIn(linked);
}
