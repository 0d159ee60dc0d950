import { until } from "../support/scratch.js";
import { button, expect, link, log, test } from "./harness/index.js";
import { comparison, version } from "./harness/scenes.js";

test("a hit opens at its event, far back in a long log", async ({ page, team, visit }) => {
  await team.delegate({ title: "Taxes" });
  const run = await team.claim();
  const calls = (from) =>
    Array.from({ length: 400 }, (_, at) => ({
      toolCall: { callId: `${from + at}`, tool: "Read" },
    }));
  await run.emit(...calls(0));
  await run.emit({ toolResult: { callId: "399", output: "<b>ZeroDivisionError</b> in tax.py" } });
  await run.emit(...calls(400));
  await visit("/");
  await expect(async () => {
    await page.getByRole("searchbox", { name: "Search" }).fill("tax.py division");
    await page.keyboard.press("Enter");
    await expect(page.locator("mark")).toHaveText(["ZeroDivisionError", "tax.py"], {
      timeout: 500,
    });
  }).toPass();
  await link(page, "<b>ZeroDivisionError</b> in tax.py").click();
  await expect(log(page).getByRole("group", { name: "Output" })).toBeInViewport();
  await expect(log(page).locator("[aria-current=true]")).toContainText("in tax.py");
});

test("a hit deep in a long text or output is scrolled to, and selected", async ({
  page,
  team,
  visit,
}) => {
  await team.delegate();
  const run = await team.claim();
  const around = (word) => `${"some hay\n".repeat(600)}${word}\n${"more hay\n".repeat(600)}`;
  await run.emit(
    { toolResult: { callId: "1", output: around("needle") } },
    { assistantText: { text: around("thimble") } },
  );
  const pieces = Array.from({ length: 900 }, (_, at) => (at === 800 ? "bobbin\n" : "a\n"));
  await run.emit({ toolCall: { callId: "2", tool: "Read" } });
  while (pieces.length)
    await run.emit(...pieces.splice(0, 300).map((text) => ({ assistantText: { text } })));
  const selectionOnShow = () => {
    const selection = globalThis.getSelection();
    if (!selection.rangeCount) return null;
    const { left, top, bottom } = selection.getRangeAt(0).getBoundingClientRect();
    const shown = globalThis.document.elementFromPoint(left + 1, (top + bottom) / 2);
    return shown === selection.anchorNode.parentElement && String(selection);
  };
  for (const word of ["needle", "bobbin", "thimble"]) {
    await until(async () => {
      const query = `{ search(text: "${word}") { nodes { __typename } } }`;
      return (await team.baton.request(team.member, query)).search.nodes.length;
    });
    await visit(`/search?q=${word}`);
    await link(page, word).click();
    await expect.poll(() => page.evaluate(selectionOnShow)).toBe(word);
  }
  await button(page, "Go to the end").click();
  await run.emit({ progress: { title: "the last step" } });
  await expect(log(page).getByText("the last step")).toBeInViewport();
});

test("usage shows an unknown cost as unknown, and private work without names", async ({
  page,
  team,
  visit,
}) => {
  await version(team, "circle", [40, 80]);
  for (const [agent, token] of [["quiet"], ["hidden", await team.token("grace", "member")]]) {
    await team.delegate({ target: { agent }, visibility: "PRIVATE" }, token);
    await (await team.claim(agent)).finish();
  }
  await expect(async () => {
    await visit("/usage");
    await page.reload();
    await expect(page.locator("tbody tr")).toHaveText(
      [/^painter\$0.023,000/, /^quietunknown/, /^Private or erasedunknown/, /^Total\$0.02\+/],
      { timeout: 2000 },
    );
  }).toPass();
  await button(page, "Model").click();
  await expect(page.locator("tbody tr").first()).toContainText("painter-1");
});

test("two batches are compared, and a verdict counts only when asked", async ({
  page,
  team,
  visit,
}) => {
  const [first] = await comparison(team);
  await visit(`/batches/${first}`);
  await button(page, "Compare").click();
  await link(page, "Second try").click();
  await expect(page.locator(".notice")).toContainText(
    "differ in 1 of 2 cases. That could be chance",
  );
  await page.getByLabel("Only cases that differ").check();
  await button(page.locator("tbody tr"), "Run").last().click();
  await button(page, "Give your verdict").click();
  await page.getByLabel("It passes").check();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog", { name: "square" })).toContainText("Passed by ada");
  await button(page, "Close").click();
  await expect(page.locator("tbody")).toContainText("FailCompletedRejectedPassed by ada");
  await page.getByLabel("Let verdicts decide").check();
  await expect(page.locator(".notice")).toContainText("differ in no case");
});
