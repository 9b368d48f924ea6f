// An army's whole loop on a phone: import, battle, casualties, purchase.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { endOrders, inspector, PHONE, press, repeatUntil, start, submit } from "./harness.js";

const LIST = `Test patrol (590 Points)

CHARACTERS
Warden of the Northern Marches (150 Points)
Seer (90 Points)

BATTLELINE
Pikes (100 Points)
  • 10x Pike
     ◦ 10x Long pike
Bows (110 Points)

OTHER DATASHEETS
Ram (140 Points)`;

async function setUpClub(app) {
  const curator = await app.person(PHONE);
  await curator.goto(app.links[1]);
  await curator.fill("[name=name]", "Test curator");
  await curator.fill("[name=new_password]", "correct horse");
  await submit(curator, "link");
  await curator.goto("/campaigns/new");
  for (const [name, value] of Object.entries({ name: "Isle", players: "2", locations: "20" })) await curator.fill(`[name=${name}]`, value);
  await curator.check("[name=plays][value=no]");
  await submit(curator, "create");
  const invitation = await curator.inputValue(".share input");
  await curator.goto("/c/isle/desk/settings");
  await curator.check("[name=players_roll]");
  await submit(curator, "options");

  const players = [];
  for (const name of ["Test red", "Test blue"]) {
    const player = await app.person({ ...PHONE, serviceWorkers: name === "Test blue" ? "allow" : "block" });
    await player.goto(invitation);
    for (const field of ["name", "army"]) await player.fill(`[name=${field}]`, name);
    await player.fill("[name=new_password]", "correct horse");
    await submit(player, "join");
    await press(player, player.getByRole("link", { name: "Enter your starting army" }));
    await press(player, player.getByRole("link", { name: "Import a list" }));
    players.push(player);
  }
  return [curator, ...players];
}

async function resolveTurn(curator) {
  await curator.goto("/c/isle/desk");
  await endOrders(curator);
  await curator.goto("/c/isle/desk/draft");
  await submit(curator, "publish");
}

/** The dice are real, so there may be battles on the way: with the locals, or by blue's random order. */
async function closeTurn(curator) {
  await curator.goto("/c/isle/desk");
  const isSettled = async () => (await curator.locator("[name=verdict]").count()) === 0;
  await repeatUntil(isSettled, 5, async () => {
    await curator.locator("details:has([name=verdict])").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await curator.locator("[name=verdict]").first().selectOption({ index: 1 });
    await press(curator, "Set the result");
  });
  await curator.goto("/c/isle/desk/summary");
  await submit(curator, "close");
}

/** Red heads for blue's base, and attacks as soon as it can. */
async function marchToWar(curator, red) {
  // No way across an island of 20 is longer.
  for (let turn = 1; turn <= 20; turn++) {
    await red.goto("/c/isle");
    const order = await red.evaluate(() => {
      const centre = (id) => document.querySelector(`[data-id="${id}"]`).dataset.centre.split(" ").map(Number);
      const [x, y] = [...document.querySelectorAll("[data-id]")].find((land) => land.dataset.owner === "Test blue").dataset.centre.split(" ");
      const distance = (order) => (order.startsWith("attack") ? 0 : Math.hypot(centre(order.split(" ")[2])[0] - x, centre(order.split(" ")[2])[1] - y));
      const orders = [...document.querySelector("[data-slot=action-1] > select").options].map(({ value }) => value).filter((order) => /^(move|attack)/.test(order));
      return orders.sort((a, b) => distance(a) - distance(b))[0] ?? "";
    });
    await red.selectOption("[data-slot=action-1] > select", order);
    await press(red, "Send orders");
    await resolveTurn(curator);
    if (order.startsWith("attack")) return;
    await closeTurn(curator);
  }
  assert.fail("red never reached blue");
}

test("on a phone, a player imports an army, fights a battle, loses a unit and buys another", async (t) => {
  const dataDir = mkdtempSync(join(tmpdir(), "strategium-test-"));
  const app = await start("serve", "--data-dir", dataDir);
  t.after(() => app.stop().finally(() => rmSync(dataDir, { recursive: true })));
  const faults = [];
  const inspect = inspector("army", faults);
  const [curator, red, blue] = await setUpClub(app);

  await inspect(red, "import");
  await red.setInputFiles("[name=file]", { name: "list.txt", mimeType: "text/plain", buffer: Buffer.from(LIST) });
  await blue.getByLabel("Or paste the list").fill(LIST);
  for (const player of [red, blue]) {
    await press(player, "Continue");
    const ram = player.getByRole("group", { name: "Ram" });
    assert.equal(await ram.getByLabel("Role").inputValue(), "heavy_support");
    await ram.getByLabel("Yes").check();
    await player.waitForSelector("#unanswered", { state: "detached" });
    if (player === red) await inspect(red, "preview");
    await press(player, "Add to the army");
  }
  await inspect(red, "starting");
  await blue.goBack();
  assert.equal(await blue.locator("main h2").innerText(), "Import a list", "going Back to the preview is no lost connection");
  await inspect(curator, "desk-armies", "/c/isle/desk/armies");
  await inspect(curator, "grants", "/c/isle/desk/armies/1");
  await curator.goto("/c/isle/desk");
  await submit(curator, "start");

  await marchToWar(curator, red);
  await red.goto("/c/isle");
  await press(red, red.getByRole("link", { name: /Enter your roster/ }));
  await blue.goto(red.url());
  await inspect(blue, "steps");
  await red.getByRole("checkbox", { name: /^Bows/ }).uncheck();
  await red.getByText("take at least 2 Troops").waitFor();
  assert.match(await red.locator("[data-live]").innerText(), /^480 of /);
  await inspect(red, "roster");
  await press(red, "Pick units for me");
  await press(red, "Enter the roster");
  await press(blue, "Enter the roster");
  assert.match(await blue.locator("#roster .warning").last().innerText(), /retreat/i, "red's came in after this page was opened");
  await press(blue, "Enter the roster");

  await red.reload();
  await red.getByRole("radio", { name: "A draw" }).check();
  const losses = red.getByRole("group", { name: /^Test red/ });
  await losses.getByRole("checkbox", { name: /^Pikes/ }).check();
  await losses.getByLabel("D6: Pikes").selectOption("1");
  await inspect(red, "report");
  await red.emulateMedia({ media: "print" });
  assert.deepEqual(await red.locator("main :is(h2, h3):visible").allInnerTexts().then((titles) => titles.slice(-2)), ["Test blue", "Test red"]);
  const pdf = await red.pdf({ format: "A4", path: process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, "army-battle.pdf") });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  await red.emulateMedia({ media: "screen" });
  await press(red, "Report the result");
  await blue.reload();
  await press(blue, "Confirm: A draw");
  await inspect(blue, "aftermath");
  await closeTurn(curator);

  await red.goto("/c/isle");
  assert.match(await red.locator("#purchases").innerText(), /too few HQ or Troops/);
  await press(red, red.getByRole("link", { name: "Buy units, repairs or skills" }));
  await red.getByText("Type in one unit").tap();
  await red.locator("#recruits").getByLabel("Name").fill("Slings");
  await red.locator("#recruits").getByLabel("Points").fill("60");
  await press(red, "Buy");
  assert.equal(await red.locator("#falls-short").count(), 0);
  await inspect(red, "purchases");
  await resolveTurn(curator);

  await inspect(red, "army", "/c/isle/seats/1/army");
  assert.match(await red.locator("#fallen").innerText(), /Pikes/);
  assert.match(await red.locator("#units").innerText(), /Slings/);
  assert.match(await red.locator("#bank").innerText(), /New unit: Slings\.\s+-60/);
  await inspect(red, "unit", "/c/isle/seats/1/units/1");
  assert.deepEqual(faults, []);
});
