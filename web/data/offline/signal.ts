interface Signal<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(watcher: () => void): () => void;
}

/** One value that lives outside React, in the shape that `useSyncExternalStore` takes. */
export function signal<Value>(initial: Value): Signal<Value> {
  let current = initial;
  const watchers = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const watcher of watchers) watcher();
    },
    subscribe(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
}
