/**
 * The connection to IndexedDB. Safari ends it while the app is in the background, and another page can block it, so
 * that it never answers. A job is therefore tried again on a new connection, and its failure is never taken for an answer.
 */
import { signal } from "@preact/signals-core";
import { promisifyRequest, type UseStore } from "idb-keyval";

const [NAME, RECORDS] = ["calcsnap", "records"];

/** In milliseconds. Once the database has failed, the player does not have to wait that long each time. */
const PATIENCE = { usual: [3000, 3000], afterFailure: [1000] };

export type Outcome<T> = { value: T; failure?: undefined } | { value?: undefined; failure: "full" | "unreachable" };

/** In WebKit, idb-keyval rejects with null where others name the quota. */
const isFull = (error: unknown): boolean => error === null || (error as Error).name === "QuotaExceededError";

export class Database {
  readonly isReachable = signal(true);
  private connection: Promise<IDBDatabase> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly factory: () => IDBFactory) {}

  /** Jobs run in turn, so that one which is tried again cannot overtake a later one. It must do no harm if run twice. */
  run<T>(job: (store: UseStore) => Promise<T>): Promise<Outcome<T>> {
    const outcome = this.queue.then(() => this.runNow(job));
    this.queue = outcome;
    return outcome;
  }

  private async runNow<T>(job: (store: UseStore) => Promise<T>): Promise<Outcome<T>> {
    for (const patience of PATIENCE[this.isReachable.peek() ? "usual" : "afterFailure"]) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const silence = new Promise<never>((_, reject) => {
        timer = setTimeout(reject, patience, new Error("no answer"));
      });
      try {
        const value = await Promise.race([job(this.connected()), silence]);
        this.isReachable.value = true;
        return { value };
      } catch (error) {
        if (isFull(error)) return { failure: "full" };
        this.disconnect();
      } finally {
        clearTimeout(timer);
      }
    }
    this.isReachable.value = false;
    return { failure: "unreachable" };
  }

  private connected(): UseStore {
    this.connection ??= this.open();
    const { connection } = this;
    return async (mode, use) => use((await connection).transaction(RECORDS, mode).objectStore(RECORDS));
  }

  private async open(): Promise<IDBDatabase> {
    const request = this.factory().open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(RECORDS);
    const database = await promisifyRequest(request);
    // Or a page that deletes the database would wait for this one, and every other page for that one.
    database.onversionchange = () => database.close();
    return database;
  }

  /** A job that has been given up is still waiting for this connection, and must not get it. */
  private disconnect(): void {
    this.connection?.then(
      (database) => database.close(),
      () => {},
    );
    this.connection = undefined;
  }
}
