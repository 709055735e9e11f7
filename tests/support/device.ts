// One device's storage without a browser. Several tabs can share it, and it can fail at any step.
import { IDBFactory } from "fake-indexeddb";
import { onTestFinished, vi } from "vitest";
import { makeBackup, parseBackup } from "../../src/storage/backup.ts";
import { addContents } from "../../src/storage/contents.ts";
import { openStores } from "../../src/storage/stores.ts";

/** As many characters as Chromium allows. */
const QUOTA = 5 * 2 ** 20;
const quotaError = () => new DOMException("full", "QuotaExceededError");

/**
 * `faultAt` is asked before each step, which is a `read`, `write` or `remove` in localStorage, or an `open`,
 * `transaction` or `put` in the database. It may answer `fail`, `full`, `full as in WebKit` or `hang`.
 */
export function newDevice(initial = {}) {
  const device = {
    items: { ...initial },
    factory: new IDBFactory(),
    faultAt: () => undefined,
    writes: 0,
    quota: QUOTA,
  };
  const sizeOf = (key, text = device.items[key]) => (text === undefined ? 0 : key.length + text.length);
  let used = Object.keys(initial).reduce((sum, key) => sum + sizeOf(key), 0);

  function step(name, ...details) {
    const fault = device.faultAt(name, ...details);
    if (fault === "fail") throw new DOMException("lost", "UnknownError");
    if (fault === "full") throw quotaError();
    return fault;
  }
  const methods = {
    getItem(key) {
      step("read");
      return device.items[key] ?? null;
    },
    setItem(key, text) {
      device.writes++;
      step("write");
      if (used + sizeOf(key, text) - sizeOf(key) > device.quota) throw quotaError();
      used += sizeOf(key, text) - sizeOf(key);
      device.items[key] = text;
    },
    removeItem(key) {
      step("remove");
      used -= sizeOf(key);
      delete device.items[key];
    },
  };
  const localStorage = new Proxy(device.items, {
    get: (_, name) => methods[name],
    ownKeys(items) {
      step("read");
      return Object.keys(items);
    },
  });

  function faulty(database) {
    const begin = database.transaction.bind(database);
    database.transaction = (name, mode) => {
      const transaction = begin(name, mode);
      if (step("transaction") === "hang") return { objectStore: () => SILENT_STORE };
      const store = transaction.objectStore(name);
      const put = store.put.bind(store);
      store.put = (value, key) =>
        step("put", value, key) === "full as in WebKit" ? transaction.abort() : put(value, key);
      return transaction;
    };
  }
  const indexedDB = {
    open(name) {
      if (step("open") === "hang") return {};
      const request = device.factory.open(name);
      request.addEventListener("success", () => faulty(request.result));
      return request;
    },
  };
  return Object.assign(device, { openTab: () => openStores({ localStorage, indexedDB }) });
}

const SILENT_STORE = { transaction: {}, get: () => ({}), getAllKeys: () => ({}), put() {}, delete() {} };

/** Returns what awaits some work, and lets time pass whenever that waits for an answer which will not come. */
export function useQuickTime() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  return async function done(work) {
    let isOver = false;
    const result = Promise.resolve(work).finally(() => {
      isOver = true;
    });
    result.catch(() => {});
    for (let turns = 0, timers = 0; !isOver; turns++) {
      await new Promise(setImmediate);
      if (turns % 200 === 199 && timers++ < 1000) vi.advanceTimersToNextTimer();
    }
    return result;
  };
}

export const backupOf = async (tab) => (await makeBackup(tab)).text;
export const restore = (tab, text) => addContents(tab, parseBackup(text).contents);

/** Fills a device's database as `../shared/released` describes one. */
export async function fillDatabase({ factory }, [{ name, stores }]) {
  const answerTo = (request, event) => new Promise((resolve) => request.addEventListener(event, resolve));
  const request = factory.open(name);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("records");
    for (const [key, { version, data }] of Object.entries(stores.records)) {
      const image = data.image && new Blob([Buffer.from(data.image.base64, "base64")], { type: data.image.$blob });
      store.put({ version, data: image ? { ...data, image } : data }, key);
    }
  };
  await answerTo(request, "success");
  request.result.close();
}
