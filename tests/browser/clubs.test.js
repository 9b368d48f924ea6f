// Two clubs' campaigns, set up through the forms and played on phones. tests/app/clubs.rs has two more.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { inspector, PHONE, press, start, submit, tapTarget } from "./harness.js";

const dataDir = mkdtempSync(join(tmpdir(), "strategium-test-"));
const app = await start("serve", "--data-dir", dataDir);
const faults = [];
const inspect = inspector("club", faults);

/** Sets each field by its name, whatever kind it is. */
async function fill(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = page.locator(`[name="${name}"]`);
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate((control) => control.tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(value);
  }
}

const curator = await app.person(PHONE);
await curator.goto(app.links[1]);
await fill(curator, { name: "Test curator", new_password: "correct horse" });
await submit(curator, "link");
const players = [await app.person(PHONE), await app.person(PHONE), await app.person(PHONE)];

async function create(name, fields, parts) {
  await curator.goto("/campaigns/new");
  await press(curator, curator.getByRole("link", { name: /^Team war/ }));
  await fill(curator, { name, weeks: "1", ...fields });
  await curator.check("[name=plays][value=no]");
  await submit(curator, "create");
  const invitation = await curator.inputValue(".share input");
  for (const [part, changes] of Object.entries(parts)) {
    await curator.goto(`/c/${name}/desk/rules/${part}`);
    await fill(curator, changes);
    await submit(curator, "rules");
    assert.equal(await curator.locator("[role=alert]").count(), 0, part);
  }
  for (const [index, player] of players.entries()) {
    await player.goto(invitation);
    if (await player.locator("[name=new_password]").count()) await fill(player, { name: `Test player ${index + 1}`, new_password: "correct horse" });
    await fill(player, { army: `Army ${index + 1}` });
    await submit(player, "join");
  }
  await curator.goto(`/c/${name}/desk`);
  await submit(curator, "start");
}

/** Players are named by their seats. Leaves the loser on the game's page. */
async function logWin(slug, winner, loser, fields = {}) {
  const [one, other] = [players[winner - 1], players[loser - 1]];
  await one.goto(`/c/${slug}`);
  await press(one, one.getByRole("link", { name: "Log a game", exact: true }));
  await fill(one, { second: String(loser), ...fields });
  await one.getByLabel("I won").check();
  await submit(one, "game");
  await other.goto(`/c/${slug}`);
  await press(other, other.locator(".next.due"));
  await submit(other, "confirm");
}

async function endTurn(slug) {
  await curator.goto(`/c/${slug}/desk/summary`);
  await submit(curator, "close");
}

const read = (page) => page.locator("main").innerText();

describe("other clubs' campaigns", () => {
  after(() => app.stop().finally(() => rmSync(dataDir, { recursive: true })));

  it("the shop league: one game a week counts, its winner taps the map, and most land wins", async () => {
    await create("shop", { turns: "5", locations: "10" }, {
      land: { "land.changes_by": "claims", "land.starting_locations": "5" },
      games: { "games.counted_per_turn": "1", "games.at_locations": false },
      sizes: { "games.sizes": "700, 700, 1000" },
      score: { "score.enabled": false },
      events: { "events.draw": "none" },
    });
    for (const [week, [winner, loser]] of [[1, 2], [2, 3], [3, 2], [1, 2], [2, 1]].entries()) {
      await logWin("shop", winner, loser);
      assert.match(await read(players[loser - 1]), week < 2 ? /700 points/ : /1000 points/);
      const claimant = players[winner - 1];
      await claimant.goto("/c/shop");
      await press(claimant, claimant.locator(".next.due"));
      await claimant.waitForSelector("[data-claim=ready]");
      const tapped = await tapTarget(claimant);
      if (week === 0) await inspect(claimant, "claim");
      await submit(claimant, "claim");
      assert.match(await claimant.locator("#claimed").innerText(), new RegExp(`\\(${tapped}\\) from`));
      if (week === 0) {
        await logWin("shop", winner, loser);
        assert.match(await read(players[loser - 1]), /For Army 1 this is a friendly/);
      }
      await endTurn("shop");
    }
    await inspect(curator, "victory", "/c/shop/victory");
    assert.match(await read(curator), /Blue team leads after the last turn/);
    assert.deepEqual(await curator.locator("td[data-label=Locations]").allInnerTexts(), ["6", "4"]);
    assert.deepEqual(faults, []);
  });

  it("the open sector: shares on three planets, points for upsets and painting, and an event each week", async () => {
    await create("sector", { teams: "Order\nRuin\nSwarm", turns: "", locations: "3" }, {
      land: { "land.starting_locations": "0" },
      outcomes: { "rows[2][outcome_result]": "won", "rows[2][holds_more]": true, "rows[2][influence]": "2", "rows[2][score]": "1" },
      score: { "score.locations": "0" },
    });
    const events = new Set();
    for (const [winner, loser, location] of [[1, 2, "1"], [2, 1, "1"], [3, 2, "2"], [1, 2, "3"]]) {
      await logWin("sector", winner, loser, { location });
      await curator.goto("/c/sector");
      events.add(await curator.locator(".event dt").innerText());
      await endTurn("sector");
    }
    assert.equal(events.size, 4);
    await inspect(players[2], "deeds", "/c/sector/deeds");
    await submit(players[2], "claim");
    await inspect(players[0], "standings", "/c/sector/standings");
    assert.deepEqual(await players[0].locator("td[data-label=Score] b").allInnerTexts(), ["6", "4", "4"]);
    await inspect(players[0], "shares", "/c/sector/locations/1");
    assert.match(await read(players[0]), /Order 2, Ruin 2/);
    for (const page of ["", "/new-game", "/teams/1", "/cards", "/rules"]) await inspect(players[0], `war${page.replaceAll("/", "-")}`, `/c/sector${page}`);
    for (const part of ["outcomes", "events", "teams"]) await inspect(curator, part, `/c/sector/desk/rules/${part}`);
    assert.deepEqual(faults, []);
  });
});
