import { useEffect, useRef } from "react";

const INTERACTIONS = ["wheel", "keydown", "pointerdown", "click", "focusin"] as const;

/** A snippet is on one line, so its spaces stand for any white space. */
export function patternOf(words: string): RegExp {
  return new RegExp(words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/ +/g, "\\s+"));
}

/**
 * Selects the words of a hit in its row, and keeps them in view until the reader acts. Once is not
 * enough, because the list moves and draws its rows anew while it measures them. The function that
 * it answers with says whether that still goes on.
 */
export function useReveal(words: string | undefined, list: HTMLElement | null): () => boolean {
  const isRevealing = useRef(Boolean(words));
  useEffect(() => {
    if (!list || !words || !isRevealing.current) return;
    const reveal = (): void => {
      const row = list.querySelector(".log-row[aria-current=true]");
      const range = row && rangeOf(patternOf(words), row);
      if (range) show(range, list);
    };
    const [drawing, leaving] = [new MutationObserver(reveal), new AbortController()];
    const leave = (): void => {
      drawing.disconnect();
      leaving.abort();
    };
    const giveWay = (): void => {
      isRevealing.current = false;
      leave();
    };
    const options = { capture: true, passive: true, signal: leaving.signal };
    for (const type of INTERACTIONS) addEventListener(type, giveWay, options);
    list.addEventListener("scroll", reveal, options);
    drawing.observe(list, { subtree: true, childList: true, attributes: true });
    reveal();
    return leave;
  }, [words, list]);
  return () => isRevealing.current;
}

function rangeOf(words: RegExp, row: Element): Range | undefined {
  const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const match = words.exec(text.textContent ?? "");
    if (!match || text.parentElement?.closest("summary")) continue;
    const range = new Range();
    range.setStart(text, match.index);
    range.setEnd(text, match.index + match[0].length);
    return range;
  }
}

function show(range: Range, list: HTMLElement): void {
  getSelection()?.removeAllRanges();
  getSelection()?.addRange(range);
  const [inner, outer] = [range.getBoundingClientRect(), list.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    list.scrollTop += inner.top - (outer.top + outer.bottom) / 2;
}
