import { AxeBuilder } from "@axe-core/playwright";
import { button, expect, test } from "./harness/index.js";
import { everyScreen } from "./harness/scenes.js";

const LOOKS = {
  light: { colorScheme: "light", width: 1280 },
  dark: { colorScheme: "dark", width: 1280 },
  phone: { colorScheme: "light", width: 375 },
};

for (const [look, { colorScheme, width }] of Object.entries(LOOKS)) {
  test(`every screen passes axe and fits its width: ${look}`, async ({
    page,
    team,
    visit,
  }, info) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const check = async (name, text) => {
      await expect(page.getByText(text).last()).toBeVisible();
      await expect(page.locator(".loading")).toHaveCount(0);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const faults = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect.soft(faults, name).toEqual([]);
      const overflow = await page
        .locator("main")
        .evaluate((main) => main.scrollWidth - main.clientWidth);
      expect.soft(overflow, name).toBe(0);
      await page.screenshot({ path: info.outputPath(`${name}.png`) });
    };

    await page.goto(team.origin);
    await check("sign-in", "Sign in");
    for (const [name, [path, text, token]] of Object.entries(await everyScreen(team))) {
      await visit(path, token);
      await check(name, text);
    }
  });
}

test("the language and the theme can be chosen, and are kept", async ({ page, team, visit }) => {
  await team.delegate();
  await visit("/");
  await button(page, "Use the dark theme").click();
  await page.getByLabel("Language").selectOption("简体中文");
  await page.reload();

  await expect(page.getByRole("heading", { name: "任务" })).toBeVisible();
  await expect(page.locator(".entry")).toContainText("已接受");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(17, 19, 24)");
});
