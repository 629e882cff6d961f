// The page knows its games only from the engine's registry.
import { expect, test } from "@playwright/test";

for (const [game, piles, verdict] of [
  ["nim", "3 4 5", "A wins by taking 2 from pile 1"],
  // The values are 1, 2 and 3.
  ["lasker", "1 2 4", "B wins"],
]) {
  test(`${game} is in the menu, and is solved, played and drawn`, async ({ page }) => {
    const main = page.locator("main");
    await page.goto("#/solve");
    await page.getByLabel("Game").selectOption(game);
    await page.getByLabel("Piles").fill(piles);
    await expect(main).toContainText(verdict);
    await page.goto(`#/play?n=9&game=${game}&seats=friends&played=0:2`);
    await expect(main).toContainText("A takes 2, leaving 7");
    await page.goto(`#/explore?game=${game}&grundy=1&to=40`);
    await expect(page.getByAltText(`game ${game}`)).toBeVisible();
  });
}
