// Makes the pictures in docs/pictures from the demo: `cargo test --no-run && npm run pictures`.
import { be, DESKTOP, endOrders, PHONE, press, repeatUntil, startDemo, submit, tapTarget } from "./harness.js";

/** `css` names what should stand at the top of the screen. The demo's own bar is left out. */
async function save(page, name, css) {
  await page.evaluate((part) => {
    document.querySelector(".demo-bar")?.remove();
    if (part) document.querySelector(part).scrollIntoView();
  }, css);
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 70 });
}

/** The three demo campaigns side by side, as a player has them on a phone. */
async function saveStyles() {
  const player = await be(await app.person({ ...PHONE, deviceScaleFactor: 2 }), "Demo player 1");
  const pictures = [];
  for (const slug of ["demo", "league", "war"]) {
    await player.goto(`/c/${slug}`);
    await player.waitForSelector(".map.movable");
    pictures.push(`<img width="360" src="data:image/png;base64,${(await player.locator(".stage").screenshot()).toString("base64")}">`);
  }
  const sheet = await app.person({ deviceScaleFactor: 1.5 });
  await sheet.setContent(`<div style="display: inline-flex; gap: 6px">${pictures.join("")}</div>`);
  await sheet.locator("div").screenshot({ path: "docs/pictures/styles.jpg", quality: 85 });
}

const app = await startDemo();
try {
  const curator = await be(await app.person({ ...DESKTOP, viewport: { width: 1100, height: 720 } }), "Demo curator");
  const othersAct = async () => {
    const csrf = await curator.locator("[name=csrf]").first().inputValue();
    await curator.request.post("/demo", { form: { csrf, do: "others" } });
  };
  const phones = Object.entries({ en: "en-GB", ru: "ru-RU" });
  for (const [language, locale] of phones) {
    const player = await be(await app.person({ ...PHONE, locale }), `Demo player ${language === "en" ? 1 : 2}`);
    await player.waitForSelector(".tappable");
    await save(player, `${language}-news`);
    await tapTarget(player);
    await save(player, `${language}-orders`, "#sheet");
    await player.goto("/c/demo/rules");
    await save(player, `${language}-how-to-play`);
  }

  await othersAct();
  await curator.goto("/c/demo/desk");
  await save(curator, "desk");
  const rivals = curator.locator(".battle .sides a + a");
  const previewsABattle = async () => {
    await curator.goto("/c/demo/desk");
    await endOrders(curator);
    return rivals.count();
  };
  await repeatUntil(previewsABattle, 5, async () => {
    await submit(curator, "publish");
    await othersAct();
    await curator.goto("/c/demo/desk/summary");
    await submit(curator, "close");
    await othersAct();
  });
  await save(curator, "preview");
  const seat = (await rivals.first().getAttribute("href")).split("/").pop();
  await submit(curator, "publish");
  for (const [language, locale] of phones) {
    const player = await be(await app.person({ ...PHONE, locale }), `Demo player ${seat}`);
    await press(player, player.locator(".battle h3 a").first());
    await save(player, `${language}-battle`, "h1");
  }

    await curator.goto("/c/league");
  await press(curator, "Let the others act");
  await curator.goto("/c/league/desk");
  await submit(curator, "end-orders");
  await submit(curator, "publish");
  await curator.goto("/c/league/tonight");
  await save(curator, "club-night");
  await saveStyles();

await curator.goto("/campaigns/new");
  await curator.fill("[name=name]", "Demo campaign");
  await curator.check("[name=plays][value=no]");
  await save(curator, "new-campaign");
  await submit(curator, "create");
  await save(curator, "checklist", ".tabs");
  await press(curator, curator.getByRole("link", { name: "Change the turn's length or weekdays" }));
  await save(curator, "calendar", ".tabs");
} finally {
  await app.stop();
}
