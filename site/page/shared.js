// Opens what another app has shared with this one. The service worker has put it aside.

import { open } from "./panels/opening.js";

export async function openShared() {
  if (location.search !== "?shared") return;
  history.replaceState(history.state, "", location.pathname);
  const cacheName = `${new URL(".", location.href)} shared`;
  const kept = await caches.match("shared", { cacheName });
  const bytes = await kept?.arrayBuffer();
  await caches.delete(cacheName);
  if (bytes) await open(new Blob([bytes]));
}
