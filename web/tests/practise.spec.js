import { expect, test } from "@playwright/test";
import { button, holdEngine, scrolled, status } from "./helpers.js";

test("a quiz gives reasons, and prints its key on a page of its own", async ({ page }) => {
  await page.goto("#/practise?seed=7");
  const first = page.getByRole("listitem").first();
  await first.getByRole("button").first().click();
  await expect(first).toContainText(/(Right|No)\. /);
  await expect(status(page)).toContainText("of 1 right");
  const key = page.locator(".key");
  await expect(key).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(key).toHaveCSS("break-before", "page");
  await expect(key.getByRole("listitem")).toHaveCount(6);
  await expect(page.locator(".mark")).toBeHidden();
});

test("a quiz states the rules of its game", async ({ page }) => {
  await page.goto("#/practise");
  await expect(page.locator(".lead")).toHaveText("A moves first, and the last coin wins.");
  for (const [game, rules] of [
    ["divisors", "a divisor of the pile"],
    ["2,5,7", ""],
    ["wythoff", "the same from both"],
    ["dawson-kayles", "two pins that stand side by side"],
    ["dawson-chess", "together with the coins next to it"],
    ["officers", "takes 1 coin from a pile and leaves one pile or two piles"],
  ]) {
    await page.getByLabel("Moves or game").fill(game);
    await expect(page.locator(".lead")).toHaveText(new RegExp(`who cannot move loses.*${rules}`));
  }
});

test("the questions stay in place while a slow engine marks an answer", async ({ page }) => {
  await page.goto("#/practise?questions=20");
  const question = page.locator(".questions > li").nth(15);
  await question.evaluate((it) => it.scrollIntoView());
  const [place, release] = [await scrolled(page), await holdEngine(page)];
  await question.getByRole("button").first().click();
  await expect(page.getByRole("progressbar")).toBeAttached();
  expect(await scrolled(page)).toBe(place);
  await release();
  await expect(question).toContainText(/(Right|No)\. /);
  expect(await scrolled(page)).toBe(place);
});

test("among many moves the answer is typed", async ({ page }) => {
  await page.goto("#/practise?set=1..10000");
  const question = page.locator(".questions > li").nth(1);
  const pile = Number(/^\d+/.exec(await question.textContent()));
  expect(await page.getByRole("button").count()).toBeLessThan(30);
  for (const [take, said] of [
    ["1.5", "Try again: 1.5 is no move"],
    [`${pile % 10001}`, "Right."],
  ]) {
    await question.getByRole("textbox").fill(take);
    await button(question, "Answer").click();
    await expect(question).toContainText(said);
  }
});
