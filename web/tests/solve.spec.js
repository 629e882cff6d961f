import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { status } from "./helpers.js";

test("bad input is explained at its field, and stays text", async ({ page }) => {
  await page.goto(`#/solve?x=${encodeURIComponent("<img src=x>")}`);
  await expect(page.getByLabel("Move x")).toHaveAccessibleDescription(/img/);
  await expect(page.locator("img")).toHaveCount(0);
});

test("long work can be stopped, and shows no older answer", async ({ page }) => {
  await page.goto("#/solve?n=20&moves=squares");
  await expect(status(page)).toContainText("B wins");
  await page.getByLabel("Coins, n").fill("3e8");
  await expect(status(page).getByRole("progressbar")).toHaveAttribute("value");
  await expect(status(page)).not.toContainText("wins");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(status(page)).toContainText("Stopped");
  await page.getByLabel("Coins, n").fill("21");
  await expect(status(page)).toContainText("A wins");
});

test("a message has no backticks, and calls an empty field empty", async ({ page }) => {
  await page.goto("#/solve?x=abc");
  await expect(page.getByRole("alert")).toHaveText(/^abc is not a number/);
  await expect(page.getByRole("alert").locator("code")).toHaveText("abc");
  await page.getByLabel("Move x").clear();
  await expect(page.getByRole("alert")).toHaveText(/^An empty value is not a number/);
});

test("a limit names no method, and offers a pile that works", async ({ page }) => {
  await page.goto("#/solve?n=10^30&moves=squares");
  await expect(status(page)).toContainText("than the page allows");
  await expect(status(page)).not.toContainText(/method|sieve/);
  await page.getByRole("button", { name: /^Try \d{7,}, which works/ }).click({ timeout: 60_000 });
  await expect(status(page)).toContainText(/[AB] wins/, { timeout: 60_000 });
});

test("a rule that is cut short has its whole list", async ({ page }) => {
  await page.goto("#/solve?x=59&y=60");
  await expect(page.locator("main")).toContainText("(the first 16 of 30)");
  await page.getByText("The whole list").click();
  // With a smaller odd move, the even piles lose until the move 60 joins two of them.
  const evens = Array.from({ length: 30 }, (_, half) => 2 * half);
  await expect(page.locator(".all-losses p")).toHaveText(
    `The losing values of n mod 119: ${evens.join(", ")}.`,
  );
});

for (const game of ["officers", "0.007"]) {
  test(`the answer for ${game} does not wait for the search for a period`, async ({ page }) => {
    await page.addInitScript(() => {
      const send = globalThis.Worker.prototype.postMessage;
      globalThis.Worker.prototype.postMessage = function (job) {
        if (job.request.kind !== "rule") send.call(this, job);
      };
    });
    await page.goto(`#/solve?n=9&game=${game}`);
    await expect(status(page)).toContainText(/[AB] wins/);
    await expect(page.locator(".columns")).toContainText("every move has an answer");
    await expect(page.getByRole("progressbar")).toBeVisible();
  });
}

test("Kayles speaks of pins alone", async ({ page }) => {
  for (const [view, ready] of [
    ["solve", "only pile 0 loses"],
    ["play", "The pile: 9 pins"],
  ]) {
    await page.goto(`#/${view}?n=9&game=kayles`);
    await expect(page.locator("main")).toContainText(ready);
    await expect(page.locator(".table")).not.toContainText("coin");
    await expect(page.getByRole("img", { name: "9 pins" })).toBeVisible();
  }
});

for (const [name, picture, verdict, move, told] of [
  ["Kayles", ".pins", "taking 1, leaving 4 and 4", "Take 1, leaving 4 and 4", "I take"],
  ["Grundy’s game", ".coins", "splitting it into 2 and 7", "Split it into 2 and 7", "I split"],
  ["Wythoff’s game", ".queen", "taking 2 from both piles", "Take 2 from both piles", "I take"],
  ["The staircase", ".stairs", "from step 4 down to step 3", "Move 4 down", "I move"],
  ["Fibonacci Nim", ".coins", "taking 2, leaving 18", "Take 2", "At most 2 to take"],
]) {
  test(`${name} is solved and played, with its picture`, async ({ page }) => {
    await page.goto("");
    await page.getByLabel("Game").selectOption({ label: name });
    await expect(status(page)).toContainText(verdict);
    await expect(page.locator(picture)).toBeVisible();
    await page.getByRole("link", { name: "Play this position" }).click();
    await page.getByRole("button", { name: move, exact: true }).click();
    await expect(status(page)).toContainText(told);
    await expect(page.locator(".moving")).toHaveCount(0);
    await expect(page.locator(picture).first()).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test("huge moves are answered, and their rule is told by ranges", async ({ page }) => {
  await page.goto("#/solve?n=10^30&moves=1000000007,2000000011,5000000003");
  await expect(status(page)).toContainText("B wins");
  await expect(page.locator("main")).toContainText("n mod 3000000018 is 0 to 1000000006.");
});
