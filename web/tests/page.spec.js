import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

const VIEWS = [
  "solve",
  "learn",
  "check",
  "play?n=3+5+8&played=0:1",
  "practise?answers=A.1.1",
  "explore",
];
const READY = {
  solve: "A wins",
  learn: /441 steps/,
  check: "For the input",
  play: "Your move",
  practise: "of 3 right",
  explore: "Choose a cell",
};
const status = (page) => page.getByRole("status");

for (const colorScheme of ["light", "dark"]) {
  for (const width of [360, 1280]) {
    test(`every view is accessible and fits, ${colorScheme} at ${width}`, async ({
      page,
    }, info) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      for (const view of VIEWS) {
        await page.goto(`#/${view}`);
        await expect(page.locator("main")).toContainText(READY[view.split("?")[0]]);
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
        expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
        await page.screenshot({
          path: info.outputPath(`${view.split("?")[0]}.png`),
          fullPage: true,
        });
      }
    });
  }
}

test("the first answer is small, and needs no other host", async ({ page, baseURL }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("");
  await expect(status(page)).toContainText("A wins by taking 3, leaving 9.");
  expect(asked.filter((url) => !url.startsWith(baseURL))).toEqual([]);
  const size = (url) =>
    gzipSync(
      readFileSync(
        new URL(`../dist/${url.slice(baseURL.length) || "index.html"}`, import.meta.url),
      ),
    ).length;
  const bytes = asked.map(size).reduce((sum, one) => sum + one);
  console.log(`The first answer took ${Math.ceil(bytes / 1000)} KB, gzipped.`);
  expect(bytes).toBeLessThan(700_000);
});

test("the answer follows the fields, and Back and a reload keep them", async ({ page }) => {
  await page.goto("");
  await page.getByLabel("Coins, n").fill("7");
  await expect(status(page)).toContainText("B wins");
  await page.getByLabel("Misère play").check();
  await page.reload();
  await expect(status(page)).toContainText("A wins");
  await page.goBack();
  await expect(status(page)).toContainText("B wins");
  // 10^1000 is 4 modulo 7.
  await page.getByLabel("Coins, n").fill("10^1000");
  await expect(status(page)).toContainText("A wins by taking 4");
  await expect(page.getByText("exactly when n mod 7 is 0 or 2")).toBeVisible();
});

test("bad input is explained at its field, and stays text", async ({ page }) => {
  await page.goto(`#/solve?x=${encodeURIComponent("<img src=x>")}`);
  await expect(page.getByLabel("Move x")).toHaveAccessibleDescription(/img/);
  await expect(page.locator("img")).toHaveCount(0);
});

test("long work can be stopped, and shows no older answer", async ({ page }) => {
  await page.goto("#/solve?n=20&moves=squares");
  await expect(status(page)).toContainText("B wins");
  await page.getByLabel("Coins, n").fill("3e8");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value");
  await expect(status(page)).not.toContainText("wins");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(status(page)).toContainText("Stopped");
  await page.getByLabel("Coins, n").fill("21");
  await expect(status(page)).toContainText("A wins");
});

test("a failed load says so and can be retried", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(status(page)).toContainText("A wins");
});

test("a game has hints, worths and undo, and shows where the win was lost", async ({ page }) => {
  const press = (name) => page.getByRole("button", { name }).press("Enter");
  await page.goto("#/play?n=5");
  await expect(status(page)).toContainText("Your move");
  await press("Hint");
  await expect(status(page)).toContainText("Take 3, leaving 2");
  await page.getByLabel("Show which moves win").check();
  await expect(page.getByRole("button", { name: / wins$/ })).toHaveText(/Take 3/);
  await press("Take 1");
  await expect(status(page)).toContainText("I win.The win slipped away at move 1");
  await press("Undo");
  await press("Take 3");
  await expect(status(page)).toContainText("I take 1, leaving 1");
  await expect(page.getByRole("button", { name: "Take 1" })).toBeFocused();
  await press("Take 1");
  await expect(status(page)).toContainText("You win");
});

test("friends take turns on several piles, and an illegal move is refused", async ({ page }) => {
  await page.goto("#/play?n=100+2&moves=any&seats=friends");
  const [first, second] = [1, 2].map((pile) => page.getByRole("group", { name: `Pile ${pile}` }));
  for (const [take, said] of [
    ["101", "more than the pile holds"],
    ["100", "B to move"],
  ]) {
    await first.getByRole("textbox").fill(take);
    await first.getByRole("textbox").press("Enter");
    await expect(status(page)).toContainText(said);
  }
  await second.getByRole("button", { name: "Take 2" }).click();
  await expect(status(page)).toContainText("B wins.");
  await expect(status(page)).toContainText("A took 100 from pile 1");
});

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

test("a cell of the map shows its period, and opens its game", async ({ page }) => {
  await page.goto("#/explore?largest=10");
  const cells = page.getByRole("link", { name: "chosen cell" });
  const { width, height } = await cells.boundingBox();
  await cells.hover({ position: { x: 0.55 * width, y: 0.15 * height } });
  await expect(status(page)).toHaveText("Moves {1, 6, 9}. Preperiod 10, period 5.");
  await cells.press("ArrowLeft");
  await expect(status(page)).toHaveText("Moves {1, 5, 9}. Preperiod 0, period 2.");
  await cells.click({ position: { x: 0.25 * width, y: 0.65 * height } });
  await expect(page).toHaveURL(/solve\?x=3&y=4$/);
});

test("pictures are saved as SVG, PNG and CSV", async ({ page }) => {
  await page.goto("#/explore?to=2&grundy=1");
  for (const [region, form, content] of [
    ["One game", "SVG", "Grundy values for moves {1, 3, 4}"],
    ["One game", "PNG", "PNG"],
    ["One game", "CSV", "0,loss,0\n1,win,1\n2,loss,0\n"],
    ["Every game", "CSV", "\n3,4,"],
  ]) {
    const saved = page.waitForEvent("download");
    await page.getByRole("region", { name: region }).getByRole("button", { name: form }).click();
    expect(readFileSync(await (await saved).path(), "latin1")).toContain(content);
  }
});

for (const [name, picture, verdict, move, told] of [
  ["Kayles", ".pins", "taking 1, leaving 4 and 4", "Take 1, leaving 4 and 4", "I take"],
  ["Grundy’s game", ".pins", "splitting it into 2 and 7", "Split it into 2 and 7", "I split"],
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
    await expect(page.locator(picture).first()).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}
