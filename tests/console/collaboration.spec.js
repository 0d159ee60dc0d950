import { button, expect, heading, log, test } from "./harness/index.js";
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
  await expect(page.locator(".pair").getByText("HELLO", { exact: true })).toBeVisible();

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

test("findings go whole to the next round, and an earlier round stays readable", async ({
  page,
  team,
  visit,
}) => {
  const { id, path } = await collaboration(team);
  await visit(path);
  await button(page, "Start the review").click();
  await button(page, "Give a verdict").click();
  await page.getByLabel("Changes requested").check();
  const findings = `${"Still wrong. ".repeat(100)}\nThe end.`;
  await page.getByLabel("Findings").fill(findings);
  await page
    .getByLabel("Summary")
    .fill(`${"x ".repeat(112)}password=hunter2hunter2 ${"y ".repeat(80)}`);
  await button(page, "Send").click();
  await expect(heading(page)).toContainText("Changes requested");
  expect((await team.read("collaboration", id, "summary")).summary).not.toContain("hunter");

  await button(page, "Dispatch a round").click();
  await button(page, "Send").click();
  const { brief } = await team.read("run", (await team.claim("builder")).id, "brief");
  expect(brief).toMatch(/^Rework the login form[^]*Add the missing labels/);
  expect(brief).toContain(findings);
  await expect(page.locator(".round")).toHaveCount(2);
  await page.locator("summary", { hasText: "Round 1" }).click();
  await expect(page.locator(".round").first()).toContainText(
    /Done: Rework the login form[^]*Give each a label/,
  );
});

test("the page and the list lead with how the work really stands", async ({
  page,
  team,
  visit,
}) => {
  const input = { title: "Risky", implementer: "coder" };
  const { id } = (await team.mutate("collaborationCreate", input, "collaboration { id }"))
    .collaboration;
  const { round } = await team.mutate(
    "collaborationDispatch",
    { id, instruction: "Go" },
    "round { id }",
  );
  const run = await team.claim();
  await run.write("collaborationReport", { roundId: round.id, status: "WORKING" });
  await visit(`/collaborations/${id}`);
  await run.say("Thinking it over");
  await expect(log(page)).toContainText("Thinking it over");
  await run.write("runAsk", { prompt: "Go on?", choices: ["Yes"] });
  await expect(heading(page)).toContainText("Waitingreported: Working");
  await button(page, "Yes").click();
  await expect(heading(page)).toContainText("Running");

  await run.finish("FAILED");
  await expect(page.getByText("its work has failed, so no report will come")).toBeVisible();
  await visit("/collaborations");
  await expect(page.locator(".entry")).toContainText("Failedreported: Working");
});

test("a dispatch does not overtake a round unseen, and the record names who acted", async ({
  page,
  team,
  visit,
}) => {
  const { id, path } = await collaboration(team);
  const admin = await team.token("grace", "admin");
  await visit(`${path}?timeline=all`);
  await button(page, "Dispatch a round").click();
  await page.getByLabel("Instruction").fill("Mine");
  await team.mutate("collaborationDispatch", { id, instruction: "Theirs" }, "", admin);
  await button(page, "Send").click();
  await expect(page.getByRole("alert")).toContainText("Nothing was sent");
  await expect(page.getByRole("alert")).toContainText("Round: 3");
  await expect(page.locator(".timeline li").last()).toContainText(/Round 3·grace·/);
  await button(page, "Send").click();
  await expect(page.locator(".timeline li").last()).toContainText(/Round 4·ada·/);

  await team.mutate("collaborationReset", { id }, "", admin);
  await expect(page.getByText("grace reset it.")).toBeVisible();
});
