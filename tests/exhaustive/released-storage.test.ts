import { expect, it } from "vitest";
import { useApp } from "../support/app.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

const visit = useApp();
const recent = (page) => () => page.locator(".level-summary strong").allTextContents();

/** Runs in the page, whose app has made the database. */
async function putReleased({ localStorage: items, indexedDB: [{ name, stores }] }) {
  Object.assign(localStorage, items);
  const request = indexedDB.open(name);
  await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
  const transaction = request.result.transaction("records", "readwrite");
  for (const [key, { version, data }] of Object.entries(stores.records)) {
    const bytes = data.image && Uint8Array.from(atob(data.image.base64), (sign) => sign.charCodeAt(0));
    const record = bytes ? { ...data, image: new Blob([bytes], { type: data.image.$blob }) } : data;
    transaction.objectStore("records").put({ version, data: record }, key);
  }
  await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
}

it.skipIf(!hasShared)("all that the first release stored opens whole", async () => {
  const { page, site, see, tap, presses, headline } = await visit();
  await page.evaluate(
    (records) => Object.assign(localStorage, records) && null,
    sharedJson("released/storage-ee108c8.json"),
  );
  await page.reload();
  expect(await page.getByRole("radio", { name: "One hint at a time" }).isChecked()).toBe(true);
  await tap("All my levels");
  await expect.poll(recent(page)).toEqual(["Level 24", "Level 155", "Level 199", "Goal 49, MATH", "Goal ?"]);
  await expect.poll(() => page.locator("img.thumbnail").count()).toBe(1);

  await tap(/^Level 155/);
  await expect.poll(headline).toMatch(/winnable/);
  expect(await presses()).toEqual(["Hold Store 9"]);
  expect(page.url()).toContain("stored=12&free=1");
  await tap("My levels", /^Level 24/, "Edit");
  await page.locator(".pictured img").waitFor();
  await tap("Back", "My levels", /Start 7741/);
  await page.locator(".pad").waitFor();
  await page.goto(`${site.url}#/advent`);
  await see("Day 2");
  expect(await page.locator("body").textContent()).toContain("My EXIT 2020");
});

it.skipIf(!hasShared).each(["storage", "backup"])("the second release's %s opens whole", async (kind) => {
  const { page, site, pick, see, tap, headline } = await visit();
  const released = sharedJson(`released/${kind}-2a7358d.json`);
  if (kind === "storage") await page.evaluate((records) => Object.assign(localStorage, records) && null, released);
  else await pick(JSON.stringify(released)).then(() => see("5 levels, collections or calendars are new"));
  await page.reload();
  await tap("All my levels");
  await expect.poll(recent(page)).toEqual(["Level 42", "Level 184", "Level 199"]);
  await expect.poll(() => page.locator("img.thumbnail").count()).toBe(3);
  const isLarge = (key) => /picture|collection/.test(key);
  expect((await page.evaluate(() => Object.keys(localStorage))).filter(isLarge)).toEqual([]);

  await tap(/^Level 199/);
  await expect.poll(headline).toBe("Press 3=>5");
  await tap("My levels", /^Level 184/);
  await expect.poll(headline).toBe("Press Lock on the 4");
  await tap("My levels", /^Level 42/);
  await see("Goal: read as -13, now 77");
  await tap("Edit", "Undo", "Show the answer");
  await see("To win in 4 moves");
  await page.goto(site.url);
  await tap("More");
  await see("spreadsheet");
  await page.goto(`${site.url}#/advent`);
  await see("My EXIT 2020");
  await page.goto(`${site.url}#/24`);
  await see("Best 0:02");
});

it.skipIf(!hasShared).each(["storage", "backup"])("the third release's %s opens whole", async (kind) => {
  const { page, site, pick, see, tap, headline, choose, setDate } = await visit();
  const released = sharedJson(`released/${kind}-1f6be21.json`);
  if (kind === "storage") await page.evaluate(putReleased, released);
  else await pick(JSON.stringify(released)).then(() => see("8 levels, collections or calendars are new"));
  await setDate("2026-12-27T12:00");
  await page.reload();
  await tap("All my levels");
  await expect.poll(recent(page)).toEqual(["Level 42", "Level 105", "Level 155", "Level 184", "Level 199"]);
  await expect.poll(() => page.locator("img.thumbnail").count()).toBe(5);
  await tap(/^Level 105/);
  await expect.poll(headline).toBe("You won!");
  await tap("My levels", /^Level 199/);
  await expect.poll(headline).toBe("Press 3=>5");
  await page.goto(site.url);
  await tap("More");
  await expect.poll(() => page.locator('a[href^="#/levels"]').count()).toBe(2);
  await page.goto(`${site.url}#/advent`);
  await see("My EXIT 2020");
  await page.goto(`${site.url}#/24`);
  await choose("Daily");
  await see("Streak 1 · Best 0:02");
});
