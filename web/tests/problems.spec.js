// A problem of the reader's own, and the problems whose functions take lists.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { check, file, status } from "./helpers.js";

const HALVES = file("crates/coingame-cli/tests/problems/halves.toml").replace("10^6", "1000");
const text = (page) => page.getByLabel("The problem’s file");

test("a problem is changed into one's own, and a bad line is named", async ({ page }) => {
  await page.goto("#/check?problem=cses-nim&language=javascript");
  await expect(page.locator(".statement")).toContainText("first");
  await page.getByRole("combobox", { name: "Problem" }).selectOption("your-own");
  await expect(text(page)).toHaveValue(file("crates/coingame-judge/problems/cses-nim.toml"));
  await text(page).fill(HALVES.replace("words", "<b>wordz</b>"));
  await expect(page.getByRole("alert")).toContainText("line 8");
  await expect(page.locator("main b")).toHaveCount(0);
  await text(page).fill(HALVES);
  await expect(page.locator(".statement")).toContainText("YES");
  await page.reload();
  await expect(page.locator(".command").first()).toContainText("--problem problem.toml");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const solution = `const value = (n) => (n % 2 ? value(n >> 1) : n / 2);
    function wins(a) { return a.reduce((xor, n) => xor ^ value(n), 0) > 0; }`;
  await check(page, solution.replace("n >> 1", "n - 1"));
  await expect(status(page)).toContainText("Wrong answer");
  await check(page, solution);
  await expect(status(page)).toContainText("Passed all 200 tests of Halves.");
});

test("a method is given a list, in both languages", async ({ page }) => {
  test.slow();
  for (const [name, language] of [
    ["bare_cache.py", "python&problem=leetcode-predict"],
    ["big_total.js", "javascript&problem=gfg-optimal-strategy"],
  ]) {
    await page.goto(`#/check?language=${language}`);
    await expect(page.getByLabel("Your code")).toContainText(/predictTheWinner|maximumAmount/);
    await check(page, file(`crates/coingame-cli/tests/solutions/odd/${name}`));
    await expect(status(page)).toContainText("Passed all 200", { timeout: 100_000 });
  }
});
