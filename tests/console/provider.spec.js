import { expect, test as base } from "@playwright/test";
import { freePort, scratchFolder, until } from "../support/scratch.js";
import { launchCommand, runCommand, startServer } from "../support/server.js";
import { button } from "./harness/index.js";
import { AUDIENCE, signInThere, startProvider } from "./harness/provider.js";

const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const address = `127.0.0.1:${await freePort()}`;
      const provider = await startProvider(`http://${address}/sign-in`, 4);
      const env = {
        BATON_LOG: "error",
        BATON_JWT_SECRET: "a secret of at least thirty-two bytes",
        BATON_OIDC_ISSUER: provider.issuer,
        BATON_OIDC_AUDIENCE: `another,${AUDIENCE}`,
        BATON_OIDC_CLIENT_ID: "baton",
        BATON_OIDC_SCOPE: "openid offline_access work",
        BATON_OIDC_PARAMETER: `resource=${AUDIENCE}`,
        BATON_OIDC_SUBJECT_CLAIM: "employee",
        BATON_OIDC_WORKSPACE: "default",
      };
      const baton = await startServer({ address, env });
      await use({ provider, baton });
      provider.stop();
      await baton.remove();
    },
    { scope: "worker" },
  ],

  // The provider's pages ask for a font from elsewhere.
  async context({ context }, use) {
    await context.route(/^https:/, (route) => route.abort());
    await use(context);
  },
});

const toProvider = (page) => page.getByRole("button", { name: /^Sign in with/ });

function laptop() {
  const options = { env: { BATON_DATA_DIR: scratchFolder("laptop"), PATH: "" } };
  return {
    run: (...args) => runCommand(args, options),
    start: (...args) => launchCommand(args, options),
  };
}

test("the console signs in, renews in two tabs, and keeps its place and its draft", async ({
  page,
  context,
  site: { baton, provider },
}) => {
  await page.goto(`${baton.origin}/?open=delegate`);
  await toProvider(page).click();
  await signInThere(page, "ada");
  await page.getByLabel("Brief").fill("a draft");
  await expect(page).toHaveURL(`${baton.origin}/?open=delegate`);
  const other = await context.newPage();
  await other.goto(baton.origin);
  await expect(other.locator(".identity")).toHaveText("Dr ADA · default");
  const before = provider.renewals;
  await until(() => provider.renewals >= before + 2);

  provider.stop();
  await expect(other.getByText("provider cannot be reached")).toBeVisible();
  await provider.start();
  await expect(other.getByText("provider cannot be reached")).toBeHidden();

  await baton.command("revoke", "E-ada");
  // The provider dates its tokens in whole seconds, so one of this second would count as revoked.
  const nextSecond = Math.ceil(Date.now() / 1000) * 1000;
  await until(() => Date.now() > nextSecond);
  await expect(page.getByRole("dialog", { name: "Your sign-in has ended" })).toBeVisible();
  // Only the tab whose turn it was to renew learns why.
  const reasons = () =>
    Promise.all([page, other].map((it) => it.getByRole("alert").allInnerTexts()));
  await expect.poll(async () => (await reasons()).join()).toContain("revoked");
  const [tab] = await Promise.all([context.waitForEvent("page"), toProvider(page).click()]);
  await signInThere(tab);
  await expect(page.getByRole("dialog", { name: "Your sign-in has ended" })).toBeHidden();
  await expect(page.getByLabel("Brief")).toHaveValue("a draft");
  await page.getByRole("combobox", { name: "Agent" }).fill("coder");
  await page.getByLabel("Brief").press("Control+Enter");
  await expect(other.locator(".entry").getByTitle("E-ada")).toHaveText("Dr ADA");
});

test("a wrong state and a provider that is down let no one in", async ({
  page,
  site: { baton, provider },
}) => {
  await page.goto(baton.origin);
  await toProvider(page).click();
  await expect(page.locator("[name=login]")).toBeVisible();
  await page.goto(`${baton.origin}/sign-in?code=stolen&state=other`);
  await expect(page.getByRole("alert")).toContainText("did not begin");

  provider.stop();
  await toProvider(page).click();
  await expect(page.getByRole("alert")).toContainText("provider cannot be reached");
  const refused = await laptop().run("login", baton.origin);
  await provider.start();
  expect([refused.code, refused.stderr]).toEqual([
    2,
    expect.stringContaining("cannot reach the identity provider"),
  ]);
});

test("the command line signs in by a code, renews, and ends with a revocation", async ({
  page,
  site: { baton, provider },
}) => {
  const { run, start } = laptop();
  const login = start("login", baton.origin);
  const [, address, code] = await until(() =>
    login.stderr.match(/Open (\S+) and enter the code (\S+)\n/),
  );
  await page.goto(address);
  await page.locator("[name=user_code]").fill(code);
  await button(page, "Continue").click();
  await expect(page.getByText("Confirm Device")).toBeVisible();
  await button(page, "Continue").click();
  await expect(page.locator("[name=login]")).toBeVisible();
  await signInThere(page, "grace");
  expect(await login.exited, login.log).toBe(0);
  expect(login.stdout).toContain("Signed in as Dr GRACE (E-grace), member");

  const before = provider.renewals;
  const id = (await run("delegate", "--agent", "coder", "work")).stdout.trim();
  const watch = start("watch", id);
  await until(() => provider.renewals > before);
  expect((await run("list")).stdout).toContain("Dr GRACE");

  await baton.command("revoke", "E-grace");
  expect(await watch.exited).toBe(2);
  // The provider goes on to give tokens, and none of them is used.
  await until(async () => {
    const { code, stderr } = await run("whoami");
    expect(code).toBe(2);
    return stderr.includes("the sign-in has ended");
  });
});

test("the command line signs in by a redirect, and refuses another's", async ({
  page,
  site: { baton },
}) => {
  const { run, start } = laptop();
  const begin = async () => {
    const login = start("login", "--browser", baton.origin);
    return [login, new URL((await until(() => login.stderr.match(/Sign in at (\S+)\n/)))[1])];
  };
  const [fooled, { searchParams }] = await begin();
  await page.goto(`${searchParams.get("redirect_uri")}?code=stolen&state=other`);
  expect([await fooled.exited, fooled.stderr]).toEqual([
    2,
    expect.stringContaining("another sign-in"),
  ]);

  const [login, address] = await begin();
  await page.goto(address.href);
  await signInThere(page, "lin");
  expect(await login.exited, login.log).toBe(0);
  expect((await run("device", "add")).stderr).toContain("FORBIDDEN");
  expect(await run("logout")).toMatchObject({ code: 0, stderr: "" });
  expect((await run("whoami")).code).toBe(2);
});

test("an MCP client that is refused finds the provider", async ({ site: { baton, provider } }) => {
  const refusal = await fetch(`${baton.origin}/mcp`, { method: "POST" });
  const [, url] = refusal.headers
    .get("www-authenticate")
    .match(/^Bearer resource_metadata="(.*)"$/);
  expect(await (await fetch(url)).json()).toMatchObject({
    resource: `${baton.origin}/mcp`,
    authorization_servers: [provider.issuer],
  });
});
