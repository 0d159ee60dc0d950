import { button, expect, heading, test } from "./harness/index.js";
import { collaboration } from "./harness/scenes.js";

test("a collaboration goes through a round with a real worker and a person's review", async ({
  page,
  team,
  visit,
}) => {
  team.startWorker();
  await visit("/collaborations");
  await button(page, "New collaboration").click();
  await page.getByLabel("Title").fill("Greet");
  await page.getByLabel("Implementer").fill("shell");
  await button(page, "Create").click();
  await button(page, "Dispatch a round").click();
  await page.getByLabel("Instruction").fill("echo hello | tr a-z A-Z");
  await button(page, "Send").click();
  await expect(page.getByText("HELLO", { exact: true })).toBeVisible();

  await button(page, "Start the review").click();
  await button(page, "Give a verdict").click();
  await page.getByLabel("Approved").check();
  await button(page, "Send").click();
  await expect(heading(page)).toContainText("Approved");
  await button(page, "Reset").click();
  await button(page.getByRole("dialog"), "Reset").click();
  await expect(heading(page)).toContainText("Idle");
});

test("the timeline starts collapsed, scrolls within bounds and filters by round", async ({
  page,
  team,
  visit,
}) => {
  await visit((await collaboration(team)).path);
  const timeline = page.getByRole("list", { name: "Timeline" });
  const codes = timeline.locator("code");
  await expect(heading(page)).toContainText("Done");
  await expect(timeline).toBeHidden();

  await page.getByText("Timeline").click();
  await expect(codes).toHaveText(["SENT", "DONE"]);
  await page.getByLabel("Rounds to show").selectOption("Round 1");
  await page.reload();
  await expect(codes).toHaveText(["SENT", "DONE", "REVIEWING", "CHANGES_REQUESTED"]);
  await expect(timeline.locator("li").last()).toContainText(
    /wants changes.*have no labelsRound 1·ada \(Reviewer\)·.*\d:\d\d/,
  );

  await page.getByLabel("Rounds to show").selectOption("All rounds");
  await button(page, "Start the review").click();
  await expect(codes).toHaveCount(7);
  expect(await timeline.evaluate((list) => list.scrollHeight > list.clientHeight)).toBe(true);
});
