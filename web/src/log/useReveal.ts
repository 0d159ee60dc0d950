import { useEffect, useRef } from "react";

const INTERACTIONS = ["wheel", "keydown", "pointerdown"] as const;

/**
 * Answers with a function that selects a word in the row that a search has found, and scrolls to it.
 * The list moves while it measures its rows, so call it after each move. It answers false, and does
 * nothing, once the reader has taken over.
 */
export function useReveal(word: string | undefined): (list: HTMLElement | null) => boolean {
  const wanted = useRef(word);
  useEffect(() => {
    const leaving = new AbortController();
    const options = { capture: true, passive: true, signal: leaving.signal };
    for (const type of INTERACTIONS)
      addEventListener(type, () => (wanted.current = undefined), options);
    return () => {
      leaving.abort();
    };
  }, []);
  return (list) => {
    if (!wanted.current) return false;
    const row = list?.querySelector(".log-row[aria-current=true]");
    const range = row && rangeOf(wanted.current, row);
    if (list && range) reveal(range, list);
    return true;
  };
}

function rangeOf(word: string, row: Element): Range | undefined {
  const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const start = text.textContent?.indexOf(word) ?? -1;
    if (start < 0) continue;
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, start + word.length);
    return range;
  }
}

/** A long output scrolls within its row, so each box around the range may have to move. */
function reveal(range: Range, list: HTMLElement): void {
  getSelection()?.removeAllRanges();
  getSelection()?.addRange(range);
  for (
    let box = range.startContainer.parentElement;
    box && list.contains(box);
    box = box.parentElement
  ) {
    const [inner, outer] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom)
      box.scrollTop += inner.top - (outer.top + outer.bottom) / 2;
  }
}
