import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export const path = (name) => new URL(`../../${name}`, import.meta.url).pathname;
export const file = (name) => readFileSync(path(name), "utf8");
export const COINGAME = path("target/debug/coingame");

export const status = (page) => page.getByRole("status");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const scrolled = (page) => page.evaluate("Math.round(scrollY)");
export const stepper = (page, method) => page.getByRole("group", { name: `The ${method} method` });

export const openTab = (page, name) =>
  page
    .getByRole("navigation", { name: "Views" })
    .getByRole("link", { name })
    .dispatchEvent("click");

export async function write(page, text) {
  await expect(button(page, "Check")).toBeEnabled();
  await page.getByLabel("Your code").fill(text);
}

export async function check(page, text) {
  await write(page, text);
  await press(page, "Check");
  await expect(status(page)).not.toContainText("You have made changes");
}

/** Holds back every request to the engine from now on, until the function that it gives is called. */
export async function holdEngine(page) {
  await page.evaluate(() => {
    const [send, held] = [globalThis.Worker.prototype.postMessage, []];
    globalThis.Worker.prototype.postMessage = function (message) {
      held.push(() => send.call(this, message));
    };
    globalThis.release = () => {
      globalThis.Worker.prototype.postMessage = send;
      held.forEach((deliver) => deliver());
    };
  });
  return () => page.evaluate("release()");
}
