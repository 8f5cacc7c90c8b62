// src/support/boundary.ts
function createBoundary(log) {
  return async (name, work) => {
    try {
      return await work();
    } catch (error) {
      log.warn(`${name} failed`, error);
      return;
    }
  };
}
function createFeed(boundary, name, open) {
  const listeners = [];
  return {
    on(listener) {
      if (listeners.push(listener) === 1)
        open?.();
    },
    emit(value) {
      for (const listener of listeners)
        boundary(name, () => listener(value));
    }
  };
}

// src/contracts/plugin.ts
var PLUGIN_ID = "companion";
var TEXT_PREFIX = "[companion]";

export { createBoundary, createFeed, PLUGIN_ID, TEXT_PREFIX };
