// Starts the real binary and Chromium. STRATEGIUM_BIN and CHROMIUM override where they are.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const BINARY = process.env.STRATEGIUM_BIN ?? "target/debug/strategium";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** Runs `strategium ARGS` on a free port until `stop`. */
export async function start(...args) {
  // A restored site may have chats. Nothing can listen on port 0, so their messages go nowhere.
  const nowhere = "http://127.0.0.1:0";
  const env = { ...process.env, DATABASE_URL: "", STRATEGIUM_TELEGRAM_URL: nowhere, STRATEGIUM_DISCORD_URL: nowhere };
  const app = spawn(BINARY, [...args, "--listen", "127.0.0.1:0"], { env, stdio: ["ignore", "pipe", "inherit"] });
  // The greeting is written at once.
  const [greeting] = await Promise.race([once(app.stdout, "data"), once(app, "exit")]);
  const links = String(greeting).match(/http:\S+/g);
  assert.ok(links, "the app did not start");

  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
  const errors = [];
  return {
    links,
    /** A page in a browser of its own. */
    async person(options) {
      const page = await (await browser.newContext({ baseURL: new URL(links[0]).origin, locale: "en-GB", serviceWorkers: "block", ...options })).newPage();
      page.setDefaultTimeout(20_000);
      // The book has a picture for each turn, and a debug build on a busy machine draws them slowly.
      page.setDefaultNavigationTimeout(90_000);
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.text().includes("Content Security Policy") && errors.push(message.text()));
      page.on("response", (response) => response.status() >= 500 && errors.push(`${response.status()} ${response.url()}`));
      return page;
    },
    async stop() {
      await browser.close();
      app.kill("SIGINT");
      await once(app, "exit");
      assert.deepEqual(errors, []);
    },
  };
}

/** The demo, which with the same seed and the same steps rolls the same dice. */
export const startDemo = (seed = 1) => start("demo", "--seed", String(seed));

/** Repeats `step` until `isDone`, and fails if that takes more than `most` steps. */
export async function repeatUntil(isDone, most, step) {
  for (let steps = 0; !(await isDone()); steps++) {
    assert.ok(steps < most, `still not done after ${most} steps: ${isDone}`);
    await step();
  }
}

/** The flags for a mail relay that hangs up, which is enough for the pages to offer e-mail. */
export async function deadRelay(t) {
  const relay = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(relay, "listening");
  t.after(() => relay.close());
  return ["--smtp-url", `smtp://127.0.0.1:${relay.address().port}`, "--mail-from", "site@club.example"];
}

/** Presses a button, and waits for the page that it leads to. */
export async function press(page, button) {
  const target = typeof button === "string" ? page.getByRole("button", { name: button, exact: true }).first() : button;
  await Promise.all([page.waitForEvent("load"), target.click()]);
}

/** Signs in to the demo as "Demo curator" or "Demo player 1". */
export async function be(page, name) {
  await page.goto("/demo");
  await press(page, page.locator(`button[value="${name}"]`));
  return page;
}

/** Presses the main button of the form called `name`. */
export const submit = (page, name) => press(page, page.locator(`form:has([name=do][value=${name}]) button:not([name=look])`).last());

/** Says yes on the page that asks whether one is sure. */
export const confirm = (page) => press(page, page.locator("form[data-confirm] button.primary"));

/** Ends Orders from the desk, whether or not every sheet is in. */
export async function endOrders(page) {
  await submit(page, "end-orders");
  if (await page.locator("form[data-confirm]").count()) await confirm(page);
}

/** Taps the highlighted location nearest the middle of the screen's map, where a thumb would, and returns its number. */
export async function tapTarget(page) {
  const target = await page.evaluate(() => {
    const map = document.querySelector(".map");
    map.scrollIntoView({ block: "nearest" });
    const frame = map.getBoundingClientRect();
    const targets = [...map.querySelectorAll(".targets use")].map((use) => {
      const id = use.getAttribute("href").split("#land-")[1];
      const centre = new DOMPoint(...map.querySelector(`[data-id="${id}"]`).dataset.centre.split(" "));
      const { x, y } = centre.matrixTransform(map.getScreenCTM());
      return { id, x, y, off: Math.hypot(x - frame.x - frame.width / 2, y - frame.y - frame.height / 2) };
    });
    const uncovered = targets.filter(({ id, x, y }) => document.elementFromPoint(x, y)?.closest("[data-id]")?.dataset.id === id);
    return uncovered.sort((a, b) => a.off - b.off)[0];
  });
  await page.touchscreen.tap(target.x, target.y);
  return target.id;
}

/** Checks that a page does not scroll sideways and that axe finds nothing serious. With SCREENSHOTS set to a folder, also saves it there. */
export function inspector(screen, faults) {
  return async (page, name, path) => {
    if (path) await page.goto(path);
    await page.waitForFunction(() => !document.querySelector(".stage .map:not(.movable), .sheet:not(.tappable)"));
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth) - page.viewportSize().width;
    if (overflow > 0) faults.push(`${name}: ${overflow}px too wide`);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
    for (const { id, nodes } of violations.filter(({ impact }) => impact === "serious" || impact === "critical")) {
      faults.push(`${name}: ${id} at ${nodes[0].target}`);
    }
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${screen}-${name}.png`), fullPage: true });
  };
}
