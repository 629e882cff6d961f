// The main flows in the system's own Firefox. Playwright drives only its own build of that browser.
import { execSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const test = base.extend({
  async firefox({ baseURL }, use, info) {
    const executablePath = `${execSync("command -v firefox-esr || command -v firefox")}`.trim();
    const browser = await puppeteer.launch({ browser: "firefox", executablePath });
    const page = await browser.newPage();
    await page.setViewport({ width: 1100, height: 800 });
    await use({
      page,
      open: (address) => page.goto(baseURL + address),
      press: (name, part = "") => page.locator(`${part} :is(a, button)::-p-text(${name})`).click(),
      shows: (text, timeout = 20_000) =>
        expect.poll(() => page.evaluate("document.body.textContent"), { timeout }).toContain(text),
      screenshot: (name) => page.screenshot({ path: info.outputPath(`${name}.png`) }),
    });
    await browser.close();
  },
});

test("in Firefox a position is solved and played, and Back keeps it", async ({ firefox }) => {
  const { page, open, press, shows, screenshot } = firefox;
  await open("");
  await shows("A wins by taking 3, leaving 9");
  await page.locator(".field-n input").fill("5");
  await shows("A wins by taking 3, leaving 2");
  await screenshot("solve");
  await press("Play this position");
  await press("Take 3");
  await shows("I take 1, leaving 1.Your move");
  await screenshot("play");
  await press("Take 1");
  await shows("You win");
  await page.evaluate("history.go(-3)");
  await shows("A wins by taking 3, leaving 2");
});

test("in Firefox the lesson steps and keeps its place, and a quiz is marked", async ({
  firefox,
}) => {
  const { page, open, press, shows, screenshot } = firefox;
  await open("#/learn?n=5&part=the-table");
  await shows("logarithmic scale");
  await press("Next", "#the-table");
  await shows("Pile 1 is next");
  await screenshot("learn");
  const place = await page.evaluate("scrollY");
  await page.$eval("nav a[href^='#/practise']", (tab) => tab.click());
  await press("B", ".questions");
  await shows("of 1 right");
  await screenshot("practise");
  await page.$eval("nav a[href^='#/learn']", (tab) => tab.click());
  await shows("Pile 1 is next");
  expect(await page.evaluate("scrollY")).toBeCloseTo(place, -1);
});

test("in Firefox a cell of the map opens its picture", async ({ firefox }) => {
  const { page, open, press, shows, screenshot } = firefox;
  await open("#/explore?largest=9");
  await page.locator(".cells").click();
  await shows("Moves {1, 5}. Preperiod 0, period 2.");
  await press("See its picture");
  await page.waitForSelector("img[alt^='Outcomes for moves {1, 5}']");
  await screenshot("explore");
});

for (const language of ["javascript", "python"]) {
  test(`in Firefox ${language} is checked, and its draft is kept`, async ({ firefox }) => {
    const { page, open, press, shows, screenshot } = firefox;
    await open(`#/check?language=${language}&most=99`);
    await shows("return n > 2");
    await press("Check", "main");
    await shows("Wrong answer", 90_000);
    await shows("See why");
    await page.waitForSelector("progress", { hidden: true, timeout: 90_000 });
    await press("Insert the lesson");
    await press("Check", "main");
    await shows("Passed all", 90_000);
    await screenshot("check");
    await page.reload();
    await shows("base case");
  });
}
