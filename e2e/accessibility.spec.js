/** axe-core on every page, in both languages and both themes. */

import AxeBuilder from "@axe-core/playwright";
import { test } from "./desk.js";
import { PAGES } from "./pages.js";
import { expect } from "./table.js";

async function violations(page) {
  await expect(page.locator('.table:not([aria-busy="false"])')).toHaveCount(0);
  const found = await new AxeBuilder({ page }).analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

for (const [folder, colorScheme] of [
  ["./", "light"],
  ["ja/", "dark"],
]) {
  test.describe(`${folder} in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    for (const path of PAGES) {
      test(`axe finds nothing on ${folder}${path}`, async ({ edition, table: { page } }) => {
        test.skip(
          edition !== "server" && path.startsWith("nowhere"),
          "a static host has its own page for that",
        );
        await page.goto(folder + path);
        expect(await violations(page)).toEqual([]);
      });
    }

    test("axe finds nothing in a review, the editor or the dialog that opens a record", async ({
      desk: { page },
    }) => {
      await page.goto(`${folder}analysis#review=position startpos moves 7g7f 3c3d 7i6h 4c4d 2h5h`);
      await page.locator('[data-action="annotate"]').waitFor();
      expect(await violations(page)).toEqual([]);
      for (const action of ["annotate", "edit", "resume", "open"]) {
        await page.locator(`[data-action="${action}"]`).click();
        expect(await violations(page)).toEqual([]);
      }
    });

    test("axe finds nothing in a game with full hands, or in the dialog", async ({ page, table }) => {
      await table.resume("shogi", {
        start: "4k4/9/9/9/9/9/9/9/4K4 b RB2G2S2N2L9Prb2g2s2n2l9p 1",
        moves: "G*2c",
      });
      await page.goto(`${folder}shogi`);
      expect(await violations(page)).toEqual([]);
      await page.locator('[data-action="new"]').click();
      expect(await violations(page)).toEqual([]);
    });
  });
}
