// Every kind of page. Each screen runs this from a file of its own, as only files run side by side.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { be, deadRelay, endOrders, inspector, press, repeatUntil, start, startDemo, submit } from "./harness.js";

export function tour(screen, options) {
  test(`setting up a site and a campaign, on a ${screen}`, async (t) => {
    const dataDir = mkdtempSync(join(tmpdir(), "strategium-test-"));
    const app = await start("serve", "--data-dir", dataDir, ...(await deadRelay(t)));
    t.after(() => app.stop().finally(() => rmSync(dataDir, { recursive: true })));
    const faults = [];
    const inspect = inspector(screen, faults);
    const [curator, player] = [await app.person({ ...options, timezoneId: "Asia/Yekaterinburg" }), await app.person(options)];

    await inspect(curator, "first-admin", app.links[1]);
    await curator.fill("[name=name]", "Test curator");
    await curator.fill("[name=new_password]", "correct horse");
    await submit(curator, "link");
    await inspect(curator, "home-empty");
    await curator.goto("/campaigns/new");
    await curator.fill("[name=name]", "Test isle of a rather long name");
    await curator.check("[name=plays][value=yes]");
    await curator.fill("[name=locations]", "40");
    await curator.locator("[name=locations]").blur();
    await curator.waitForFunction(() => document.querySelectorAll("#all-land path").length === 40);
    assert.equal(await curator.inputValue("[name=zone]"), "Asia/Yekaterinburg");
    await inspect(curator, "new-campaign");
    await submit(curator, "create");
    await curator.fill("[name=army]", "W".repeat(80));
    await inspect(curator, "take-seat");
    await submit(curator, "identity");
    await inspect(curator, "desk-setup");
    const desk = new URL(curator.url()).pathname;

    const invitation = await curator.inputValue(".share input");
    await inspect(curator, "redraw", `${desk}/map`);
    await curator.goto(`${desk}/move-in`);
    await curator.fill("[name=first_turn]", "6");
    await submit(curator, "move-in");
    await inspect(curator, "move-in");
    await inspect(curator, "editor-move-in", `${desk}/editor?at=3`);
    await curator.goto(desk.replace("desk", "seats/1/army"));
    await curator.locator("#starting summary").click();
    await curator.fill("[name=name]", "Test warlord");
    await curator.selectOption("[name=role]", "hq");
    await curator.fill("[name=points]", "1200");
    await submit(curator, "recruit");
    await inspect(curator, "army-move-in");
    await inspect(curator, "career", desk.replace("desk", "seats/1/units/1"));

    await player.goto(invitation);
    await player.fill("[name=name]", "Test player");
    await player.fill("[name=new_password]", "correct horse");
    await submit(player, "join");
    await inspect(player, "join-refused");
    await player.fill("[name=army]", "Test army");
    await submit(player, "join");
    await inspect(player, "map-setup");

    await curator.goto(`${desk}/people`);
    await curator.fill("[name=name]", "Test guest");
    await curator.fill("[name=army]", "Guest army");
    await submit(curator, "guest");
    await inspect(curator, "desk-people");
    await press(curator, curator.locator("a[href$='#link']"));
    await submit(curator, "issue-link");
    await inspect(curator, "seat-link");
    await inspect(await app.person(options), "seat-open", await curator.inputValue(".share input"));
    await curator.goto(desk);
    await submit(curator, "start");
    for (const path of [desk, `${desk}/settings`, "/", "/people", "/account", "/sign-in", "/nowhere"]) {
      await inspect(curator, `sealed-${path.split("/").pop() || "home"}`, path);
    }
    assert.deepEqual(faults, []);
  });

  test(`playing the demo to its end, on a ${screen}`, async (t) => {
    const app = await startDemo();
    t.after(() => app.stop());
    const faults = [];
    const inspect = inspector(screen, faults);
    const [curator, visitor] = [await be(await app.person(options), "Demo curator"), await app.person(options)];
    const othersAct = (page) => press(page, page.locator(".demo-bar button"));

    await inspect(visitor, "demo", "/demo");
    await othersAct(curator);
    await inspect(curator, "desk-orders", "/c/demo/desk");
    await inspect(curator, "desk-secrets", "/c/demo/desk/secrets");
    const draftsABattleOfPlayers = async () => {
      await curator.goto("/c/demo/desk");
      await endOrders(curator);
      return curator.locator(".battle .sides a + a").count();
    };
    await repeatUntil(draftsABattleOfPlayers, 5, async () => {
      for (const page of [visitor, visitor, curator]) await othersAct(page);
    });
    await inspect(curator, "draft");
    const seat = (await curator.locator(".battle .sides a + a").first().getAttribute("href")).split("/").pop();
    await curator.locator(".battle summary").first().click();
    await curator.locator("[name=points]").first().fill("1 234");
    await submit(curator, "publish");
    assert.match(await curator.locator(".battle header").first().innerText(), /1234/, "an unsaved edit is saved first");
    await submit(curator, "publish");
    await inspect(curator, "desk-battles", "/c/demo/desk");

    const player = await be(await app.person(options), `Demo player ${seat}`);
    await inspect(player, "map-battles");
    await press(player, player.locator(".next.due"));
    await inspect(player, "battle");
    await inspect(player, "battles", "/c/demo/battles");
    await othersAct(curator);
    await inspect(curator, "summary", "/c/demo/desk/summary");
    await curator.fill("[name=story]", "## The siege\nIt **rained** all week.");
    await submit(curator, "close");
    await inspect(player, "chapter", curator.url());
    await inspect(player, "map-sheet", "/c/demo");
    for (const part of ["", "/army", "/purchases", "/army/import"]) await inspect(player, `seat${part.replaceAll("/", "-")}`, `/c/demo/seats/${seat}${part}`);
    for (const part of ["people", "settings", "chats", "sequel", "rules", "editor", "rulings"]) await inspect(curator, `desk-${part}`, `/c/demo/desk/${part}`);
    await curator.locator("[name=reason]").first().fill("A slip");
    await submit(curator, "take-back");
    await inspect(curator, "consequences");
    await player.goto("/c/demo/letters/1");
    await player.fill("[name=text]", "When is the next turn?");
    await submit(player, "write");
    await inspect(player, "letter");
    for (const part of ["calendar", "cities", "buildings", "casualties", "skills", "charts", "house_rules"]) {
      await inspect(curator, `rules-${part}`, `/c/demo/desk/rules/${part}`);
    }
    await player.goto("/c/demo/reminders");
    await submit(player, "feed");
    await inspect(player, "reminders");
    await inspect(player, "to-do", "/");
    await inspect(curator, "letters", "/c/demo/letters");
    await inspect(curator, "grants", `/c/demo/desk/armies/${seat}`);
    for (const page of ["standings", "chronicle", "log", "dice", "board", "rules", "locations", "locations/20"]) {
      await inspect(visitor, page.replace("/", "-"), `/c/demo/${page}`);
    }
    const isWon = () => visitor.locator("a[href$='/victory']").count();
    await repeatUntil(isWon, 15, async () => {
      const csrf = await visitor.locator("[name=csrf]").first().inputValue();
      for (let press = 0; press < 6; press++) await visitor.request.post("/demo", { form: { csrf, do: "others" }, maxRedirects: 0 });
      await visitor.goto("/c/demo/log");
    });
    await inspect(visitor, "victory", "/c/demo/victory");
    await inspect(visitor, "book", "/c/demo/book");
    await inspect(visitor, "standings-charted", "/c/demo/standings");
    await inspect(visitor, "army-page", `/c/demo/seats/${seat}`);
    const fought = await visitor.locator("#battles a").first().getAttribute("href");
    await inspect(player, "hero", await visitor.locator("#heroes a").first().getAttribute("href"));
    await inspect(player, "battle-past", fought);
    assert.deepEqual(faults, []);
  });
}
