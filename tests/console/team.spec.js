import { expect, test as base } from "@playwright/test";
import { startServer } from "../support/server.js";
import { button, heading, link } from "./harness/index.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async baton({}, use) {
    const baton = await startServer({ flags: ["--access-token-ttl", "4s", "--log", "error"] });
    await use(baton);
    await baton.remove();
  },
});

const printed = async (baton, ...args) => (await baton.command(...args)).stdout.trim();
const row = (page, text) => page.getByRole("row").filter({ hasText: text });
const dialog = (page) => page.getByRole("dialog");

test("an admin invites a colleague, who stays signed in until they are revoked", async ({
  page,
  browser,
  baton,
}) => {
  const key = await printed(baton, "key", "create", "box", "--agent", "coder");
  await page.goto(await printed(baton, "invite", "boss", "--role", "admin"));
  await link(page, "Team").click();
  await button(page, "Invite").click();
  await page.getByLabel("Name").fill("boss");
  await button(page, "Make a link").click();
  await expect(page.getByRole("alert")).toContainText("that name is in use");
  await page.getByLabel("Name").fill("ada.l");
  await button(page, "Make a link").click();
  const invitation = await page.getByLabel("Link").inputValue();
  await button(page, "Close").click();

  // The admin opens it by mistake, and declines.
  const stray = await page.context().newPage();
  await stray.goto(invitation);
  await expect(stray.locator(".identity")).toHaveText("boss · default");
  await stray.close();

  const hers = await browser.newContext();
  const [first, second] = [await hers.newPage(), await hers.newPage()];
  await first.goto(invitation);
  await expect(first.locator(".identity")).toHaveText("ada.l · default");
  await expect(first).toHaveURL(`${baton.origin}/`);
  await expect(link(first, "Team")).toBeHidden();
  second.once("dialog", (question) => question.accept());
  await second.goto(invitation);
  await expect(second.getByRole("alert")).toContainText("used already");
  const renewal = () => hers.waitForEvent("response", (it) => it.url().endsWith("/oauth/token"));
  await renewal().then(renewal);
  await expect(second.getByRole("alert")).toContainText("used already");

  // Both tabs renew at the same moment, and the first reply is lost.
  await button(first, "Delegate").first().click();
  await first.getByLabel("Brief").fill("a draft");
  await hers.route("**/oauth/token", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  for (let renewals = 0; renewals < 4; renewals++) await renewal();
  await first.getByRole("combobox", { name: "Agent" }).fill("coder");
  await first.getByLabel("Brief").press("Control+Enter");
  await expect(second.locator(".entry")).toContainText("a draft");

  await page.reload();
  await button(row(page, "ada.l"), "Revoke").click();
  await button(dialog(page), "Revoke").click();
  for (const tab of [first, second])
    await expect(dialog(tab)).toContainText("Your sign-in has ended");
  await hers.close();

  await button(page, "Keys").click();
  await button(row(page, "box"), "Revoke the key").click();
  await button(dialog(page), "Revoke the key").click();
  await expect(page.getByText("There are no keys")).toBeVisible();
  expect((await baton.post(key, "{ viewer { subject } }")).status).toBe(401);
  await button(page, "Audit").click();
  await expect(row(page, "ada.l")).toHaveText([/Revoked/, /Signed in/, /Made a link/]);
});

test("a person adds a device, is told of it there, and signs out for good", async ({
  page,
  browser,
  baton,
}) => {
  await page.goto(await printed(baton, "invite", "ada"));
  await link(page, "Your account").click();
  await button(page, "Add a device").click();
  await button(page, "Make a link").click();
  const added = await page.getByLabel("Link").inputValue();

  const phone = await browser.newPage();
  await phone.goto(baton.origin);
  await phone.getByLabel("Link or token").fill(`<${added}> `);
  await button(phone, "Sign in").click();
  await expect(phone.getByText("so are other devices")).toBeVisible();
  await link(phone, "Your devices").click();
  await expect(heading(phone)).toContainText("Your account");
  await expect(row(phone, "Console on")).toHaveCount(2);

  await button(page, "Close").click();
  await button(page, "Sign out").click();
  await expect(page.getByLabel("Link or token")).toBeVisible();
  await expect(async () => {
    await phone.reload();
    await expect(row(phone, "Console on")).toHaveCount(1, { timeout: 3000 });
  }).toPass();
  await phone.close();
});

test("a copy of the browser's storage ends the sign-in once both have renewed", async ({
  page,
  context,
  browser,
  baton,
}) => {
  await page.goto(await printed(baton, "invite", "ada"));
  await expect(page.locator(".identity")).toBeVisible();
  await page.goto(`${baton.origin}/healthz`);
  const copy = await browser.newContext({ storageState: await context.storageState() });
  const thief = await copy.newPage();
  await Promise.all([page.goto(baton.origin), thief.goto(baton.origin)]);
  for (const tab of [page, thief]) await expect(tab.getByLabel("Link or token")).toBeVisible();
  expect(await printed(baton, "audit")).toContain("TOKEN_REUSE");
  await copy.close();
});
