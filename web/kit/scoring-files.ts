/**
 * The signal may go between the car park and the tee, before the service worker has everything. So Home and
 * the round fetch the scoring screens, whose files the build lists in the page. Running them can wait until they are used.
 */
const started = new Set<(href: string) => void>();

function onceForEachFile(get: (href: string) => void): void {
  if (started.has(get)) return;
  started.add(get);
  const list = document.querySelector<HTMLMetaElement>("meta[name=scoring-files]");
  // Each in a task of its own: asking for them all in one holds up a slow phone for a fifth of a second.
  for (const href of list?.content.split(" ") ?? []) setTimeout(get, 0, href);
}

function intoCache(href: string): void {
  fetch(href, { priority: "low" })
    .then((file) => file.blob())
    .catch(() => {});
}

function intoPage(href: string): void {
  const link = Object.assign(document.createElement("link"), {
    rel: "modulepreload",
    fetchPriority: "low",
    href,
  });
  if (link.relList.supports("modulepreload")) document.head.append(link);
  else import(/* @vite-ignore */ href).catch(() => {});
}

/** For Home, where compiling a hundred files would slow the first taps. A private tab that has no service workers may have no cache either. */
export const cacheScoringFiles = (): void => onceForEachFile(navigator.serviceWorker ? intoCache : intoPage);

/** For a round, which must not count on the cache. */
export const preloadScoringFiles = (): void => onceForEachFile(intoPage);
