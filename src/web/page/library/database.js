// The browser's database, behind promises.

/** A later shape takes a new name and reads this one, so no version spoils another's games. */
export const NAME = "gridlens.v2";
/** Games and their summaries by id, and files by their fingerprint. */
const STORES = /** @type {const} */ (["games", "summaries", "files"]);

/** @typedef {Record<(typeof STORES)[number], IDBObjectStore>} Stores */

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const opening = indexedDB.open(NAME);
  opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
  const database = await answerTo(opening);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = null;
  };
  return database;
}

/**
 * Does all of `work` or none of it. It may wait for its own requests, and for nothing else.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function inDatabase(mode, work) {
  try {
    const transaction = (await (connection ??= connect())).transaction(STORES, mode);
    const [games, summaries, files] = STORES.map((name) => transaction.objectStore(name));
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const worked = work({ games, summaries, files }).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, done]))[0];
  } catch (error) {
    // Safari drops the connection of a page that has been in the background.
    connection = null;
    throw error;
  }
}

/**
 * A small value that is read and written at once. A browser may refuse either.
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 */
export function slot(where, key) {
  return {
    /** @returns {any} */
    read() {
      try {
        return JSON.parse(window[where].getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {unknown} value null to remove it */
    write(value) {
      try {
        if (value === null) window[where].removeItem(key);
        else window[where].setItem(key, JSON.stringify(value));
      } catch {
        // Nothing that a slot holds is the only copy that the user was promised.
      }
    },
  };
}
