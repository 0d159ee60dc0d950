import { button, expect, link, test } from "./harness/index.js";

test("work gets its order and limits in the form, and says what it waits for", async ({
  page,
  team,
  visit,
}) => {
  const first = await team.delegate({ title: "First" });
  await visit("/?open=delegate");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Agent").fill("coder");
  await dialog.getByLabel("Brief").fill("Second");
  await dialog.getByText("Order and limits").click();
  await dialog.getByLabel("Depends on").fill(` ${first.id}, `);
  await dialog.getByLabel("Limit in tokens").fill("-5");
  await dialog.getByLabel("Labels").fill("team = web\n\nticket=a=b");
  await button(dialog, "Delegate").click();
  await expect(dialog).toContainText("must be above 0");
  await dialog.getByLabel("Limit in tokens").fill("5000");
  await button(dialog, "Delegate").click();

  const facts = page.locator("aside");
  await expect(facts).toContainText("Waits forIts dependencies");
  await expect(facts).toContainText("Limit in tokens5,000");
  await button(page, "Set priority").click();
  await dialog.getByLabel("Priority").fill("7");
  await button(dialog, "Save").click();
  await expect(facts).toContainText("Priority7");
  await link(page, "ticket=a=b").click();
  await expect(page.locator(".entry")).toHaveText([/Second.*waits for other work/]);
});

test("an admin sets a budget, and is told as it runs out", async ({ page, team, visit }) => {
  await visit("/budgets?open=budget", await team.token("ada", "admin"));
  await page.getByLabel("Tokens").fill("100");
  await button(page, "Save").click();
  await expect(page.getByRole("table")).toContainText("0 / 100");
  await team.delegate();
  const run = await team.claim();
  const spend = (inputTokens) =>
    run.write("runEventsAppend", {
      events: [{ content: { usage: { inputTokens, outputTokens: 0 } } }],
    });
  await spend(85);
  await expect(page.locator(".banner")).toContainText("80% of this month's budget");
  await spend(15);
  await expect(page.locator(".banner")).toContainText("new work waits");

  await button(page, "Change").click();
  await page.getByLabel("Tokens").fill("");
  await button(page, "Save").click();
  await expect(page.getByText("No budget is set.")).toBeVisible();
  await expect(page.locator(".banner")).toBeHidden();
});
