// Every route that is a page, on a phone, so that a new one cannot be left out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { BINARY, inspector, PHONE, start, submit } from "./harness.js";

const STARTS = { site: "", admin: "", campaign: "/c/isle", desk: "/c/isle", fleet: "/fleet" };
const VALUES = { seat: 2, team: 2, unit: 1, location: 23, turn: 1, battle: 24, member: 3, part: "victory", token: "spent", account: 2, slug: "isle" };

/** The patterns in the server's own lists, without those of files and streams. */
function patterns() {
  const source = readFileSync("src/web/routes.rs", "utf8");
  const lists = [...source.matchAll(/fn (\w+)_routes\(\)[^]*?\n}/g)].filter(([, name]) => name !== "plain");
  const all = lists.flatMap(([list, name]) => [...list.matchAll(/(?:page|form)\("(.*?)"/g)].map(([, rest]) => STARTS[name] + rest));
  return all.filter((pattern) => !/\.\w+$|\/events$/.test(pattern));
}

test("every page passes axe and fits 360 px", async (t) => {
  const dataDir = mkdtempSync(join(tmpdir(), "strategium-test-"));
  const env = { ...process.env, DATABASE_URL: "" };
  execFileSync(BINARY, ["restore", "tests/fixtures/schema-7/backup.zip", "--data-dir", dataDir], { env });
  const app = await start("serve", "--data-dir", dataDir);
  t.after(() => app.stop().finally(() => rmSync(dataDir, { recursive: true })));
  const people = [];
  for (const name of ["red", "referee", "curator"]) {
    const page = await app.person({ ...PHONE, colorScheme: "dark" });
    await page.goto("/sign-in");
    await page.fill("[name=name]", name);
    await page.fill("[name=password]", "correct horse");
    await submit(page, "sign-in");
    people.push(page);
  }
  await people[0].goto("/fleet");
  const key = (await people[0].getByRole("link", { name: "Exodus" }).first().getAttribute("href")).split("/").pop();

  const faults = [];
  const inspect = inspector("route", faults);
  assert.ok(patterns().length > 50);
  for (const pattern of patterns()) {
    const path = pattern.replace(/{(\w+)}/g, (_, name) => ({ ...VALUES, key })[name] ?? assert.fail(`no value for ${pattern}`));
    let shown;
    for (const page of people) if (!shown && ![403, 404].includes((await page.goto(path)).status())) shown = page;
    assert.ok(shown, `nobody may see ${path}`);
    await inspect(shown, path.replaceAll("/", "-"));
  }
  assert.deepEqual(faults, []);
});
