import { test as base, expect } from "@playwright/test";
import { launchBaton } from "../../clients/baton.js";
import { Team } from "./team.js";

export { expect };

export const test = base.extend({
  baton: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const baton = await launchBaton();
      await use(baton);
      await baton.remove();
    },
    { scope: "worker" },
  ],

  async team({ baton }, use) {
    const team = await Team.create(baton);
    await use(team);
    await team.dissolve();
  },

  /** Opens a path, signed in. Any test fails on a script's error or a breach of the page's policy. */
  async visit({ page, team }, use) {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    await use((path, token = team.member) => page.goto(`${team.origin}${path}#token=${token}`));
    expect(faults).toEqual([]);
  },

  /**
   * Hands the page's API requests to a handler. Chromium lets a request slip past a route that is
   * added to a busy page, so the first route is in place before the page loads.
   */
  async intercept({ page }, use) {
    await page.route("**/graphql", (route) => route.fallback());
    await use((handler) => page.route("**/graphql", handler));
  },

  /** Holds back the reply to the first request that matches, as it was when it was asked for. */
  async holdReply({ intercept }, use) {
    await use(async (matches) => {
      let caught;
      const held = new Promise((resolve) => (caught = resolve));
      let isFirst = true;
      await intercept(async (route) => {
        if (!isFirst || !matches(route.request().postDataJSON())) return route.fallback();
        isFirst = false;
        const response = await route.fetch();
        caught(() => route.fulfill({ response }));
      });
      return { held };
    });
  },
});

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const link = (within, name) => within.getByRole("link", { name });
export const heading = (page) => page.locator(".heading");
export const log = (within) => within.getByRole("log");
