import { button, expect, log, test } from "./harness/index.js";

test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, ignoreDefaultArgs: ["--disable-back-forward-cache"] }),
    { scope: "worker" },
  ],
});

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
  page,
  team,
  visit,
}) => {
  await visit((await team.delegate({ brief: "first" })).path);
  await page.getByLabel("Message").fill("from ada");
  const refusal = { errors: [{ message: "expired", extensions: { code: "UNAUTHENTICATED" } }] };
  const writes = [];
  await page.route("**/graphql", (route) => {
    if (!route.request().postData().includes("from ada")) return route.fallback();
    writes.push(route.request().headers().authorization);
    return route.fulfill({ status: 401, json: refusal });
  });
  await page.keyboard.press("Control+Enter");
  await page.getByRole("textbox", { name: "Token" }).fill(await team.token("grace", "member"));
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
