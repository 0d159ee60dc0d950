import { button, expect, heading, link, log, test } from "./harness/index.js";
import { conversation } from "./harness/scenes.js";

const confirm = (page, action) => button(page.getByRole("dialog"), action).click();

test("a session shows its tools, queue and children, and takes an answer", async ({
  page,
  team,
  visit,
}) => {
  const { path, run } = await conversation(team);
  await visit(path);
  const grep = log(page).locator("details", { hasText: "Grep" });
  await grep.locator("summary").click();
  await expect(grep.getByRole("group", { name: "Output" })).toContainText("total.ts:14");
  await expect(log(page).locator(".markdown p", { hasText: "rounds each line" })).toContainText(
    "round the sum",
  );
  await expect(link(page.locator("aside"), "Audit the other uses")).toBeVisible();

  await button(page, "Allow").click();
  await expect(heading(page)).toContainText("Running");
  await expect(log(page)).toContainText("ada answeredAllow");
  await run.emit(
    { toolResult: { callId: "3", failed: true } },
    { runError: { text: "2 tests fail", recoverable: true } },
  );
  await expect(log(page).locator("details", { hasText: "Bash" })).toContainText("Failed");
  await expect(log(page)).toContainText("2 tests fail");

  await button(page, "Withdraw").click();
  await confirm(page, "Stop");
  await expect(page.getByRole("heading", { name: "Queue" })).toHaveCount(0);
  await expect(log(page).locator(".bubble", { hasText: "changelog" })).toContainText("withdrawn");
});

test("a steer that folds shows where it was admitted and where it ran", async ({
  page,
  team,
  visit,
}) => {
  const work = await team.delegate();
  const first = await team.claim();
  await visit(work.path);
  await page.getByLabel("Message").fill("Use tabs");
  await button(page, "Steer").click();
  await expect(page.locator("aside")).toContainText("ada · steering");
  await expect(page.getByLabel("Message")).toHaveValue("");
  await first.finish();
  const second = await team.claim();

  const [a, b] = await Promise.all(
    [first, second].map(async ({ id }) =>
      (await team.read("run", id, "turn { id }")).turn.id.slice(-6),
    ),
  );
  await expect(log(page).locator(".bubble", { hasText: "Use tabs" })).toContainText(
    `Admitted in turn ${a}→ran in turn ${b}`,
  );
  await link(page, `ran in turn ${b}`).click();
  await expect(heading(page)).toContainText("Use tabsRunning");
  await expect(log(page).locator("[aria-current=true]")).toContainText(`Turn ${b}`);
});

test("work under a real worker is corrected, stopped and resumed", async ({
  page,
  team,
  visit,
}) => {
  team.startWorker();
  await visit(
    (await team.delegate({ target: { agent: "shell" }, brief: "echo first; sleep 600" })).path,
  );
  await expect(log(page).getByText("first", { exact: true })).toBeVisible();
  await button(page, "Correct").click();
  await page.getByLabel("Brief").fill("echo second; sleep 600");
  await confirm(page, "Correct");
  await expect(log(page).getByText("second", { exact: true })).toBeVisible();
  await expect(page.locator("aside")).toContainText("Corrects");

  await button(page, "Stop").click();
  await confirm(page, "Stop");
  await expect(heading(page)).toContainText("Aborted");
  await button(page, "Resume").click();
  await page.getByLabel("Brief").fill("echo third");
  await confirm(page, "Resume");
  await expect(log(page).getByText("third", { exact: true })).toBeVisible();
  await expect(heading(page)).toContainText("Completed");
});

test("a row leads to its own turn, far from the end, and every attempt is there", async ({
  page,
  team,
  visit,
}) => {
  const steps = (name, count) =>
    Array.from({ length: count }, (_, index) => ({ progress: { title: `${name} ${index}` } }));
  const { session } = await team.delegate({ title: "opening" });
  for (const title of ["opening", "wanted", "closing"]) {
    if (title !== "opening") await team.delegate({ title, target: { sessionId: session } });
    if (title === "wanted") await (await team.claim()).write("runRelease");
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
  for (let start = 0; start < 100_000; start += 500) {
    await run.emit(
      ...Array.from({ length: 500 }, (_, index) => ({
        progress: { title: `step ${start + index}` },
      })),
    );
  }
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
