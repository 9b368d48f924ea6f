// A club's own map, by mouse and by thumb, and the chronicle of what was played on it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { be, confirm, DESKTOP, inspector, PHONE, press, startDemo, submit } from "./harness.js";

const TABLE = `Номер;Название;Тип;Вместимость;Прибыль;Соседи
11;Западная крепость;база;1000;100;12, 21
12;Брод;обычная;750;30;11, 13, 22
13;Око;аномалия;2 000;90;12, 14, 23
14;Храм;ключевая;1250;40;13, 24
21;Топь;обычная;750;30;11, 22
22;Порт;город;1500;60;12, 21, 23
23;Перевал;обычная;1000;35;13, 22, 24
24;Восточная крепость;база;1000;100;14
`;

const settled = (page) => page.waitForSelector("main[aria-busy=false]");
const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });

/** Where a location's number is on the screen. */
const spotOf = (page, id) =>
  page.locator(`[data-id="${id}"]`).evaluate((land) => new DOMPoint(...land.dataset.centre.split(" ")).matrixTransform(land.getScreenCTM()).toJSON());

async function tap(page, { x, y }) {
  await (page.viewportSize().width < 500 ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await settled(page);
}

async function use(page, tool) {
  await page.locator(`.tools a[href*="tool=${tool}"]`).click();
  await page.waitForSelector(`[data-tool=${tool}]`);
  await settled(page);
}

/** An island in a sea, as a PNG. */
async function paint(page) {
  const base64 = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1500, height: 1000 });
    const brush = Object.assign(canvas.getContext("2d"), { fillStyle: "#7fa8bd" });
    brush.fillRect(0, 0, 1500, 1000);
    brush.fillStyle = "#dccb9a";
    brush.ellipse(750, 500, 660, 430, 0, 0, 7);
    brush.fill();
    return canvas.toDataURL().split(",")[1];
  });
  return file("isle.png", Buffer.from(base64, "base64"));
}

/** The demo's curator at the import page of a new campaign, `/c/own`, with armies off. */
async function createCampaign(t, options) {
  const app = await startDemo();
  t.after(() => app.stop());
  const curator = await be(await app.person(options), "Demo curator");
  await curator.goto("/campaigns/new");
  await curator.fill("[name=name]", "Own");
  await curator.uncheck("[name=armies]");
  await curator.check("[name=own_map]");
  await curator.check("[name=plays][value=no]");
  await submit(curator, "create");
  return { app, curator };
}

/** Two players join, and each takes a location by tapping it. Returns how many locations are then held. */
async function playATurn(app, curator, options) {
  await curator.goto("/c/own/desk");
  const [invitation, players] = [await curator.inputValue(".share input"), []];
  for (const number of [1, 2]) {
    const player = await be(await app.person(options), `Demo player ${number}`);
    await player.goto(invitation);
    await player.fill("[name=army]", `Test army ${number}`);
    await submit(player, "join");
    players.push(player);
  }
  await curator.reload();
  await submit(curator, "start");
  const taken = [];
  for (const player of players) {
    await player.goto("/c/own");
    await player.waitForSelector(".tappable");
    const targets = await player.locator(".targets use").evaluateAll((uses) => uses.map((use) => use.getAttribute("href").split("#land-")[1]));
    taken.push(targets.find((id) => !taken.includes(id)));
    const { x, y } = await spotOf(player, taken.at(-1));
    await player.mouse.click(x, y);
    await submit(player, "sheet");
  }
  await curator.goto("/c/own/desk");
  await submit(curator, "end-orders");
  await submit(curator, "publish");
  await curator.goto("/c/own/desk/summary");
  await submit(curator, "close");
  return curator.locator(".labels .emblem").count();
}

/** Twenty territories with crooked borders, in rows of five on a picture of 1500 by 1000. */
const TERRITORIES = Array.from({ length: 20 }, (_, index) => {
  const corner = (column, row) => [150 + 240 * column + 34 * Math.sin(5 * row + 3 * column), 110 + 195 * row + 30 * Math.cos(4 * column + 2 * row)];
  const [column, row] = [index % 5, Math.floor(index / 5)];
  const ring = [[0, 0], [0.5, 0], [1, 0], [1, 0.5], [1, 1], [0.5, 1], [0, 1], [0, 0.5]].map(([right, down]) => corner(column + right, row + down));
  return { ring, middle: [270 + 240 * column, 208 + 195 * row] };
});

/** As a phone's JPEG of 24 megapixels. The line between the first two territories was never drawn. */
async function drawMap(page) {
  const base64 = await page.evaluate((territories) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 6000, height: 4000 });
    const brush = Object.assign(canvas.getContext("2d"), { fillStyle: "#8fb6cf", lineWidth: 3, font: "24px serif", textAlign: "center" });
    brush.scale(4, 4);
    brush.fillRect(0, 0, 1500, 1000);
    const path = (points) => new Path2D(`M${points.join(" ")}`);
    territories.forEach(({ ring, middle }, index) => {
      brush.fillStyle = "#e3d3a8";
      brush.fill(path(ring));
      brush.fillStyle = "#321";
      brush.fillText(`Province ${index + 1}`, ...middle);
    });
    const drawn = ({ ring }, index) => [[...ring.slice(4), ...ring.slice(0, 3)], ring.slice(0, 7)][index] ?? [...ring, ring[0]];
    territories.map(drawn).forEach((line) => brush.stroke(path(line)));
    return canvas.toDataURL("image/jpeg", 0.6).split(",")[1];
  }, TERRITORIES);
  return file("map.jpg", Buffer.from(base64, "base64"));
}

/** For each point of a grid over the picture: the territory drawn there, what a tap picks, and whose colour it has. */
const survey = (page) =>
  page.locator(".map").evaluate(async (map, territories) => {
    const brush = document.createElement("canvas").getContext("2d");
    const drawn = territories.map(({ ring }) => new Path2D(`M${ring.join(" ")}z`));
    // The outlines are in the page, or in a file that it names.
    const outline = async (use) => {
      const [file, id] = use.getAttribute("href").split("#");
      const source = file ? new DOMParser().parseFromString(await (await fetch(file)).text(), "image/svg+xml") : document;
      return { id, shape: new Path2D(source.getElementById(id).getAttribute("d")) };
    };
    const [lands, realms] = await Promise.all([".lands use", "clipPath use"].map((css) => Promise.all([...map.querySelectorAll(css)].map(outline))));
    const scale = map.querySelector("image").width.baseVal.value / 1500;
    return Array.from({ length: 150 * 100 }, (_, index) => {
      const [x, y] = [5 + 10 * (index % 150), 5 + 10 * Math.floor(index / 150)];
      const has = ({ shape }) => brush.isPointInPath(shape, x * scale, y * scale);
      const territory = drawn.findIndex((path) => brush.isPointInPath(path, x, y)) + 1;
      return { territory, picks: Number(lands.find(has)?.id.slice(5) ?? 0), isColoured: realms.some(has) };
    });
  }, TERRITORIES);

test("a campaign is made on a drawn map and played, with each army's colour inside its own drawn borders", async (t) => {
  const [{ app, curator }, faults] = [await createCampaign(t, DESKTOP), []];
  const inspect = inspector("drawn", faults);
  await curator.locator("form:has([value=picture]) [type=file]").setInputFiles(await drawMap(curator));
  await submit(curator, "picture");
  await settled(curator);
  assert.match(await curator.getByRole("status").innerText(), /The picture is in/);

  const frame = await curator.locator(".map image").boundingBox();
  const tapAt = ([x, y]) => tap(curator, { x: frame.x + (frame.width * x) / 1500, y: frame.y + (frame.height * y) / 1000 });
  await tapAt(TERRITORIES[0].middle);
  await tapAt(TERRITORIES[1].middle);
  assert.match(await curator.getByRole("alert").innerText(), /already part of location 1/);
  await use(curator, "divide");
  for (const corner of TERRITORIES[0].ring.slice(2, 5)) await tapAt(corner);
  await inspect(curator, "dividing");
  await curator.getByRole("button", { name: "Draw the line" }).click();
  await curator.waitForSelector(".dividing-lines", { state: "attached" });
  await use(curator, "add");
  for (const { middle } of TERRITORIES.slice(1)) await tapAt(middle);
  await curator.getByText("Names, numbers and shapes").click();
  await curator.getByRole("button", { name: "Hide the site's names" }).click();
  await curator.getByRole("button", { name: "Show the site's names" }).waitFor();
  await curator.fill("#landmarks [name=players]", "2");
  await curator.getByRole("button", { name: "Place them" }).click();
  await curator.waitForSelector(".labels .mark-base");
  await inspect(curator, "tapped");
  await press(curator, "Save the map");
  await confirm(curator);

  assert.equal(await playATurn(app, curator, DESKTOP), 4);
  await inspect(curator, "played", "/c/own");
  const held = await curator.locator('[data-owner^="Test army"]').evaluateAll((lands) => lands.map((land) => Number(land.dataset.id)));
  const points = await survey(curator);
  const share = (among, test) => points.filter(among).filter(test).length / points.filter(among).length;
  assert.ok(share(({ territory }) => territory > 0, ({ territory, picks }) => territory === picks) > 0.98, "a tap picks the drawn territory");
  assert.ok(share(({ isColoured }) => isColoured, ({ territory }) => held.includes(territory)) > 0.98, "colour stays within the borders");
  assert.ok(share(({ territory }) => held.includes(territory), ({ isColoured }) => isColoured) > 0.98, "and fills them");
  await curator.goto("/c/own/locations");
  assert.equal(await curator.locator("tbody tr:nth-child(7) > :nth-child(6)").innerText(), "2, 6, 8, 12", "a corner is no border");
  assert.deepEqual(faults, []);
});

test("a campaign is made from a picture with no borders, and is edited by dragging", async (t) => {
  const [{ curator }, faults] = [await createCampaign(t, { ...DESKTOP, colorScheme: "dark" }), []];
  const inspect = inspector("picture", faults);
  await inspect(curator, "import");
  await curator.locator("form:has([value=picture]) [type=file]").setInputFiles(await paint(curator));
  await curator.getByLabel("Land with no borders on it yet").check();
  await submit(curator, "picture");
  await settled(curator);

  // As fast as a person clicks, with no wait for the server between.
  const frame = await curator.locator(".map image").boundingBox();
  for (let index = 0; index < 20; index++) {
    const [column, row] = [index % 5, Math.floor(index / 5)];
    await curator.mouse.click(frame.x + frame.width * (0.2 + 0.14 * column + 0.06 * (row % 2)), frame.y + frame.height * (0.24 + 0.175 * row));
  }
    for (let id = 1; id <= 20; id++) await curator.waitForSelector(`[data-id="${id}"]`);
  await settled(curator);
  await inspect(curator, "placed");

  await use(curator, "move");
  const shape = () => curator.locator("#land-8").getAttribute("d");
  const [before, from] = [await shape(), await spotOf(curator, 8)];
  await curator.mouse.move(from.x, from.y);
  await curator.mouse.down();
  await curator.mouse.move(from.x + 36, from.y + 12, { steps: 3 });
  await curator.mouse.up();
  await settled(curator);
  assert.notEqual(await shape(), before);
  assert.ok(Math.abs((await spotOf(curator, 8)).x - from.x - 36) < 3, "its number is where it was dropped");
  await curator.getByRole("button", { name: "Undo" }).click();
  await settled(curator);
  assert.equal(await shape(), before);

  await use(curator, "border");
  for (const id of [1, 2, 5]) await tap(curator, await spotOf(curator, id));
  assert.deepEqual([await curator.locator(".map .wall").count(), await curator.locator(".map .route").count()], [1, 1]);
  await curator.fill("#landmarks [name=players]", "2");
  await curator.getByRole("button", { name: "Place them" }).click();
  await settled(curator);
  assert.equal(await curator.locator(".labels .mark-base").count(), 2);

  await use(curator, "edit");
  await curator.fill("[name=name]", "Harbour");
  await tap(curator, await spotOf(curator, 7));
  assert.equal(await curator.locator('[data-id="1"]').getAttribute("aria-label"), "1 Harbour", "what was typed is not lost");
  await inspect(curator, "editor");
  await curator.fill("[name=name]", "Lighthouse");
  await press(curator, "Save the map");
  await confirm(curator);
  await curator.goto("/c/own/locations");
    assert.match(await curator.locator("tbody").innerText(), /Lighthouse \(7\)/, "the open form is saved with the map");
  assert.deepEqual(faults, []);
});

test("a campaign is made of markers and lines on a photo, and a turn is played on it", async (t) => {
  const [{ app, curator }, faults] = [await createCampaign(t, PHONE), []];
  const inspect = inspector("markers", faults);
  await curator.locator("form:has([value=picture]) [type=file]").setInputFiles(await paint(curator));
  await curator.getByLabel("No territories").check();
  await submit(curator, "picture");
  await settled(curator);
  const frame = await curator.locator(".map image").boundingBox();
  for (const down of [0.3, 0.7]) {
    for (const right of [0.2, 0.4, 0.6, 0.8]) await tap(curator, { x: frame.x + frame.width * right, y: frame.y + frame.height * down });
  }
  await use(curator, "base");
  for (const id of [1, 8]) await tap(curator, await spotOf(curator, id));
  await press(curator, "Save the map");
  await confirm(curator);
  assert.equal(await playATurn(app, curator, PHONE), 4);
  await inspect(curator, "played", "/c/own");
  assert.deepEqual(faults, []);
});

test("a campaign is made from a spreadsheet on a phone, checked for fairness, and a turn is played on it", async (t) => {
  const phone = { ...PHONE, locale: "ru", colorScheme: "light" };
  const [{ app, curator }, faults] = [await createCampaign(t, phone), []];
  const inspect = inspector("table", faults);
  const upload = async (table) => {
    await curator.locator("form:has([value=table]) [type=file]").setInputFiles(file("карта.csv", table));
    await submit(curator, "table");
  };
  await upload(TABLE.replace("750", "много"));
  assert.match(await curator.getByRole("alert").innerText(), /Строка 3, столбец D \(Вместимость\)/);
  await inspect(curator, "cell-error");
  await upload(TABLE);
  await inspect(curator, "preview");
  await curator.getByRole("button", { name: "Сделать двусторонними" }).click();
  await settled(curator);
  await tap(curator, await spotOf(curator, 22));
  assert.equal(await curator.inputValue("[name=kind]"), "city");
  await inspect(curator, "location");
  await press(curator, "Сохранить карту");
  await confirm(curator);

  await curator.goto("/c/own/desk/editor/fairness");
  await submit(curator, "check-fairness");
  await curator.waitForSelector("#findings:has(.odds):not(:has(.under-way))", { timeout: 60_000 });
  await inspect(curator, "fairness");
  assert.equal(await playATurn(app, curator, phone), 4);
  assert.deepEqual(faults, []);
});

test("the chronicle plays back in place, and takes photos, which are shrunk before they are sent", async (t) => {
  const app = await startDemo();
  t.after(() => app.stop());
  const player = await be(await app.person(DESKTOP), "Demo player 1");
  await player.goto("/c/demo/chronicle");
  await press(player, player.locator("a[href$='#play']"));
  assert.equal(await player.locator(".labels .emblem").count(), 6);
  await player.getByRole("button", { name: "Zoom in" }).click();
  const zoomed = await player.locator(".map").getAttribute("viewBox");
  await player.getByRole("heading", { name: "Turn 3" }).waitFor();
  await player.getByRole("button", { name: "Play" }).waitFor();
  assert.equal(await player.locator(".map").getAttribute("viewBox"), zoomed);
  await player.getByRole("link", { name: "The turn before" }).click();
  await player.waitForURL("**/chronicle/2");
  assert.ok((await player.locator(".arrows path").count()) >= 6);

  await player.goto("/c/demo/seats/1");
  await player.locator("#stories summary").click();
  await player.fill("#stories [name=text]", "We held.");
  const photos = [await paint(player), await drawMap(player)];
  await player.locator("#stories [type=file]").setInputFiles([...photos, file("notes.txt", "no picture")]);
  await player.locator("#stories form:has([type=file]) button").click();
  await player.getByText("Photo 3 of those that you picked").waitFor();

  await player.locator("#stories [type=file]").setInputFiles(photos);
  const sent = {};
  await player.route("**/seats/1", async (route) => {
    if (route.request().method() === "POST") sent.bars = await player.locator(".sending progress").count();
    await route.continue();
  });
  await submit(player, "write-story");
  assert.equal(sent.bars, 1);
  assert.deepEqual(await player.locator(".photos img").evaluateAll((all) => all.map((photo) => photo.getAttribute("width"))), ["1500", "1600"]);
  assert.equal(await player.locator("#stories .story").innerText(), "We held.");
});
