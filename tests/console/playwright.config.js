import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const executablePath =
  process.env.CHROMIUM ??
  execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"], {
    encoding: "utf8",
  }).trim();

export default defineConfig({
  outputDir: "../../target/console-tests",
  workers: 1,
  reporter: "list",
  forbidOnly: true,
  // Only a failing test waits this long.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    // Playwright turns the cache off, and people have it on.
    launchOptions: { executablePath, ignoreDefaultArgs: ["--disable-back-forward-cache"] },
    viewport: { width: 1280, height: 800 },
  },
});
