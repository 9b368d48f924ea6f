import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { be, DESKTOP, inspector, PHONE, press, repeatUntil, startDemo } from "./harness.js";

/** A table with no clock, whose host is the first of these. The others make their accounts by its link. */
async function gather([host, ...guests], inspect) {
  await host.goto("/fleet");
  await host.fill("[name=name]", "Exodus");
  await host.check("[value=slow]");
  await host.check("[name=untimed]");
  await press(host, host.locator(".opening button"));
  const invitation = await host.locator(".share input").inputValue();
  for (const guest of guests) {
    await guest.goto(invitation);
    await inspect(guest, "join");
    if (await guest.locator("[name=new_password]").count()) {
      await guest.fill("[name=name]", `Guest ${guests.indexOf(guest) + 1}`);
      await guest.fill("[name=new_password]", "correct horse");
    }
    await press(guest, guest.locator("main button.primary"));
  }
  await host.locator("#seats li").nth(guests.length).waitFor();
  await inspect(guests[0], "lobby");
  await host.locator("#seats button.primary").click();
  for (const page of [host, ...guests]) await page.locator("#board").waitFor();
}

/** No page is ever reloaded: only the server's events tell it that it is asked. */
async function asked(pages) {
  const ready = () => document.title.startsWith("●") || document.querySelector("#ending");
  for (const giveUp = Date.now() + 20_000; Date.now() < giveUp; ) {
    for (const page of pages) if (await page.evaluate(ready)) return page;
    await pause(20);
  }
  assert.fail("nobody is asked");
}

async function tap(page, button) {
  await page.locator("main[aria-busy=false]").waitFor();
  const [sent] = await Promise.all([page.waitForResponse((response) => response.request().method() === "POST"), button.click()]);
  await page.locator("main[aria-busy=false]").waitFor();
  if (sent.status() >= 400) assert.fail(await page.locator("#messages").innerText());
}

/** Which of a player's loyalty cards is a machine's, or -1. */
async function machineCard(page) {
  await page.locator("#covered summary").click();
  const marks = await page.locator("#covered tbody tr").first().locator("td").allInnerTexts();
  await page.locator("#covered summary").click();
  return marks.indexOf("○");
}

/** Everyone helps every check and jumps as soon as they can, and a machine reveals at once. */
async function answer(page, inspect) {
  const question = await page.evaluate(() => document.querySelector("[data-question]")?.dataset.question);
  const offer = (text) => page.locator(`.offers [value*='${text}']`);
  if (question === "action" && (await machineCard(page)) >= 0) {
    await page.locator("#reveal summary").click();
    return tap(page, page.locator("#reveal button").nth(await machineCard(page)));
  }
  await inspect(page, question ?? ((await page.locator("[data-sum]").count()) ? "check" : "pick"));
  if (!question) {
    const most = (await page.locator("[data-sum] .warning").count()) ? 1 : 2;
    for (const card of (await page.locator("[data-counts]:not([data-counts^='-'])").all()).slice(-most)) await card.check();
    return tap(page, page.locator("#decision button.primary").first());
  }
  const canJump = (await page.locator("#jump-track [aria-current]").innerText()) === "4";
  if (question === "move" && canJump && (await offer("driveRoom").count())) return tap(page, page.locator(".hull .drive_room button"));
  const wanted = question !== "action" ? page.locator(".offers button") : (await offer("driveRoom").count()) ? offer("driveRoom") : offer("pass");
  return tap(page, wanted.first());
}

test("three browsers play through a skill check, a jump and a reveal", async (t) => {
  // This seed deals a machine at the start, and the fleet lives to its first jump.
  const app = await startDemo(2);
  t.after(() => app.stop());
  const [faults, inspected] = [[], new Set()];
  const pages = [
    await be(await app.person({ ...DESKTOP, colorScheme: "dark" }), "Demo curator"),
    await app.person({ ...PHONE, locale: "ru-RU" }),
    await app.person({ ...PHONE, locale: "ca-ES", colorScheme: "dark" }),
  ];
  const inspect = async (page, name) => {
    const screen = ["laptop", "phone", "mobil"][pages.indexOf(page)];
    if (inspected.size < inspected.add(screen + name).size) await inspector(screen, faults)(page, `fleet-${name}`);
  };
  const seenByAll = async (css) => (await Promise.all(pages.map((page) => page.locator(css).count()))).every(Boolean);
  const marks = { check: "#log .verdict", jump: "#distance small", reveal: ".hull.machines" };

  await gather(pages, inspect);
  const hasSeenAll = async () => {
    for (const [name, css] of Object.entries(marks)) if (await seenByAll(css)) delete marks[name];
    return Object.keys(marks).length === 0;
  };
  await repeatUntil(hasSeenAll, 150, async () => answer(await asked(pages), inspect));

  await pages[1].locator("#composer [name=text]").fill("half a thought");
  await pages[2].locator("#composer [name=text]").fill("Ho sabia!");
  await tap(pages[2], pages[2].locator("#composer button"));
  await pages[1].locator("#chat", { hasText: "Ho sabia!" }).waitFor();
  assert.equal(await pages[1].locator("#composer [name=text]").inputValue(), "half a thought");
  for (const page of pages) await inspect(page, "revealed");
  assert.deepEqual(faults, []);
});

test("with scripts off, one person plays the demo's game against bots", async (t) => {
  const app = await startDemo();
  t.after(() => app.stop());
  const [page, faults] = [await app.person({ ...PHONE, javaScriptEnabled: false }), []];
  await page.goto("/fleet");
  await press(page, "Play Last Fleet against bots");
  const hasEnded = () => page.locator("#ending").count();
  await repeatUntil(hasEnded, 300, () => press(page, page.locator("#decision :is(button.primary, .offers button)").first()));
  assert.equal(await page.locator("#ending li").count(), 5);

  const [spectator, inspect] = [await app.person(PHONE), inspector("phone", faults)];
  for (const path of ["demo", "how-to-play", "cards"]) await inspect(spectator, `fleet-${path}`, `/fleet/${path}?lang=ca`);
  await inspect(await be(spectator, "Demo player 1"), "fleet-hall", "/fleet");
  assert.deepEqual(faults, []);
});
