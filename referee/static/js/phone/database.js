// IndexedDB with promises, for the page and the worker.

const opened = new Map();

export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function open(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "id" }).createIndex("waiting", "waiting");
    request.result.createObjectStore("screens");
    request.result.createObjectStore("compiled");
  };
  return result(request);
}

/** Runs `use` on a store in one transaction, and gives its result once that has committed. */
export async function inStore(database, store, mode, use) {
  if (!opened.has(database)) opened.set(database, open(database));
  let transaction;
  try {
    transaction = (await opened.get(database)).transaction(store, mode);
  } catch (error) {
    opened.delete(database); // a browser may close it under a page that was asleep
    throw error;
  }
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [value] = await Promise.all([(async () => use(transaction.objectStore(store)))(), committed]);
  return value;
}
