import { button, expect, heading, log, test } from "./harness/index.js";
import { privateWorker } from "./harness/scenes.js";

test("work is delegated from the keyboard, and a real worker's output streams in", async ({
  page,
  team,
  visit,
}) => {
  await visit("/");
  await expect(page.getByText("Nothing has been delegated yet")).toBeVisible();
  await button(page, "Delegate").press("Enter");
  await expect(page.getByRole("dialog").getByLabel("Agent")).toBeFocused();
  await page.keyboard.type("shell");
  await expect(page.getByText("No worker serves this name")).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.type("echo $((6 * 7))");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByText("Nobody is serving the agent shell")).toBeVisible();
  await expect(heading(page)).toContainText("Accepted");

  team.startWorker();
  await expect(log(page).getByText("42", { exact: true })).toBeVisible();
  await expect(heading(page)).toContainText("Completed");
  await page.goBack();
  await expect(button(page, "shell ready")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the list is live, and rows enter and leave its filters", async ({ page, team, visit }) => {
  const names = page.locator(".entry .name");
  await team.delegate(
    { title: "old", target: { agent: "other" } },
    await team.token("grace", "member"),
  );
  await visit("/");
  await expect(names).toHaveText(["old"]);
  await team.delegate({ title: "new" });
  await expect(names).toHaveText(["new", "old"]);
  await page.getByRole("button", { name: "other no worker · 1 queued" }).click();
  await expect(names).toHaveText(["old"]);

  await visit("/?view=waiting");
  await expect(page.getByText("No agent is waiting")).toBeVisible();
  const run = await team.claim();
  const { question } = await run.write("runAsk", { prompt: "Which?" }, "question { id }");
  await expect(names).toHaveText(["new"]);
  await team.mutate("questionAnswer", { id: question.id, answer: "This" });
  await expect(names).toHaveCount(0);

  await button(page, "All").click();
  await page.getByLabel("Status").selectOption("Running");
  await page.reload();
  await expect(names).toHaveText(["new"]);
});

test("an admin sees the facts of private work, and the word private for the rest", async ({
  page,
  team,
  visit,
}) => {
  const worker = await privateWorker(team);
  const received = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => received.push(payload)),
  );
  await visit("/", await team.token("root", "admin"));
  await expect(page.locator(".entry")).toHaveText([
    /Running.*Private work.*privateprivate/,
    /Accepted.*Private work.*privateprivate/,
  ]);

  await page.locator(".entry").first().click();
  await expect(page.getByText("This work is private")).toBeVisible();
  await expect(page.locator(".terms")).toContainText("AgentprivateRequesterprivate");
  await expect(button(page, "Correct")).toHaveCount(0);
  await button(page, "Stop").click();
  await button(page.getByRole("dialog"), "Stop").click();
  await expect(heading(page)).toContainText("being stopped");
  expect(received.join() + (await page.content())).not.toMatch(
    /salary|pay bands|hidden words|"ada"/,
  );

  await page.goto(`${team.origin}/sessions/${worker.talk.session}`);
  await expect(page.getByRole("alert")).toContainText("does not exist, or is private");
});

test("a private worker shows its requester its steps, questions and report, and no more", async ({
  page,
  team,
  visit,
}) => {
  const { path, run } = await privateWorker(team);
  await visit(path);
  await expect(page.getByText("Reading the pay bands")).toBeVisible();
  await run.write("runAsk", { prompt: "Which year?", choices: ["This one"] });
  await button(page, "This one").click();
  await expect(heading(page)).toContainText("Running");
  await run.finish("COMPLETED", { result: "You are in **band 4**.", markdown: true });
  await expect(page.locator("strong", { hasText: "band 4" })).toBeVisible();
  await expect(page.locator("main")).not.toContainText(/hidden|Look up the band/);
});

test("what is erased leaves the list and the session at once", async ({
  page,
  context,
  team,
  visit,
}) => {
  const work = await team.delegate({ title: "a secret" });
  await (await team.claim()).finish();
  await visit("/");
  await expect(page.locator("main")).toContainText("a secret");
  const session = await context.newPage();
  await session.goto(team.origin + work.path);
  await expect(log(session)).toContainText("Completed");
  await team.mutate("sessionErase", { id: work.session });
  await expect(page.locator(".entry")).toContainText("Erased");
  for (const tab of [page, session])
    await expect(tab.locator("main")).not.toContainText("a secret");
});

test("a draft outlasts the private worker that it was meant for", async ({ page, team, visit }) => {
  const { path, run } = await privateWorker(team);
  await visit(path);
  await page.getByLabel("Message").fill("one more thing");
  await run.finish();
  await expect(heading(page)).toContainText("Completed");
  await expect(page.getByLabel("Message")).toHaveValue("one more thing");
});

test("a worker that takes no work says why, and a run names its worker", async ({
  page,
  team,
  visit,
}) => {
  const beat = (fault) => {
    const input = { agent: "coder", worker: { name: "build-1" }, fault };
    return team.mutate("workerHeartbeat", input, "", team.agent);
  };
  const { path } = await team.delegate({ title: "waits" });
  await beat("its <b>disk</b> is full");
  await visit("/");
  await expect(button(page, "coder worker unwell · not confined · 1 queued")).toBeVisible();
  const why = "The worker build-1 of coder takes no work, because its <b>disk</b> is full";
  await expect(page.getByText(why)).toBeVisible();
  await beat("its <b>disk</b> is full");
  await visit(path);
  await expect(page.getByText(why)).toBeVisible();

  await beat(null);
  await team.mutate("turnClaim", { agent: "coder", worker: { name: "build-1" } }, "", team.agent);
  await expect(page.getByText("on build-1")).toBeVisible();
  await expect(page.getByText(why)).toHaveCount(0);
});

test("a question shows its descriptions, and takes several choices with own words", async ({
  page,
  team,
  visit,
}) => {
  const work = await team.delegate();
  const run = await team.claim();
  const options = [{ label: "Reset", description: "drops the orders table" }, { label: "Seed" }];
  const form = { prompt: "Which?", options, takesSeveral: true, takesOwnWords: true };
  const { question } = await run.write("runAsk", form, "question { id }");
  await visit(work.path);
  await page.getByLabel("Reset drops the orders table").check();
  await page.getByLabel("Seed").check();
  await page.getByLabel("In your own words").fill("back up first");
  await button(page, "Answer").click();
  await expect(heading(page)).toContainText("Running");
  const { answer } = await team.read("node", question.id, "... on Question { answer }");
  expect(answer).toBe("Reset, Seed, back up first");
});

test("a permission is denied with a reason, or allowed until that is withdrawn", async ({
  page,
  team,
  visit,
}) => {
  const work = await team.delegate();
  const run = await team.claim();
  const ask = (permission) => run.write("runAsk", { prompt: "Allow it?", permission });
  await ask({ tool: "Edit", edits: [{ path: "a.py", diff: "@@ -1 +1 @@\n-old\n+new\n" }] });
  await visit(work.path);
  await expect(page.locator(".question .added")).toHaveText("+new");
  await page.getByLabel("Reason, if you deny it").fill("Not that file.");
  await button(page, "Deny").click();
  await expect(page.getByText("Deny, Not that file.")).toBeVisible();

  await ask({ tool: "Bash", command: "npm test" });
  await expect(page.locator(".question .command")).toHaveText("npm test");
  await button(page, "Allow for this conversation").click();
  await expect(page.locator("aside")).toContainText("Exactly: npm test");
  await ask({ tool: "Bash", command: "npm test" });
  await expect(page.getByText("Already allowed for this conversation by ada")).toBeVisible();
  await button(page, "Withdraw").click();
  await expect(page.locator("aside")).not.toContainText("npm test");
});

test("abandoned text is folded away, and a usage limit says until when", async ({
  page,
  team,
  visit,
}) => {
  const work = await team.delegate();
  const run = await team.claim();
  await run.say("Looking. ", "It is NOT safe");
  await run.emit({ textAbandoned: { pieces: 1 } });
  await run.write("runHandBack", { outage: "USAGE_LIMIT", retryAt: "2100-06-06T12:00:00Z" });
  await visit(work.path);
  await expect(page.getByText("Text that the agent abandoned")).toBeVisible();
  await expect(page.getByText("Looking.")).toBeVisible();
  await expect(page.getByText("It is NOT safe")).toBeHidden();
  await expect(heading(page)).toContainText("its agent reached a usage limit");
  await expect(page.locator("aside")).toContainText(/Next try.*2100/);
});
