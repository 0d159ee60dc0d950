import { button, expect, heading, link, log, test } from "./harness/index.js";
import { version } from "./harness/scenes.js";

test("overlays form one stack, which Escape, Back and a reload all respect", async ({
  page,
  team,
  visit,
}) => {
  const { run } = await version(team, "circle", [80]);
  await visit(`/work/${(await team.read("run", run.id, "delegation { id }")).delegation.id}`);
  const dialogs = page.locator("[role=dialog] > h2");
  const attempt = button(page.locator("aside"), "Attempt 1");
  const file = page.getByRole("dialog").getByRole("button", { name: "notes.txt" });
  await attempt.click();
  await button(page, "Files").click();
  await file.click();
  await expect(dialogs).toHaveText(["circle · Attempt 1", "notes.txt"]);
  await expect(page).toHaveURL(new RegExp(`open=run.${run.id}&open=file.art_`));

  await page.keyboard.press("Escape");
  await expect(dialogs).toHaveText(["circle · Attempt 1"]);
  await expect(file).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(dialogs).toHaveCount(0);
  await expect(attempt).toBeFocused();

  await page.goForward();
  await page.goForward();
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText("size: 80");
  await expect(dialogs).toHaveText(["circle · Attempt 1", "notes.txt"]);
  await page.getByText("size: 80").click();
  await page.keyboard.press("Escape");
  await expect(dialogs).toHaveText(["circle · Attempt 1"]);
  await page.goBack();

  await attempt.dblclick();
  await expect(dialogs).toHaveText(["circle · Attempt 1"]);
  await page.goBack();
  await expect(dialogs).toHaveCount(0);

  // A link that someone was sent has no history behind it.
  await visit(`/archives?open=run.${run.id}`);
  await button(page, "Close").click();
  await expect(page).toHaveURL(`${team.origin}/archives`);
});

test("A, B, then A again shows A as it is now, though the first reply comes last", async ({
  holdReply,
  page,
  team,
  visit,
}) => {
  const work = await team.delegate({ title: "changing" });
  await team.delegate({ title: "theirs" }, await team.token("grace", "member"));
  // With no subscription to mend the view, a stale reply would stay on show.
  await page.routeWebSocket("**/graphql", () => {});
  await visit("/");
  const rows = page.locator(".entry");
  await expect(rows).toHaveCount(2);

  const { held } = await holdReply(({ variables }) => variables.filter?.requester);
  await button(page, "Mine").click();
  const deliver = await held;
  await button(page, "All").click();
  await expect(rows).toHaveCount(2);
  await team.mutate("delegationStop", { id: work.id });
  await button(page, "Mine").click();
  await expect(rows).toHaveText([/Abortedchanging/]);

  await deliver();
  await page.evaluate(() => fetch("/healthz").then(() => undefined));
  await expect(rows).toHaveText([/Abortedchanging/]);
});

test("a late reply for one version does not land in another", async ({
  holdReply,
  page,
  team,
  visit,
}) => {
  const first = await version(team, "circle", [30]);
  await visit((await version(team, "circle", [80])).path);
  await expect(log(page)).toContainText("Reached 80");
  const { held } = await holdReply(
    ({ query, variables }) => query.includes("query RunLog") && variables.id === first.run.id,
  );
  await link(page, "Version 1").click();
  const deliver = await held;
  await link(page, "Version 2").click();
  await expect(log(page)).toContainText("Reached 80");
  await deliver();
  await button(page, "Epochs").click();
  await expect(heading(page)).toContainText("Version 2");
  await expect(log(page).locator(".markdown")).toHaveText(["Drew a circle of size 80."]);
});

test("a page that is older than a change which has arrived does not undo it", async ({
  holdReply,
  page,
  team,
  visit,
}) => {
  const oldest = await team.delegate({ title: "oldest" });
  for (let count = 0; count < 50; count++) await team.delegate();
  const { held } = await holdReply(({ variables }) => variables.after);
  await visit("/");
  const list = page.getByRole("group", { name: "Work", exact: true });
  const toEnd = () => list.evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
  await expect(page.locator(".entry").first()).toBeVisible();
  await expect.poll(() => list.evaluate((it) => it.scrollHeight > it.clientHeight)).toBe(true);
  await toEnd();
  const deliver = await held;
  await team.mutate("delegationStop", { id: oldest.id });
  await team.delegate({ title: "newest" });
  await list.evaluate((scroller) => scroller.scrollTo(0, 0));
  await expect(link(page, "newest")).toBeVisible();

  await deliver();
  await expect(async () => {
    await toEnd();
    await expect(link(page, "oldest")).toBeVisible({ timeout: 200 });
  }).toPass();
  await expect(link(page, "oldest")).toContainText("Aborted");
});

test("a second Escape does not leave the page", async ({ page, visit }) => {
  await visit("/batches");
  await link(page, "Work").click();
  await button(page, "Delegate").click();
  await expect(page.getByLabel("Brief")).toBeVisible();
  const steps = await page.evaluate(() => {
    const steps = [];
    globalThis.history.go = (delta) => steps.push(delta);
    const escape = () => new globalThis.KeyboardEvent("keydown", { key: "Escape", bubbles: true });
    for (let press = 0; press < 2; press++)
      globalThis.document.activeElement.dispatchEvent(escape());
    return steps;
  });
  expect(steps).toEqual([-1]);
});

test("Back returns to the same place in a long list", async ({ page, team, visit }) => {
  for (let count = 0; count < 70; count++) await team.delegate({ title: `work ${count}.` });
  await visit("/");
  const list = page.getByRole("group", { name: "Work", exact: true });
  await expect(async () => {
    await list.evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
    await expect(link(page, "work 0.")).toBeInViewport({ timeout: 200 });
  }).toPass();
  await link(page, "work 3.").click();
  await expect(heading(page)).toContainText("work 3.");
  await page.goBack();
  await expect(link(page, "work 3.")).toBeInViewport();
});

test("Escape keeps a draft, and Close discards it", async ({ page, visit }) => {
  await visit("/?open=delegate");
  await page.getByLabel("Brief").fill("half a thought");
  await page.keyboard.press("Escape");
  await expect(page.getByText("Choose Close to discard it")).toBeVisible();
  await expect(page.getByLabel("Brief")).toHaveValue("half a thought");
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a long title is whole, and a table on a phone keeps its words", async ({
  page,
  team,
  visit,
}) => {
  await page.setViewportSize({ width: 375, height: 800 });
  const work = await team.delegate({ title: `${"a long title ".repeat(15)}end` });
  const cells = Array(8).fill("unbreakable").join("|");
  await (await team.claim()).say(`|${cells}|\n|${"-|".repeat(8)}\n|${cells}|`);
  await visit(work.path);
  const lines = (element) => {
    const range = globalThis.document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
  };
  await expect.poll(() => log(page).locator("td").first().evaluate(lines)).toBe(1);
  expect(await page.locator("h1").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});
