import { Webhook } from "standardwebhooks";
import { startReceiver } from "../support/receiver.js";
import { button, expect, link, test } from "./harness/index.js";

/** A headless browser shows no notifications, so each page keeps a list of them. */
function recordNotifications() {
  globalThis.raised = [];
  globalThis.Notification = class {
    static permission = "granted";
    static requestPermission = async () => "granted";
    constructor(title, { body }) {
      globalThis.raised.push(`${title}: ${body}`);
    }
  };
}

/** Resolves once this page has subscribed to its owner's news, from a cursor. */
function untilFollowing(page) {
  return new Promise((resolve) => {
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => payload.includes("OwnNews") && resolve()),
    );
  });
}

test("what waits for me shows in the header, the title and the icon", async ({
  page,
  team,
  visit,
}) => {
  await visit("/batches");
  const icon = page.locator("link[rel=icon]");
  await expect(page).toHaveTitle("Batches · Baton");
  await team.delegate({ title: "Mine" });
  const run = await team.claim();
  await run.write("runAsk", { prompt: "Which?" });
  await expect(page).toHaveTitle("(1) Batches · Baton");
  await expect(icon).toHaveAttribute("href", "/waiting.svg");
  expect((await page.request.get(`${team.origin}/waiting.svg`)).ok()).toBe(true);

  await link(page, "Waiting for you: 1").click();
  await expect(page.locator(".entry")).toContainText("Mine");
  await run.finish();
  await expect(page).toHaveTitle("Work · Baton");
  await expect(icon).toHaveAttribute("href", /console\.svg$/);
  await expect(link(page, "Waiting for you")).toBeHidden();
});

test("one tab raises each notification, with no text of the work", async ({
  page,
  context,
  team,
  visit,
}) => {
  await context.addInitScript(recordNotifications);
  const second = await context.newPage();
  const [leads, takesOver] = [untilFollowing(page), untilFollowing(second)];
  await visit("/account");
  await page.getByLabel("Notify me in this browser").check();
  await leads;
  await second.goto(`${team.origin}/account#token=${team.member}`);
  await expect(second.getByLabel("Notify me in this browser")).toBeChecked();
  const raised = (tab) => tab.evaluate(() => globalThis.raised);

  const { id } = await team.delegate({ title: "SECRET", visibility: "PRIVATE" });
  const run = await team.claim();
  await run.write("runAsk", { prompt: "SECRET?" });
  await expect
    .poll(() => raised(page))
    .toEqual([`An agent waits for your answer: Work ${id.slice(-6)}`]);
  await expect(second).toHaveTitle(/^\(1\)/);
  expect(await raised(second)).toEqual([]);

  await page.close();
  await takesOver;
  await second.getByRole("link", { name: "Waiting for you" }).click();
  await expect(second.locator(".entry")).toContainText("SECRET");
  await run.finish();
  await expect.poll(() => raised(second)).toEqual([`Completed: Work ${id.slice(-6)}`]);
});

test("work that ends while the connection is lost still raises its notification", async ({
  page,
  team,
  visit,
}) => {
  await page.addInitScript(recordNotifications);
  let connection;
  let isCut = false;
  const sent = [];
  await page.routeWebSocket("**/graphql", (socket) => {
    if (isCut) return socket.close({ code: 1001 });
    const server = (connection = socket).connectToServer();
    socket.onMessage((message) => sent.push(message) && server.send(message));
  });
  await visit("/account");
  await page.getByLabel("Notify me in this browser").click();
  await expect.poll(() => sent.join()).toContain("OwnNews");

  isCut = true;
  await connection.close({ code: 1001 });
  await expect(page.getByText("The connection is lost")).toBeVisible();
  const { id } = await team.delegate();
  await (await team.claim()).finish();
  isCut = false;
  await expect
    .poll(() => page.evaluate(() => globalThis.raised))
    .toEqual([`Completed: Work ${id.slice(-6)}`]);
});

test("a webhook is added, watched, sent again and deleted", async ({ page, team, visit }) => {
  const receiver = await startReceiver((_, response) => response.writeHead(410).end());
  const dialog = page.getByRole("dialog");
  await visit("/account");
  await button(page, "Add a webhook").click();
  await dialog.getByLabel("Address").fill("http://127.0.0.2/");
  await button(dialog, "Add a webhook").click();
  await expect(dialog.getByRole("alert")).toContainText("not public");
  await dialog.getByLabel("Address").fill(receiver.url);
  await button(dialog, "Add a webhook").click();
  const secret = await dialog.getByLabel("Secret").inputValue();
  await button(dialog, "Close").click();

  await team.delegate();
  await link(page, receiver.url).click();
  const refreshed = (text, state) =>
    expect(async () => {
      await button(page, "Refresh").click();
      await expect(page.getByRole("table")).toContainText(text, { timeout: 1000 });
      await expect(page.locator(".heading")).toContainText(state, { timeout: 1000 });
    }).toPass();
  await refreshed("HTTP 410", "Enable");
  receiver.answer = (_, response) => response.end();
  await button(page, "Enable").click();
  await expect(page.locator(".heading")).toContainText("Active");
  await button(page, "Send again").click();
  await refreshed("Delivered", "Active");
  const { body, headers } = receiver.calls.at(-1);
  expect(new Webhook(secret).verify(body, headers).data.status).toBe("ACCEPTED");

  await button(page, "Delete the webhook").click();
  await button(dialog, "Delete the webhook").click();
  await expect(page.getByText("You have no webhooks")).toBeVisible();
  receiver.close();
});

test("a chat user is linked only by a press, and can be removed", async ({
  page,
  baton,
  team,
  visit,
}) => {
  const channel = await baton.token("channel", "--workspace", team.workspace);
  const query = `{ chatUser(user: "U1", name: "<b>Ada</b>") { subject link } }`;
  const user = async () => (await baton.request(channel, query)).chatUser;
  await visit("/");
  await expect(page.locator(".identity")).toBeVisible();
  await page.goto((await user()).link);
  await expect(page.getByText("<b>Ada</b>")).toBeVisible();
  expect((await user()).subject).toBe(null);
  await button(page, "Yes, link this user").click();
  await expect(page.getByText("You are linked")).toBeVisible();
  expect((await user()).link).toBe(null);

  await link(page, "Your account").click();
  await button(page, "Remove the link").click();
  await button(page.getByRole("dialog"), "Remove the link").click();
  await expect(page.getByText("No chat user is linked")).toBeVisible();
  expect((await user()).subject).toBe(null);
});
