/**
 * The signal may go between the car park and the tee, before the service worker has everything. So Home and
 * the round fetch the scoring screens, whose files the build lists in the page. Running them can wait until they are used.
 */
export function fetchScoringFiles(): void {
  const list = document.querySelector<HTMLMetaElement>("meta[name=scoring-files]");
  list?.remove();
  // Each in a task of its own: asking for them all in one holds up a slow phone for a fifth of a second.
  for (const href of list?.content.split(" ") ?? []) setTimeout(fetchAhead, 0, href);
}

function fetchAhead(href: string): void {
  const link = Object.assign(document.createElement("link"), {
    rel: "modulepreload",
    fetchPriority: "low",
    href,
  });
  if (link.relList.supports("modulepreload")) document.head.append(link);
  else import(/* @vite-ignore */ href).catch(() => {});
}
