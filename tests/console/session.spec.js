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
  await expect(log(page).locator(".tool", { hasText: "Bash" })).toContainText("Failed");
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
