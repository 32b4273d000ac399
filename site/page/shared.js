// Opens what another app has shared with this one. The service worker has put it aside.

import { open } from "./panels/opening.js";

/** The type that a `Response` gives a string. A file has no charset. */
const SHARED_TEXT = "text/plain;charset=UTF-8";

export async function openShared() {
  if (location.search !== "?shared") return;
  history.replaceState(history.state, "", location.pathname);
  const cacheName = `${new URL(".", location.href)} shared`;
  const kept = await caches.match("shared", { cacheName });
  const bytes = await kept?.arrayBuffer();
  await caches.delete(cacheName);
  if (!bytes) return;
  // Only as text is the page's own link understood.
  const isText = kept?.headers.get("content-type") === SHARED_TEXT;
  await open(isText ? new TextDecoder().decode(bytes) : new Blob([bytes]));
}
