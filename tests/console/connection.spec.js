import { writeFile } from "node:fs/promises";
import { scratchFolder } from "../support/scratch.js";
import { button, expect, heading, log, test } from "./harness/index.js";

test("a link signs in and leaves no token in the address; a bad token is refused", async ({
  page,
  team,
  visit,
}) => {
  await visit("/batches");
  await expect(heading(page)).toContainText("Batches");
  await expect(page).toHaveURL(`${team.origin}/batches`);

  await button(page, "Sign out").click();
  await page.getByLabel("Token").fill("nonsense");
  await button(page, "Sign in").click();
  await expect(page.getByRole("alert")).toContainText("not accepted");
  await page.getByLabel("Token").fill(` ${team.member} `);
  await button(page, "Sign in").click();
  await expect(heading(page)).toContainText("Work");
});

test("a restart of the server after 40 of 100 events leaves each on show once", async ({
  page,
  baton,
  team,
  visit,
}) => {
  const shared = scratchFolder("gate");
  team.startWorker("shell", ["sh"], ["--readable", shared]);
  const gate = `${shared}/open`;
  const brief = `seq 1 40; until [ -e ${gate} ]; do sleep 0.05; done; seq 41 100`;
  await visit((await team.delegate({ target: { agent: "shell" }, title: "count", brief })).path);
  const numbers = async () =>
    (await log(page).locator("[data-kind=AssistantText]").allInnerTexts())
      .join("\n")
      .trim()
      .split(/\s+/)
      .map(Number);
  const upTo = (length) => Array.from({ length }, (_, index) => index + 1);
  await expect.poll(numbers).toEqual(upTo(40));

  await baton.stop();
  await expect(page.getByText("The connection is lost")).toBeVisible();
  await writeFile(gate, "");
  await baton.start(new URL(baton.url).host);
  await expect(heading(page)).toContainText("Completed");
  await expect.poll(numbers).toEqual(upTo(100));
  await expect(page.getByText("The connection is lost")).toBeHidden();
});

test("an expired token asks for a new one, and the place and the draft are kept", async ({
  page,
  team,
  visit,
}) => {
  const work = await team.delegate();
  const run = await team.claim();
  await run.say("before ");
  await visit(work.path, await team.token("ada", "member", "--ttl", "8s"));
  await page.getByLabel("Message").fill("half a thought");
  const place = page.url();

  await expect(page.getByRole("dialog", { name: "Your sign-in has ended" })).toBeVisible();
  await run.say("meanwhile");
  await page.getByLabel("Link or token").fill(team.member);
  await button(page, "Sign in").click();
  await expect(log(page).locator("[data-kind=AssistantText]")).toHaveText("before meanwhile");
  await expect(page.getByLabel("Message")).toHaveValue("half a thought");
  await expect(page).toHaveURL(place);
});

test("another person's token leaves nothing of the first one's on show", async ({
  page,
  team,
  visit,
}) => {
  await team.delegate({ title: "a secret", visibility: "PRIVATE" });
  await visit("/");
  await expect(page.locator(".entry")).toContainText("a secret");
  await visit("/", await team.token("root", "admin"));
  await expect(page.locator(".entry")).toContainText("Private work");
});

test("a write whose reply is lost takes effect once when it is sent again", async ({
  intercept,
  page,
  visit,
}) => {
  await visit("/?open=delegate");
  await page.getByRole("dialog").getByLabel("Agent").fill("coder");
  await page.getByLabel("Brief").fill("once");
  let hasLost = false;
  await intercept(async (route) => {
    if (hasLost || !route.request().postData().includes("mutation")) return route.fallback();
    hasLost = true;
    await route.fetch();
    await route.abort();
  });
  await button(page, "Delegate").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await button(page, "Delegate").click();
  await expect(heading(page)).toContainText("onceAccepted");
  await visit("/");
  await expect(page.locator(".entry")).toHaveCount(1);
});

test("signing out clears every tab", async ({ page, context, team, visit }) => {
  await visit((await team.delegate({ title: "a secret", visibility: "PRIVATE" })).path);
  await expect(page.locator("main")).toContainText("a secret");
  const other = await context.newPage();
  await other.goto(team.origin);
  await button(other, "Sign out").click();
  await expect(page.locator("body")).not.toContainText("a secret");
});

test("a link with a bad token says so, and the good token stays", async ({ page, team, visit }) => {
  await team.delegate({ title: "still here" });
  await visit("/");
  await expect(page.getByText("still here")).toBeVisible();
  await visit("/batches", `${team.member}x`);
  await expect(page.getByText("so it was not used")).toBeVisible();
  await page.goto(team.origin);
  await expect(page.getByText("still here")).toBeVisible();
});

test("GraphiQL keeps the token when a query is taken from its history", async ({ page, team }) => {
  await page.goto(`${team.origin}/graphiql#token=${team.member}`);
  const run = async () => {
    const sent = page.waitForRequest((it) => it.postData()?.includes("delegations(first: 10)"));
    await page.getByRole("button", { name: /Execute query/ }).click();
    return (await sent).headers().authorization;
  };
  await run();
  await page.goto("about:blank");
  await page.goto(`${team.origin}/graphiql#token=${team.member}`);
  await page.getByRole("button", { name: "Show History" }).click();
  await page.locator(".graphiql-history-item-label").first().click();
  expect(await run()).toBe(`Bearer ${team.member}`);
});
