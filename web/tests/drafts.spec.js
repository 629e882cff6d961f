import { expect, test } from "@playwright/test";
import { button, check, press, status, write } from "./helpers.js";

const editor = (page) => page.getByLabel("Your code");
const others = (page) => page.getByRole("region", { name: "Other drafts" }).locator("pre");

test("a draft that the lesson's table replaces can be brought back, after a reload too", async ({
  page,
}) => {
  await page.goto("#/check");
  await write(page, "mine = 1");
  await press(page, "Insert the lesson’s table");
  await expect(editor(page)).toContainText("dp[n]");
  await page.reload();
  await press(page, "Bring it back");
  await expect(editor(page)).toHaveText("mine = 1");
  await expect(others(page)).toHaveText([/dp\[n\]/]);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete");
  await expect(others(page)).toHaveCount(0);
});

test("two tabs each keep their draft, and a third finds both", async ({ context }) => {
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await tab.goto("#/check");
  for (const round of [1, 2, 3]) {
    for (const [index, tab] of tabs.entries()) {
      await write(tab, `tab${index} = ${round}`);
      await expect(tabs[1 - index].locator("main")).toContainText(`tab${index} = ${round}`);
    }
  }
  await tabs[0].reload();
  for (const [index, tab] of tabs.entries()) {
    await expect(editor(tab)).toHaveText(`tab${index} = 3`);
    await tab.close();
  }
  const third = await context.newPage();
  await third.goto("#/check");
  await expect(editor(third)).toHaveText("tab1 = 3");
  await expect(others(third)).toHaveText(["tab0 = 3"]);
});

test("each problem has its own draft, and that of an earlier release opens", async ({ page }) => {
  await page.goto("");
  await page.evaluate(`localStorage["coingame-draft-python"] = "old = 1"`);
  await page.goto("#/check");
  await expect(editor(page)).toHaveText("old = 1");
  const problem = page.getByRole("combobox", { name: "Problem" });
  await problem.selectOption("cses-nim");
  await expect(editor(page)).toContainText("def first_wins(a)");
  await expect(button(page, "Insert the lesson’s table")).toHaveCount(0);
  await write(page, "nim = 1");
  for (const [name, text] of [
    ["plain", "old = 1"],
    ["cses-nim", "nim = 1"],
  ]) {
    await problem.selectOption(name);
    await expect(editor(page)).toHaveText(text);
  }
});

test("where storage is forbidden the page says so, and keeps the draft while it is open", async ({
  page,
}) => {
  await page.addInitScript(`for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(globalThis, name, { get() { throw new Error("forbidden"); } })`);
  await page.goto("#/check");
  await write(page, "mine = 1");
  await expect(page.locator("main")).toContainText("will not keep your draft");
  await press(page, "Insert the lesson’s table");
  await press(page, "Bring it back");
  await expect(editor(page)).toHaveText("mine = 1");
});

test("a report stays through Back and through an edit", async ({ page }) => {
  await page.goto("#/check?language=javascript");
  await check(page, "const f = (n, x, y) => true;");
  await expect(status(page)).toContainText("whenever there is a move");
  await page.getByRole("link", { name: "See why" }).click();
  await expect(page.getByRole("heading", { name: "Why" })).toBeVisible();
  await page.goBack();
  await editor(page).press("End");
  await editor(page).press("/");
  await expect(status(page)).toContainText(/You have made changes.*Wrong answer/s);
});
