// A player's pages in Firefox and in WebKit, which Safari is built on.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { repeatUntil, startDemo } from "./harness.js";
import { firefox, webkit } from "./other_browsers.js";

const app = await startDemo();
const site = new URL(app.links[0]).origin;

describe("other browsers", () => {
  after(() => app.stop());

  for (const [seat, launch] of [[1, firefox], [2, webkit]]) {
    it(`in ${launch.name} a player opens the menu, taps out orders, and reads their pages`, async (t) => {
      const browser = await launch();
      t.after(() => browser.stop());
      const evaluate = (inPage, ...args) => browser.execute(`return (${inPage})(...arguments)`, args);
      // While a page is being replaced, there is nothing to ask.
      const isShown = (css) => evaluate((part) => Boolean(document.querySelector(part)?.getClientRects().length), css).catch(() => false);
      const until = (css) => repeatUntil(() => isShown(css), 200, () => pause(100));
      const click = (css) => evaluate((part) => void document.querySelector(part).click(), css);
      const inspect = async (name) => {
        assert.ok(await evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
        if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, `${launch.name}-${name}.png`), await browser.screenshot(), "base64");
      };

      await browser.goto(`${site}/demo`);
      await click(`button[value="Demo player ${seat}"]`);
      await until(".sheet.tappable");
      await inspect("map");
      assert.equal(await isShown("#menu a"), false);
      await click(".menu-button");
      assert.equal(await isShown("#menu a"), true);
      await click(".menu-button");

      const target = await evaluate(() => {
        const id = document.querySelector(".targets use").getAttribute("href").split("#land-")[1];
        document.querySelector(`[data-id="${id}"]`).dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
        return id;
      });
      await click("#sheet button.primary");
      await until("#receipt");
      assert.match(await evaluate(() => document.querySelector("#sent-orders li").textContent), new RegExp(`\\(${target}\\)`));
      await inspect("receipt");

      await browser.goto(`${site}/c/demo/rules#O7`);
      await until("#O7");
      await browser.goto(`${site}/c/demo/chronicle/2`);
      const battle = await evaluate(() => document.querySelector("#battles a").pathname);
      for (const path of ["/", battle, "/c/demo/standings", `/c/demo/seats/${seat}/army`, `/c/demo/seats/${seat}/purchases`, "/c/demo/locations", "/notifications"]) {
        await browser.goto(site + path);
        await until("main h1");
        await inspect(path.replaceAll("/", "-"));
      }
    });
  }
});
