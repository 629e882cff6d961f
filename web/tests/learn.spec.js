import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const stepper = (page, method) => page.getByRole("group", { name: `The ${method} method` });
const running = (part) => part.locator('[aria-current="step"]');
const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("every chapter of the manual's lesson is there, and every live part has content", async ({
  page,
}) => {
  await page.goto("#/learn");
  const chapters = [...file("docs/lesson.md").matchAll(/^## (\d+)\. (.*)/gm)];
  await expect(page.locator("h2")).toHaveText(chapters.map(([, n, title]) => `${n} ${title}`));
  // The opening's is a note for readers of the manual alone.
  await expect(page.locator("section .live:empty")).toHaveCount(0);
  await expect(page.locator("main")).not.toContainText("$ coingame");
});

test("a method steps forwards and back, with its line marked and its table drawn", async ({
  page,
}) => {
  await page.goto("#/learn?n=5&part=the-table");
  const table = stepper(page, "table");
  await expect(table).toBeInViewport();
  await table.getByRole("slider").press("End");
  await expect(table).toContainText("A wins. That took 6 piles in 6 slots.");
  await expect(table.getByRole("listitem")).toHaveText(["0L", "1W", "2L", "3W", "4W", "5W"]);
  await expect(running(table)).toContainText("return wins[n]");
  for (let step = 0; step < 2; step++) await table.getByRole("button", { name: "Back" }).click();
  await expect(table).toContainText("Taking 3 from 5 leaves 2, a loss.");
  await expect(table.getByRole("listitem").last()).toHaveText("5?");
  await table.getByRole("button", { name: "Next" }).click();
  await expect(running(table)).toContainText("this move leaves a loss");
});

for (const language of ["cpp", "java", "javascript", "python", "rust"]) {
  test(`every step marks the line that runs, in ${language}`, async ({ page }) => {
    const lines = [
      [/^(A call|Pile \d is next|Pile \d takes)/, /wins\(.*[:{]$|if .*known|for .*pile|forget/i],
      [/^(Taking|Pile \d is too small)/, /if \(?take <= /],
      [/in the memo/, /solved before/],
      [/^One good move/, /true.*leaves a loss/i],
      [/^No move/, /false.*no move does|known|for .*take/i],
      [/That took/, /wins[[(]n|true|false/i],
    ];
    await page.goto(`#/learn?n=4&x=2&y=3&language=${language}`);
    for (const method of ["recursive", "memo", "table", "window"]) {
      const steps = await stepper(page, method).evaluate(async (part) => {
        const steps = [];
        for (let left = Number(part.querySelector("[type=range]").max); left >= 0; left--) {
          const text = (selector) => part.querySelector(selector)?.textContent.trim();
          steps.push([text(".said"), text('[aria-current="step"]')]);
          part.querySelector(".primary").click();
          await new Promise((resolve) => setTimeout(resolve));
        }
        return steps;
      });
      expect(steps.at(-1)[0]).toContain("B wins");
      const isMarked = ([said, line]) => lines.find(([words]) => words.test(said))[1].test(line);
      expect(steps.filter((step) => !isMarked(step))).toEqual([]);
    }
  });
}

test("a listing is copied as its file", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/learn");
  const memo = stepper(page, "memo");
  await memo.getByRole("radio", { name: "C++" }).check();
  await memo.getByRole("button", { name: "Copy" }).click();
  await expect(memo.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe(
    file("solutions/cpp/memo.cpp"),
  );
});

test("a prediction comes before its answer, which then follows the numbers", async ({ page }) => {
  await page.goto("#/learn");
  const period = page.locator("#the-period").getByRole("group");
  await expect(period).not.toContainText("preperiod");
  await period.getByRole("button", { name: "4" }).click();
  await expect(period).toContainText("Not this time.Outcomes: preperiod 0, period 7.");
  await page.getByLabel("x", { exact: true }).fill("6");
  await page.getByLabel("y", { exact: true }).fill("9");
  await expect(period).toContainText("preperiod 10, period 5");
  await expect(period).toBeInViewport();
});

test("a pitfall is a switch that shows its wrong answers", async ({ page }) => {
  await page.goto("#/learn?n=2");
  const slip = page.getByRole("group", { name: "no-guard" });
  await expect(slip.getByRole("img", { name: "wrong" })).toHaveCount(0);
  await slip.getByRole("checkbox").check();
  await expect(slip).toContainText("For n = 2, x = 3 and y = 4 it answers A, but B wins.");
  await expect(slip.getByRole("img", { name: "wrong" }).first()).toBeVisible();
});

test("the related games are live", async ({ page }) => {
  await page.goto("#/learn");
  await page.getByLabel("Piles", { exact: true }).fill("1 2 3");
  await expect(page.getByText("whose xor is 0")).toBeVisible();
  await page.getByLabel("The row").last().fill("1 5 233 7");
  await expect(page.getByText("A wins by 222")).toBeVisible();
});

test("a huge pile and huge moves have a lesson too", async ({ page }) => {
  await page.goto("#/learn?n=10^1000&x=2^62&y=1");
  await expect(stepper(page, "window")).toContainText("these are for 40 coins");
  await expect(page.getByRole("group", { name: "compared" })).toContainText("cannot finish");
  await expect(page.locator("section .live:empty")).toHaveCount(0);
});
