// An admin who plays takes a backup with a rival's agreement, and restores it on a new site.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { BINARY, inspector, PHONE, press, start, submit } from "./harness.js";

async function signIn(page, name) {
  await page.goto("/sign-in");
  await page.fill("[name=name]", name);
  await page.fill("[name=password]", "correct horse");
  await submit(page, "sign-in");
  return page;
}

test("a site is moved to another server with no terminal", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "strategium-test-"));
  const file = join(folder, "club.zip");
  const faults = [];
  const inspect = inspector("admin", faults);
  // Postgres runs as another user if the tests run as root.
  execFileSync("chmod", ["755", folder]);
  execFileSync(BINARY, ["restore", "tests/fixtures/schema-7/backup.zip", "--data-dir", join(folder, "old")], { env: { ...process.env, DATABASE_URL: "" } });
  const sites = [await start("serve", "--data-dir", join(folder, "old")), await start("serve", "--data-dir", join(folder, "new"))];
  t.after(() => Promise.all(sites.map((site) => site.stop())).finally(() => rmSync(folder, { recursive: true })));
  const [old, fresh] = sites;

  const admin = await signIn(await old.person(PHONE), "curator");
  await admin.goto("/status");
  await press(admin, "Download a backup");
  await inspect(admin, "waiting");
  const rival = await signIn(await old.person(PHONE), "red");
  await inspect(rival, "asked", await admin.locator(".share input").inputValue());
  await press(rival, "Yes, I agree");
  await press(admin, admin.getByRole("link", { name: "Check again" }));
  await inspect(admin, "agreed");
  const [download] = await Promise.all([admin.waitForEvent("download"), admin.getByRole("button", { name: "Download the file" }).click()]);
  await download.saveAs(file);

  const owner = await fresh.person(PHONE);
  await owner.goto(fresh.links[1]);
  await owner.locator("#restore summary").click();
  await inspect(owner, "restore");
  await owner.setInputFiles("[name=file]", file);
  await press(owner, "Restore");
  await (await signIn(owner, "red")).goto("/c/isle");
  assert.match(await owner.locator("#own-army").textContent(), /Your army/);
  assert.deepEqual(faults, []);
});
