// PyScript opens an IndexedDB for its package cache even when told not to use one, and never
// starts where that is refused, as in most frames. While it starts, it gets an empty one instead.

function hideIndexedDB() {
  function succeed(result) {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  }
  const store = { getAllKeys: () => succeed([]), clear: () => succeed() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const value = { open: () => succeed(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });

  return function restore() {
    if (real) Object.defineProperty(window, "indexedDB", real);
    else delete window.indexedDB;
  };
}
