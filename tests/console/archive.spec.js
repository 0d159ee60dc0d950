import { readFile } from "node:fs/promises";
import { button, expect, heading, link, log, test } from "./harness/index.js";
import { version } from "./harness/scenes.js";

test("version 1 opens version 1's log, epochs and frames", async ({ page, team, visit }) => {
  const first = await version(team, "circle", [30, 50]);
  await version(team, "circle", [40, 70, 80]);
  await visit("/archives");
  await expect(page.locator(".tile dd")).toHaveText([
    "Completed",
    "Complete",
    "Accepted",
    "Complete",
    "Archived",
  ]);
  await link(page, "circle").click();
  await expect(log(page)).toContainText("Reached 80");
  await link(page, "Version 1").click();
  await expect(page).toHaveURL(team.origin + first.path);
  await expect(log(page)).toContainText("Reached 50");
  await expect(log(page)).not.toContainText(/size (40|70|80)/);
  await expect(page.locator(".column > .facts dd")).toHaveText([
    "Completed",
    "Complete",
    "Rejected",
    "Complete",
    "Archived",
  ]);

  await button(page, "Epochs").click();
  await button(page, "Epoch 1").click();
  await expect(log(page).locator(".markdown")).toHaveText(["Drew a circle of size 30."]);
  await button(page, "Replay").click();
  await button(page, "Next frame").click();
  await page.reload();
  await expect(page.getByRole("img", { name: "frames/2.svg" })).toHaveJSProperty("complete", true);
  await expect(log(page)).toContainText("size 50");
  await expect(log(page)).not.toContainText("size 30");
});

test("two versions stand side by side", async ({ page, team, visit }) => {
  await version(team, "circle", [30, 50]);
  await visit((await version(team, "circle", [40, 70, 80])).path);
  await link(page, "Compare").click();

  const cells = (name) =>
    page
      .getByRole("row")
      .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
      .getByRole("cell");
  await expect(cells("Gate")).toHaveText(["Rejected", "Accepted"]);
  await expect(cells("Usage")).toHaveText([/2,400 tokens in/, /3,600 tokens in/]);
  await expect(page.locator("del")).toHaveText(["in 2 steps", "A circle of size 50", "size: 50"]);
  await expect(page.locator("ins")).toHaveText(["in 3 steps", "A circle of size 80", "size: 80"]);
  const images = page.getByRole("img", { name: "render/circle.svg" });
  await images.last().scrollIntoViewIfNeeded();
  await expect
    .poll(() => images.evaluateAll((all) => all.map((image) => image.naturalWidth > 0)))
    .toEqual([true, true]);
});

test("a batch of chosen cases is started, followed and stopped", async ({ page, team, visit }) => {
  await version(team, "circle", [80]);
  team.startWorker("echoer", [
    "sh",
    "-c",
    'brief=$(cat); echo "$brief"; case $brief in *slow*) sleep 600; esac',
  ]);
  await visit("/batches");
  await button(page, "New batch").click();
  await page.getByLabel("Agent").fill("echoer");
  await page.getByLabel("circle").check();
  for (const name of ["slow", "last"]) {
    await button(page, "Add a case").click();
    await page.keyboard.type(name);
    await page.getByLabel("Brief").last().fill(`the ${name} brief`);
  }
  await page.getByLabel("Concurrency").fill("1");
  await button(page, "Start").click();

  const items = page.getByRole("list", { name: "Items" }).getByRole("listitem");
  await expect(items).toHaveText(["CompletedcircleVersion 2", "Runningslow", "Acceptedlast"]);
  await expect(log(page)).toContainText("the slow brief");
  await button(page, "Stop").click();
  await button(page.getByRole("dialog"), "Stop").click();
  await expect(items).toHaveText(["CompletedcircleVersion 2", /^Abortedslow/, /^Abortedlast/]);
  await expect(button(heading(page), "Stop")).toHaveCount(0);
});

/** A version that `fill` gives its events and files. */
async function bare(team, fill, ending = {}, input = {}) {
  await team.delegate({ caseName: "bare", ...input });
  const run = await team.claim(input.target?.agent);
  await fill(run);
  await run.finish(ending.error ? "FAILED" : "COMPLETED", { result: "done", ...ending });
  return (await team.read("run", run.id, "archive { id }")).archive.id;
}

const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

async function uploadFrames(run, count) {
  const numbers = Array.from({ length: count }, (_, index) => index);
  while (numbers.length)
    await Promise.all(
      numbers.splice(0, 10).map((it) => run.upload(`f${it}`, "frame", svg, "image/svg+xml")),
    );
}

test("a resumed case is compared, and put in a batch, by its run's own brief", async ({
  page,
  team,
  visit,
}) => {
  const work = await team.delegate({ caseName: "sums", brief: "the old brief" });
  const first = await team.claim();
  await first.finish("FAILED", { result: "no" });
  await team.mutate("delegationResume", { id: work.id, brief: "the new brief" });
  const second = await team.claim();
  await second.finish("COMPLETED", { result: "yes" });
  const [a, b] = await Promise.all(
    [first, second].map(({ id }) => team.read("run", id, "archive { id }")),
  );
  await visit(`/archives/${a.archive.id}/compare/${b.archive.id}`);
  await expect(page.locator(".diff").first()).toHaveText("the old briefthe new brief");

  await visit("/batches?open=batch");
  await page.getByLabel("Agent").fill("coder");
  await page.getByLabel("sums").check();
  await button(page, "Start").click();
  expect(await team.read("run", (await team.claim()).id, "brief")).toEqual({
    brief: "the new brief",
  });
});

test("each pair of files has one verdict, also behind 520 frames, which all replay", async ({
  page,
  team,
  visit,
}) => {
  const long = "x\n".repeat(140_000);
  const files = (side) => ({
    shared: "same",
    long: long + side,
    ends: ["a\nb\n", "a\r\nb\r\n"][side],
    marked: ["a", "\ufeffa"][side],
    ...(side && { empty: "" }),
  });
  const upload = async (run, side) => {
    for (const [name, body] of Object.entries(files(side))) await run.upload(name, "output", body);
  };
  const left = await bare(team, async (run) => {
    await uploadFrames(run, 520);
    await upload(run, 0);
  });
  const right = await bare(
    team,
    (run) => upload(run, 1),
    { error: "it broke" },
    { target: { agent: "other" } },
  );
  await visit(`/archives/${left}/compare/${right}`);
  await expect(page.locator(".card:has(h3)")).toHaveText([
    "shared SameDownloadDownload",
    /^long Changed.*first 256 KiB.*beyond what is shown/,
    /^ends Changed.*only in their line ends/,
    /^marked Changed.*only in their encoding/,
    "empty Only on the rightDownloadThis file is empty.",
  ]);
  await expect(page.getByRole("row", { name: /^Agent/ })).toHaveText("Agentcoderother");
  await expect(page.getByText("it broke")).toBeVisible();

  await visit(`/archives/${left}?tab=replay`);
  await expect(page.getByText("Frame 1 of 520")).toBeVisible();
});

test("a replay has every event, in the order that it happened", async ({ page, team, visit }) => {
  const id = await bare(team, async (run) => {
    await run.emit(
      { assistantText: { text: "Before any frame." } },
      { toolCall: { callId: "1", tool: "pencil" }, frame: "sketch" },
      { toolResult: { callId: "1" }, frame: "ink" },
      { assistantText: { text: "Inked." } },
      { assistantText: { text: "Coloured." }, frame: "colour" },
    );
    for (const name of ["colour", "ink", "sketch"])
      await run.upload(name, "frame", svg, "image/svg+xml");
  });
  await visit(`/archives/${id}?tab=replay`);
  for (const [name, text] of [
    ["sketch", "Before any frame.pencilReturned"],
    ["ink", "Inked."],
    ["colour", "Coloured."],
  ]) {
    await expect(page.getByRole("img", { name })).toBeVisible();
    await expect(log(page)).toHaveText(text);
    await button(page, "Next frame").click();
  }
});

test("a frame and a download whose URLs have expired still load", async ({
  intercept,
  page,
  team,
  visit,
}) => {
  const { path } = await version(team, "circle", [30, 80]);
  await intercept(async (route) => {
    const response = await route.fetch();
    const isOld = route.request().postData().includes("query Files");
    const body = await response.text();
    await route.fulfill({
      response,
      body: isOld ? body.replaceAll(/("url":"[^"]*)"/g, '$1x"') : body,
    });
  });
  await visit(`${path}?tab=replay`);
  await expect(page.getByRole("img", { name: "frames/1.svg" })).not.toHaveJSProperty(
    "naturalWidth",
    0,
  );

  await visit(`${path}/compare/${path.split("/").at(-1)}`);
  const downloading = page.waitForEvent("download");
  await link(page.locator(".card", { hasText: "notes.txt" }), "Download")
    .first()
    .click();
  expect(await readFile(await (await downloading).path(), "utf8")).toContain("size: 80");
});

test("a new batch is the one that was asked for, and its items say how they ended", async ({
  page,
  team,
  visit,
}) => {
  await version(team, "circle", [30]);
  await bare(team, () => {}, {}, { caseName: "secret", visibility: "PRIVATE" });
  await visit("/batches?open=batch");
  await page.getByLabel("Agent").fill("coder");
  await page.getByLabel("circle").check();
  await expect(page.getByLabel("secret")).toBeDisabled();
  await version(team, "circle", [30, 50]);
  await expect(page.locator(".choices label").first()).toHaveText("circle");
  await expect(page.getByLabel("circle")).toBeChecked();

  await button(page, "Add a case").click();
  await page.getByLabel("Name of the case").fill("square");
  await page.getByLabel("Output").check();
  await page.getByLabel("Concurrency").fill("1");
  await button(page, "Start").click();
  await expect(page.getByLabel("Brief")).toBeFocused();
  await page.getByLabel("Brief").fill("Draw a square");
  await button(page, "Start").click();

  const run = await team.claim();
  const { batch } = (
    await team.read(
      "run",
      run.id,
      "delegation { batch { id visibility items { brief expectedRoles } } }",
    )
  ).delegation;
  expect(batch).toMatchObject({
    visibility: "WORKSPACE",
    items: [
      { brief: "Draw a circle\nin 2 steps", expectedRoles: ["RENDER"] },
      { brief: "Draw a square", expectedRoles: ["OUTPUT"] },
    ],
  });
  await run.emit({ gateVerdict: { accepted: false, checks: [] } });
  await run.finish("COMPLETED", { result: "done" });
  await team.mutate("batchStop", { id: batch.id });
  await expect(page.locator(".item")).toHaveText([
    /Completed.*Rejected/,
    /Aborted.*cancelled before it began/,
  ]);
});
