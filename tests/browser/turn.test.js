// A turn as people play it: by thumb, with scripts off, and by keyboard.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { be, DESKTOP, PHONE, press, startDemo, tapTarget } from "./harness.js";

const app = await startDemo();

const chosen = (page, slot) => page.locator(`[data-slot=${slot}] > select`).inputValue();
const viewBox = async (page) => (await page.locator(".map").getAttribute("viewBox")).split(" ").map(Number);

describe("a turn", () => {
  after(() => app.stop());

  it("the map pans, zooms and pinches, and a drag gives no order", async () => {
    const page = await be(await app.person(PHONE), "Demo player 3");
    await page.waitForSelector(".tappable");
    const touch = await page.context().newCDPSession(page);
    await page.locator(".map").scrollIntoViewIfNeeded();
    const { y } = await page.locator(".map").boundingBox();
    const fingers = (type, ...xs) => touch.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: y + 150, id })) });
    const gesture = async (from, to) => {
      const before = await viewBox(page);
      await fingers("touchStart", ...from);
      await fingers("touchMove", ...to);
      await fingers("touchEnd");
      await page.waitForFunction((old) => document.querySelector(".map").getAttribute("viewBox") !== old, before.join(" "));
      return [before, await viewBox(page)];
    };

    const [wide, pinched] = await gesture([150, 210], [120, 240]);
    assert.equal(Math.round(wide[2] / pinched[2]), 2);
    const inland = pinched[0] < 400 ? -50 : 50;
    const [still, panned] = await gesture([180], [180 + inland]);
    assert.equal(Math.sign(still[0] - panned[0]), Math.sign(inland));
    assert.equal(await chosen(page, "action-1"), "");
    await page.getByRole("button", { name: "Zoom out" }).click();
    assert.ok((await viewBox(page))[2] > panned[2], "the button zooms out");
  });

  it("with scripts off a sheet is sent from plain lists, and the map still shows its arrow", async () => {
    const page = await be(await app.person({ ...PHONE, javaScriptEnabled: false }), "Demo player 2");
    await page.getByRole("combobox", { name: "First action" }).selectOption({ index: 1 });
    await press(page, "Send orders");
    assert.match(await page.locator(".receipt").innerText(), /^Sent /);
    assert.equal(await page.locator(".arrows path").count(), 1);
    await page.getByRole("button", { name: "Menu" }).tap();
    await press(page, page.getByRole("link", { name: "Standings" }));
    assert.equal(await page.locator("h1").innerText(), "Standings");
  });

  it("a verb narrows the map's targets, the keyboard picks one, and marching on follows the first move", async () => {
    const page = await be(await app.person(DESKTOP), "Demo player 4");
    await page.waitForSelector(".tappable");
    const onward = () => page.locator("[data-slot=action-2] > select [data-onward] option").evaluateAll((options) => options.map(({ value }) => value.split(" ")[1]));
    assert.deepEqual(await onward(), []);

    const pickFirstTarget = async () => {
      const id = (await page.locator(".targets use").first().getAttribute("href")).split("#land-")[1];
      await page.locator(`[data-id="${id}"]`).focus();
      await page.keyboard.press("Enter");
      return id;
    };
    await page.locator("[data-slot=action-1] button[value=move]").click();
    const target = await pickFirstTarget();
    assert.deepEqual([...new Set(await onward())], [target]);

    await page.locator("[data-slot=action-1] button[value=fortify]").click();
    const home = await pickFirstTarget();
    assert.equal(await chosen(page, "action-1"), `fortify ${home}`);
    assert.deepEqual(await onward(), []);
  });

  it("a player sends a sheet by tapping the map on a phone, and the curator resolves the turn", async () => {
    const player = await be(await app.person(PHONE), "Demo player 1");
    await player.waitForSelector(".tappable");
    const targets = [await tapTarget(player), await tapTarget(player), await tapTarget(player)];
    const orders = [await chosen(player, "action-1"), await chosen(player, "action-2"), await chosen(player, "scouting")];
    assert.deepEqual(orders.map((order) => order.split(" ")[2]), targets);
    assert.equal(await player.locator(".arrows path").count(), 3);

    await press(player, "Send orders");
    const receipt = player.locator(".receipt");
    assert.match(await receipt.innerText(), /^Sent .* You can change them until Fri /);
    assert.equal(await chosen(player, "action-2"), orders[1]);

    const curator = await be(await app.person(DESKTOP), "Demo curator");
    await press(curator, "Let the others act");
    await press(curator, curator.getByRole("link", { name: /you can lock them now/ }));
    await press(curator, "Lock the orders now");
    const [, from, to] = orders[0].split(" ");
    const firstOrder = new RegExp(`Azure Lances — (Move|Attack): [^→]+\\(${from}\\) → [^(]+\\(${to}\\)`);
    assert.match(await curator.locator(".panel").innerText(), firstOrder);
    await Promise.all([curator.waitForEvent("load"), curator.getByRole("button", { name: "Reveal the orders" }).dblclick()]);
    assert.equal(await curator.getByRole("status").innerText(), "The orders are revealed, and the players can see what came of them.");

    await player.reload();
    assert.match(await player.locator(".phases [aria-current]").innerText(), /^Battles/);
    assert.match(await player.locator("#news li").first().innerText(), new RegExp(`^You .*\\(${to}\\)`));
  });
});
