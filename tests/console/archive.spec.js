import { button, expect, heading, link, log, test } from "./harness/index.js";
import { version } from "./harness/scenes.js";

test("version 1 opens version 1's log, epochs and frames", async ({ page, team, visit }) => {
  const first = await version(team, "circle", [30, 50]);
  await version(team, "circle", [40, 70, 80]);
  await visit("/archives");
  await expect(page.locator(".tile dd")).toHaveText([
    "Completed",
    "Complete",
    "Accepted",
    "Complete",
    "Archived",
  ]);
  await link(page, "circle").click();
  await expect(log(page)).toContainText("Reached 80");
  await link(page, "Version 1").click();
  await expect(page).toHaveURL(team.origin + first.path);
  await expect(log(page)).toContainText("Reached 50");
  await expect(log(page)).not.toContainText(/size (40|70|80)/);
  await expect(page.locator(".column > .facts dd")).toHaveText([
    "Completed",
    "Complete",
    "Rejected",
    "Complete",
    "Archived",
  ]);

  await button(page, "Epochs").click();
  await button(page, "Epoch 1").click();
  await expect(log(page).locator(".markdown")).toHaveText(["Drew a circle of size 30."]);
  await button(page, "Replay").click();
  await button(page, "Next frame").click();
  await page.reload();
  await expect(page.getByRole("img", { name: "frames/2.svg" })).toHaveJSProperty("complete", true);
  await expect(log(page)).toContainText("size 50");
  await expect(log(page)).not.toContainText("size 30");
});

test("two versions stand side by side", async ({ page, team, visit }) => {
  await version(team, "circle", [30, 50]);
  await visit((await version(team, "circle", [40, 70, 80])).path);
  await link(page, "Compare").click();

  const cells = (name) =>
    page
      .getByRole("row")
      .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
      .getByRole("cell");
  await expect(cells("Gate")).toHaveText(["Rejected", "Accepted"]);
  await expect(cells("Usage")).toHaveText([/2,400 tokens in/, /3,600 tokens in/]);
  await expect(page.locator("del")).toHaveText(["in 2 steps", "A circle of size 50", "size: 50"]);
  await expect(page.locator("ins")).toHaveText(["in 3 steps", "A circle of size 80", "size: 80"]);
  const images = page.getByRole("img", { name: "render/circle.svg" });
  await images.last().scrollIntoViewIfNeeded();
  await expect
    .poll(() => images.evaluateAll((all) => all.map((image) => image.naturalWidth > 0)))
    .toEqual([true, true]);
});

test("a batch of chosen cases is started, followed and stopped", async ({ page, team, visit }) => {
  await version(team, "circle", [80]);
  team.startWorker("echoer", [
    "sh",
    "-c",
    'brief=$(cat); echo "$brief"; case $brief in *slow*) sleep 600; esac',
  ]);
  await visit("/batches");
  await button(page, "New batch").click();
  await page.getByLabel("Agent").fill("echoer");
  await page.getByLabel("circle").check();
  for (const name of ["slow", "last"]) {
    await button(page, "Add a case").click();
    await page.keyboard.type(name);
    await page.getByLabel("Brief").last().fill(`the ${name} brief`);
  }
  await page.getByLabel("Concurrency").fill("1");
  await button(page, "Start").click();

  const items = page.getByRole("list", { name: "Items" }).getByRole("listitem");
  await expect(items).toHaveText(["CompletedcircleVersion 2", "Runningslow", "Acceptedlast"]);
  await expect(log(page)).toContainText("the slow brief");
  await button(page, "Stop").click();
  await button(page.getByRole("dialog"), "Stop").click();
  await expect(items).toHaveText(["CompletedcircleVersion 2", "Abortedslow", "Abortedlast"]);
  await expect(button(heading(page), "Stop")).toHaveCount(0);
});
