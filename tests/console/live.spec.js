import { button, expect, heading, link, test } from "./harness/index.js";
import { batch, collaboration, everyScreen, privateWorker, version } from "./harness/scenes.js";

test("an idle console sends nothing, on any screen", async ({ page, team, visit }) => {
  await page.clock.install();
  const sent = [];
  page.on("request", (request) => sent.push(request.postData() ?? request.url()));
  for (const [name, [path, text, token]] of Object.entries(await everyScreen(team))) {
    await visit(path, token);
    await expect(page.getByText(text).last()).toBeVisible();
    await expect(page.locator(".loading")).toHaveCount(0);
    // A timer would fire in each of these rounds. What the loading itself began ends in the first few.
    await expect(async () => {
      sent.length = 0;
      await page.clock.fastForward("09:00");
      await page.evaluate(() => fetch("/healthz").then(() => undefined));
      expect(sent, name).toEqual([`${team.origin}/healthz`]);
    }).toPass({ timeout: 20_000 });
  }
});

test("the lists of collaborations, batches and cases keep up", async ({ page, team, visit }) => {
  await visit("/collaborations");
  await expect(page.getByText("no collaborations yet")).toBeVisible();
  await collaboration(team);
  await expect(page.locator(".entry")).toHaveText([/DoneRework the login formRound 2/]);

  await link(page, "Batches").click();
  await expect(page.getByText("no batches yet")).toBeVisible();
  await batch(team);
  await expect(page.locator(".entry")).toContainText("Completed 1 · Running 1 · Accepted 1");

  await link(page, "Archive").click();
  await expect(page.locator(".tile")).toHaveText([/small/]);
  const circle = await version(team, "circle", [80]);
  await expect(page.locator(".tile")).toHaveText([/circle/, /small/]);
  await team.mutate("archiveDelete", { id: circle.id });
  await expect(page.locator(".tile")).toHaveText([/small/]);
});

test("a live run's files appear, and it has a replay only once it has a frame", async ({
  page,
  team,
  visit,
}) => {
  await team.delegate();
  const run = await team.claim();
  await visit(`/?open=run.${run.id}&run-tab=files`);
  const tabs = page.getByRole("group", { name: "Views of the run" }).getByRole("button");
  await expect(tabs).toHaveText(["Log", "Files", "Result"]);
  await expect(page.getByRole("dialog")).not.toContainText("Gate");
  for (const name of ["one", "two"]) {
    await run.upload(name, "frame", "x");
    await expect(page.locator(".tile").last()).toContainText(name);
  }
  await expect(tabs).toHaveText(["Log", "Files", "Replay", "Result"]);
});

test("a requester starts, finds, steers and corrects a private worker", async ({
  page,
  team,
  visit,
}) => {
  const first = await privateWorker(team);
  await first.run.finish("COMPLETED", { result: "Band 4" });
  await visit("/?view=mine");
  await link(page, "Private worker").click();
  await expect(page.getByText("Reading the pay bands")).toBeVisible();

  await page.getByLabel("Message").fill("And the one above?");
  await button(page, "Send").click();
  await (await team.claim("clerk")).emit({ progress: { title: "Reading on" } });
  await expect(page.getByText("Reading on")).toBeVisible();
  await expect(page.getByText("Reading the pay bands")).toHaveCount(0);

  await page.locator("dt:has-text('Wakes session') + dd a").click();
  await expect(link(page.locator("aside"), "Private worker")).toHaveCount(2);
  await button(page, "Start a private worker").click();
  await page.getByLabel("Agent").fill("scribe");
  await page.getByLabel("Brief").fill("Draft the letter");
  await button(page, "Delegate").click();
  await button(heading(page), "Correct").click();
  await page.getByLabel("Agent").fill("writer");
  await button(page.getByRole("dialog"), "Correct").click();
  await page.locator("dt:has-text('Corrects') + dd a").click();
  await expect(heading(page)).toContainText("Aborted");
  const { id, lease } = await team.claim("writer");
  const { run } = await team.baton.request(lease, "query ($id: ID!) { run(id: $id) { brief } }", {
    id,
  });
  expect(run.brief).toBe("Draft the letter");
});
