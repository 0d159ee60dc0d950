import { button, expect, heading, link, log, test } from "./harness/index.js";

const pieces = (count, piece) => Array.from({ length: count }, (_, index) => piece(index));
const steps = (name, count, first = 0) =>
  pieces(count, (index) => ({ progress: { title: `${name} ${first + index}` } }));

test("a row leads to its own turn, far from the end, and every attempt is there", async ({
  page,
  team,
  visit,
}) => {
  const { session } = await team.delegate({ title: "opening" });
  for (const title of ["opening", "wanted", "closing"]) {
    if (title !== "opening") await team.delegate({ title, target: { sessionId: session } });
    if (title === "wanted") await (await team.claim()).write("runHandBack");
    const run = await team.claim();
    await run.emit(...steps(title, 400));
    await run.finish();
  }
  await visit("/");
  await link(page, "wanted").click();
  await expect(log(page).getByText("wanted 0", { exact: true })).toBeInViewport();
  await expect(page.locator("aside")).toContainText(/LostAttempt 1.*CompletedAttempt 2/);
  await button(page, "Go to the end").click();
  await expect(log(page).getByText("closing 399")).toBeInViewport();
});

test("a run of 100,000 events opens at its end, reads little, and pages back in place", async ({
  page,
  team,
  visit,
}) => {
  const work = await team.delegate();
  const run = await team.claim();
  for (let start = 0; start < 100_000; start += 500) await run.emit(...steps("step", 500, start));
  const pages = [];
  page.on(
    "request",
    (request) => request.postData()?.includes("query SessionLog") && pages.push(request),
  );
  const step = (number) => log(page).getByText(`step ${number}`, { exact: true });
  await visit(work.path);
  await expect(step(99_999)).toBeInViewport();
  expect(pages).toHaveLength(1);
  expect(await page.locator(".log-row").count()).toBeLessThan(100);
  await run.say("and one more");
  await expect(log(page).getByText("and one more")).toBeInViewport();

  const earlier = page.waitForResponse((response) => response.request() === pages[1]);
  await log(page).evaluate((list) => list.scrollTo(0, 0));
  await earlier;
  await expect(step(99_699)).toBeAttached();
  await expect(step(99_701)).toBeInViewport();
  await run.say(" that does not pull the reader down");
  await button(page, "Go to the end").click();
  await expect(log(page).getByText("pull the reader down")).toBeInViewport();
});

test("a turn that ends near the end opens at its start, and the view stays live", async ({
  page,
  team,
  visit,
}) => {
  const work = await team.delegate();
  const first = await team.claim();
  await first.emit(...steps("first", 400));
  await first.finish("FAILED", { error: "no luck" });
  await team.delegate({ target: { sessionId: work.session } });
  const second = await team.claim();
  await second.emit(...steps("second", 100));
  await visit(work.path);
  await expect(log(page).getByText("first 0", { exact: true })).toBeInViewport();
  await second.write("runAsk", { prompt: "Go on?", choices: ["Yes"] });
  await button(page, "Yes").click();
  await expect(button(page, "Yes")).toHaveCount(0);
  await second.finish();

  await button(page, "Resume").click();
  await page.getByLabel("Brief").fill("Try harder");
  await button(page.getByRole("dialog"), "Resume").click();
  await (await team.claim()).say("trying again");
  await expect(log(page).getByText("trying again")).toBeInViewport();
  await expect(heading(page)).toContainText("Running");
  await button(page, "Correct").click();
  await expect(page.getByLabel("Brief")).toHaveValue("Try harder");
});

test("a text of many pieces can be read back to its start", async ({ page, team, visit }) => {
  const work = await team.delegate({ title: "long", brief: "the brief" });
  const run = await team.claim();
  for (let part = 0; part < 8; part++)
    await run.emit(...pieces(500, () => ({ thinking: { text: "hm " } })));
  await visit(work.path);
  await expect(async () => {
    await button(page, "Show earlier")
      .click({ timeout: 500 })
      .catch(() => undefined);
    await expect(log(page).getByText("the brief")).toBeAttached({ timeout: 500 });
  }).toPass();
});

test("a block of code that began before the last page is still code", async ({
  page,
  team,
  visit,
}) => {
  const work = await team.delegate();
  const run = await team.claim();
  await run.say("```\n", ...pieces(350, (index) => `# line ${index}\n`), "```\n", "\n**Done**");
  await visit(work.path);
  await expect(log(page).locator(".markdown strong")).toHaveText("Done");
  await expect(log(page).locator("pre")).toContainText("# line 349");
});

test("a call that is unfolded stays in view", async ({ page, team, visit }) => {
  const work = await team.delegate();
  const run = await team.claim();
  await run.emit(
    ...steps("before", 40),
    { toolCall: { callId: "1", tool: "Bash" } },
    { toolResult: { callId: "1", output: "x\n".repeat(200) } },
    ...steps("after", 5),
  );
  await visit(work.path);
  await expect(log(page).getByText("after 4")).toBeInViewport();
  await log(page).locator("summary").click();
  await expect(log(page).getByRole("group", { name: "Output" })).toBeVisible();
  await expect(button(page, "Go to the end")).toBeVisible();
  await expect(log(page).locator("summary")).toBeInViewport();
});

test("a live run's epochs and result keep up", async ({ page, team, visit }) => {
  await team.delegate();
  const run = await team.claim();
  await run.emit({ epochStarted: { number: 1 } }, { assistantText: { text: "one" } });
  await visit(`/?open=run.${run.id}&run-tab=epochs`);
  await expect(log(page)).toContainText("one");
  await run.say(" and two");
  await expect(log(page)).toContainText("one and two");
  await button(page, "Result").click();
  await run.finish("COMPLETED", { result: "the outcome" });
  await expect(page.getByRole("dialog")).toContainText("the outcome");
});

test("a folded steer between long turns opens at its own turn", async ({ page, team, visit }) => {
  const { session } = await team.delegate();
  const speak = async (run, name) => {
    for (let part = 0; part < 4; part++)
      await run.say(...pieces(500, (index) => `${name} ${part * 500 + index}\n\n`));
    await run.finish();
  };
  const before = await team.claim();
  const steer = await team.delegate({ target: { sessionId: session }, placement: "STEER" });
  await speak(before, "before");
  await team.delegate({ target: { sessionId: session } });
  await speak(await team.claim(), "own");
  await speak(await team.claim(), "after");
  await visit(steer.path);
  await expect(log(page).getByText("own 0", { exact: true })).toBeInViewport();
  await expect(log(page)).not.toContainText("before 1999");
});

test("one press of Home reaches the start of 20,000 events", async ({ page, team, visit }) => {
  const work = await team.delegate({ title: "long", brief: "the brief" });
  const run = await team.claim();
  for (let start = 0; start < 20_000; start += 500) await run.emit(...steps("step", 500, start));
  await visit(work.path);
  await expect(log(page).getByText("step 19999")).toBeInViewport();
  await log(page).press("Home");
  await expect(log(page).getByText("the brief")).toBeInViewport();
});
