import { repository } from "../support/repository.js";
import { button, expect, heading, log, test } from "./harness/index.js";

test("changes are read by file, and comments on lines go back as one follow-up", async ({
  page,
  team,
  visit,
}) => {
  const repo = repository("seq 9 > cart; echo old > link; echo run > script");
  team.startWorker("shell", ["sh"], ["--repo", repo.path]);
  const brief = `sed -i s/5/five/ cart; printf '\\0' > image; ln -sf cart link; chmod +x script
    echo '<img src=x onerror=alert(1)>' > '<b>z'; echo last > zoo`;
  const work = await team.delegate({ target: { agent: "shell" }, brief });
  await visit(work.path);
  await button(log(page), "Changed files: 6").click();
  const file = (path) =>
    page.locator(".file-diff", { has: page.locator("summary").getByText(path, { exact: true }) });
  await expect(file("<b>z")).toContainText("<img src=x onerror=alert(1)>");
  await expect(file("image")).toContainText("This is a binary file.");
  await expect(file("script")).toContainText("from 100644 to 100755");
  await expect(file("zoo").locator(".diff-code-insert")).toHaveText("last");

  await button(file("cart"), "Comment on line 5").click();
  await page.keyboard.type("Use a digit.");
  await button(file("link"), "Comment on removed line 1").click();
  await page.keyboard.type("Keep this.");
  await page.keyboard.press("Escape");
  await button(log(page), "Changed files: 6").click();
  await button(page, "Send comments (2)").click();
  await expect(log(page).locator(".bubble").last()).toContainText(
    /cart:5\s*five\s*Use a digit\.\s*link:1 \(a line that you removed\)\s*old\s*Keep this\./,
  );
});

test("of 500 changed files, only those near the screen are drawn", async ({
  page,
  team,
  visit,
}) => {
  team.startWorker("shell", ["sh"], ["--repo", repository("touch keep").path]);
  const brief = "for n in $(seq 100 599); do seq -f $n-%g 100 > file$n; done";
  await visit((await team.delegate({ target: { agent: "shell" }, brief })).path);
  await button(log(page), "Changed files: 500").click();
  await expect(page.getByText("100-1", { exact: true })).toBeVisible();
  await page.locator(".file-diff").last().scrollIntoViewIfNeeded();
  await expect(page.getByText("599-100", { exact: true })).toBeAttached();
  expect(await page.locator(".diff").count()).toBeLessThan(10);
});

test("files are attached by choosing, pasting and dropping, and reach the agent", async ({
  page,
  team,
  visit,
}) => {
  const list = 'cat "$BATON_ATTACHMENTS"/*';
  const bring = (field, type, name) =>
    field.evaluate(
      (element, [type, name]) => {
        const data = new globalThis.DataTransfer();
        data.items.add(new File([`${name};`], name));
        const Kind = type === "paste" ? globalThis.ClipboardEvent : globalThis.DragEvent;
        element.dispatchEvent(
          new Kind(type, { bubbles: true, clipboardData: data, dataTransfer: data }),
        );
      },
      [type, name],
    );
  team.startWorker();
  await visit("/?open=delegate&agent=shell");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Brief").fill(list);
  await dialog
    .locator("[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("chosen;") });
  await bring(dialog.getByLabel("Brief"), "paste", "pasted");
  await expect(dialog.locator(".attached li")).toHaveText(["a.txt", "pasted"]);
  await button(dialog, "Delegate").click();
  await expect(log(page).getByText("chosen;pasted;")).toBeVisible();
  await expect(heading(page)).toContainText("Completed");

  await page.getByLabel("Message").fill(list);
  await bring(page.getByLabel("Message"), "drop", "dropped");
  await button(page, "Send").click();
  await expect(log(page).getByText("dropped;")).toBeVisible();
  await button(log(page), "a.txt").click();
  await expect(dialog).toContainText("chosen;");
});
