import { button, expect, log, test } from "./harness/index.js";

const markup = (kind) => `<img class=planted src=/planted onerror=alert(1)>${kind}`;

test("markup in every kind of text stays text, and nothing is loaded for it", async ({
  page,
  team,
  visit,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("planted") && fetched.push(request.url()));
  await page.setViewportSize({ width: 1280, height: 3000 });
  const expectText = async (kinds) => {
    for (const kind of kinds.split(" "))
      await expect(page.locator("body")).toContainText(markup(kind));
    await expect(page.locator(".planted, main script, a[href^='javascript']")).toHaveCount(0);
  };

  const token = await team.token(markup("subject"), "member");
  const agent = markup("agent");
  const work = await team.delegate(
    { target: { agent }, title: markup("title"), brief: markup("brief"), caseName: markup("case") },
    token,
  );
  const run = await team.claim(agent);
  await run.say(
    `${markup("text")}\n\n<script>alert(1)</script>\n\n![picture](/planted.png) [go](javascript:alert(1)) **bold**`,
  );
  await run.emit(
    { thinking: { text: markup("thought") } },
    { diagnostic: { text: markup("diagnostic") } },
    { progress: { title: markup("step"), detail: markup("detail") } },
    { plan: { steps: [{ title: markup("plan"), state: "DONE" }] } },
    { toolCall: { callId: "1", tool: markup("tool"), input: { a: markup("input") } } },
    { toolResult: { callId: "1", output: markup("output") } },
    { runMetadata: { model: markup("model") } },
    { grounding: { source: markup("source") } },
    { epochStarted: { number: 1, goal: markup("goal") } },
    { gateVerdict: { accepted: true, checks: [{ name: markup("check"), passed: true }] } },
    { runError: { text: markup("fault"), recoverable: true } },
    { finalSummary: { text: markup("summary") } },
  );
  await run.upload("<b class=planted>page", "output", markup("page"), "text/html");
  await run.write("runAsk", { prompt: markup("prompt"), choices: [markup("choice")] });

  await visit("/", token);
  await expectText("subject agent title");
  await visit(work.path, token);
  await log(page).locator(".tool summary").click();
  await expectText(
    "title brief text thought diagnostic step detail plan tool input output model source goal check fault summary prompt choice",
  );
  await expect(log(page).locator("strong", { hasText: "bold" })).toBeVisible();
  await button(page, markup("choice")).click();
  await expect(log(page)).toContainText("answered");
  await run.finish("FAILED", { result: markup("result"), error: markup("error") });
  await expectText("error");
  await button(page, "<b class=planted>page").click();
  await expectText("page");

  const { archive } = await team.read("run", run.id, "archive { id }");
  await visit("/archives", token);
  await expectText("case");
  await visit(`/archives/${archive.id}?tab=result`, token);
  await expectText("case result error");

  const made = await team.mutate(
    "collaborationCreate",
    { title: markup("name"), implementer: agent },
    "collaboration { id }",
  );
  await team.mutate("collaborationDispatch", {
    id: made.collaboration.id,
    instruction: markup("instruction"),
  });
  await (
    await team.claim(agent)
  ).finish("COMPLETED", { report: { status: "DONE", summary: markup("report") } });
  await visit(`/collaborations/${made.collaboration.id}?timeline=all`, token);
  await expectText("name agent instruction report");
  expect(fetched).toEqual([]);
});

test("the page may run no script but its own, and load nothing from elsewhere", async ({
  page,
  team,
}) => {
  const policy = (await page.goto(`${team.origin}/sessions/any`)).headers()[
    "content-security-policy"
  ];
  expect(policy).toMatch(
    /^default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; .*; connect-src 'self'$/,
  );
});

test("Markdown is drawn, unless it would take too many elements", async ({ page, team, visit }) => {
  const work = await team.delegate();
  const run = await team.claim();
  await visit(work.path);
  const drawn = log(page).locator("[data-kind=AssistantText] .markdown").last();
  await run.say("3. `a`\n4. ~~b~~ README.md https://example.com\n\n|c|\n|-|\n|d|");
  await expect(drawn.locator("ol[start='3'] li")).toHaveText([
    "a",
    "b README.md https://example.com",
  ]);
  await expect(drawn.locator("code, s, a, th, td")).toHaveText([
    "a",
    "b",
    "https://example.com",
    "c",
    "d",
  ]);

  const table = `${"|a".repeat(500)}\n${"|-".repeat(500)}\n${"a\n".repeat(1000)}table`;
  for (const text of [
    table,
    `${"- ".repeat(7900)}list`,
    `${"*a **b ".repeat(500)}${"c** d* ".repeat(500)}stress`,
  ]) {
    await run.emit({ progress: { title: "next" } }, { assistantText: { text } });
    await expect(drawn).toHaveText(text);
    await expect(drawn.locator("*")).toHaveCount(1);
  }
});
