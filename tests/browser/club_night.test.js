// A league's night, in the demo: signing up, the pairs, and their page on paper and on a screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { be, DESKTOP, inspector, PHONE, press, startDemo, submit } from "./harness.js";

test("one tap signs up, and the pairs fit one sheet of paper", async (t) => {
  const app = await startDemo();
  t.after(() => app.stop());
  const faults = [];
  const inspect = inspector("night", faults);
  const player = await be(await app.person({ ...PHONE, locale: "ru" }), "Demo player 1");
  await inspect(player, "map", "/c/league");
  await press(player, "Я приду");
  assert.equal(await player.locator("[value=coming]").getAttribute("aria-pressed"), "true");
  await inspect(player, "sign-up", "/c/league/tonight");

  const curator = await be(await app.person(DESKTOP), "Demo curator");
  await inspect(curator, "desk", "/c/league/desk");
  await submit(curator, "end-orders");
  await inspect(curator, "pairs");
  await submit(curator, "publish");
  await inspect(player, "tables", "/c/league/tonight");
  await inspect(curator, "screen", "/c/league/tonight?screen");
  await curator.goto("/c/league/tonight");
  await curator.evaluate(() => {
    const games = document.querySelector("#games");
    while (games.children.length < 16) games.append(games.firstElementChild.cloneNode(true));
  });
  assert.equal((await curator.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length, 1, "with 16 tables");
  assert.deepEqual(faults, []);
});
