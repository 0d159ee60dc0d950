import { button, expect, heading, log, test } from "./harness/index.js";

const briefs = async (team, token = team.member) =>
  (await team.baton.request(token, "{ delegations { nodes { brief } } }")).delegations.nodes.map(
    ({ brief }) => brief,
  );

test("Back after a sign-out shows nothing of the last person", async ({ page, team, visit }) => {
  await visit((await team.delegate({ brief: "a secret", visibility: "PRIVATE" })).path);
  await expect(log(page)).toContainText("a secret");
  await button(page, "Sign out").click();
  await expect(page.getByLabel("Token")).toBeVisible();
  await page.evaluate(() => globalThis.history.back());
  await expect.poll(() => page.url()).toContain("/sessions/");
  await expect(page.getByLabel("Token")).toBeVisible();
  await expect(page.locator("body")).not.toContainText("a secret");
});

test("a write that waits for a token is not sent as someone else", async ({
  intercept,
  page,
  team,
  visit,
}) => {
  await visit((await team.delegate({ brief: "first" })).path);
  await page.getByLabel("Message").fill("from ada");
  const refusal = { errors: [{ message: "expired", extensions: { code: "UNAUTHENTICATED" } }] };
  const writes = [];
  await intercept((route) => {
    if (!route.request().postData().includes("from ada")) return route.fallback();
    writes.push(route.request().headers().authorization);
    return route.fulfill({ status: 401, json: refusal });
  });
  await page.keyboard.press("Control+Enter");
  await page
    .getByRole("textbox", { name: "Link or token" })
    .fill(await team.token("grace", "member"));
  await Promise.all([page.waitForEvent("load"), button(page, "Sign in").click()]);
  await expect(page.locator("header")).toContainText("grace");
  expect(writes).toEqual([`Bearer ${team.member}`]);
});

test("the second click of a double click, and a key that is held, send nothing", async ({
  page,
  team,
  visit,
}) => {
  await visit((await team.delegate({ brief: "first" })).path);
  const message = page.getByLabel("Message");
  await message.fill("by accident");
  await message.dispatchEvent("keydown", { key: "Enter", ctrlKey: true, repeat: true });
  await page.locator(".composer .primary").dispatchEvent("click", { detail: 2 });
  await message.fill("on purpose");
  await message.press("Control+Enter");
  await expect.poll(() => briefs(team)).toEqual(["on purpose", "first"]);
});

test("a command's output is shown as written, and a result whole", async ({
  page,
  team,
  visit,
}) => {
  team.startWorker();
  const printed = "2*3*4 __init__.py\n\n[ERROR]: disk-full";
  await visit(
    (await team.delegate({ target: { agent: "shell" }, brief: `echo '${printed}'` })).path,
  );
  await expect(log(page).locator("[data-kind=AssistantText]")).toHaveText(printed);

  const work = await team.delegate();
  const run = await team.claim();
  await run.say("Working.");
  await run.finish("COMPLETED", { result: `${"a long line\n".repeat(500)}the end` });
  await visit(work.path);
  await expect(log(page)).toContainText("the end");
});

test("only what says that it is Markdown is read as that, and it has a raw view", async ({
  page,
  team,
  visit,
}) => {
  const work = await team.delegate({ brief: "2*3*4", caseName: "sums" });
  const run = await team.claim();
  await run.say("**bold**");
  await visit(work.path);
  await expect(log(page).locator("strong", { hasText: "bold" })).toBeVisible();
  await expect(log(page)).toContainText("2*3*4");
  await button(log(page), "Show as written").click();
  await expect(log(page)).toContainText("**bold**");

  await run.finish("COMPLETED", { result: "__init__.py", markdown: false });
  await expect(log(page)).toContainText("__init__.py");
  await visit(`/?open=run.${run.id}&run-tab=result`);
  await expect(page.getByRole("dialog")).toContainText("__init__.py");
});

test("a steer whose reply was lost is not sent again as a follow-up", async ({
  intercept,
  page,
  team,
  visit,
}) => {
  await visit((await team.delegate({ brief: "first" })).path);
  const run = await team.claim();
  let hasLost = false;
  await intercept(async (route) => {
    if (hasLost || !route.request().postData().includes("mutation Steer")) return route.fallback();
    hasLost = true;
    await route.fetch();
    await route.abort();
  });
  await page.getByLabel("Message").fill("once");
  await button(page, "Steer").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await run.finish();
  await (await team.claim()).finish();
  await button(page, "Send").click();
  await expect(page.getByLabel("Message")).toHaveValue("");
  expect(await briefs(team)).toEqual(["once", "first"]);
});

test("a control is offered only if it can work", async ({ page, team, visit }) => {
  const work = await team.delegate();
  const run = await team.claim();
  const steer = await team.delegate({ target: { sessionId: work.session }, placement: "STEER" });
  await run.write("runHeartbeat", {}, "steering { id }");
  await team.mutate("delegationStop", { id: steer.id });
  await visit(steer.path);
  await expect(heading(page)).toContainText("being withdrawn");
  await expect(heading(page).getByRole("button")).toHaveText(["Stop the live turn"]);

  const old = await team.delegate({ target: { agent: "nobody" } });
  await team.mutate("delegationCorrect", { id: old.id, brief: "other" });
  await visit(old.path);
  await expect(heading(page)).toContainText("Aborted");
  await expect(button(page, "Resume")).toHaveCount(0);

  await run.write("runAsk", { prompt: "Go on?", choices: ["Yes"] });
  await visit(work.path, await team.token("grace", "member"));
  await expect(page.getByText("not yours to answer")).toBeVisible();
  await expect(button(page, "Yes")).toHaveCount(0);
});

test("a waiting run that loses its lease is shown as lost, and no filter hides who waits", async ({
  page,
  team,
  visit,
}) => {
  const work = await team.delegate();
  const run = await team.claim();
  await run.write("runAsk", { prompt: "Go on?" });
  await visit("/?view=waiting&agent=other");
  await expect(page.getByText("No work matches these filters")).toBeVisible();

  await visit(work.path);
  await expect(page.locator("aside")).toContainText("RunningAttempt 1");
  await run.write("runHandBack");
  await expect(page.locator("aside")).toContainText("LostAttempt 1");
});
