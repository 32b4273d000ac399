// Keeps one whole version of the app, so that it works with no network.
//
// A new version is fetched in full beside the old one, and takes over once no page of the old one
// is open. Games are not kept here, so it never touches one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask site` fills these two in.
const APP = "app-VERSION";
const APP_FILES = ["APP FILES"];

const TOP_FILES = ["./", "icon.svg", "manifest.json"];
const ON_DEMAND = "/engine/full.wasm";

/** Caches belong to the whole host, which may have other sites in other folders. */
const HOME = worker.registration.scope;
const CACHE = `${HOME} ${APP}`;

async function otherVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(`${HOME} app-`) && name !== CACHE);
}

/** @param {string} name a cache's */
const hasOnDemand = (name) => caches.match(name.replace(" ", "") + ON_DEMAND, { cacheName: name });

async function install() {
  // Whoever has opened a PDF can still do so in flight mode after an update.
  const wasUsed = (await Promise.all((await otherVersions()).map(hasOnDemand))).some(Boolean);
  const lasting = wasUsed ? [...APP_FILES, APP + ON_DEMAND] : APP_FILES;
  const cache = await caches.open(CACHE);
  await cache.addAll([
    ...lasting,
    ...TOP_FILES.map((url) => new Request(url, { cache: "reload" })),
  ]);
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(APP)) throw new Error("the host is between two versions");
}

async function activate() {
  await Promise.all((await otherVersions()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} path from the site's folder
 */
async function respond(event, path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(path === "index.html" ? HOME : HOME + path, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok && path.startsWith(APP)) event.waitUntil(cache.put(path, response.clone()));
  return response;
}

/**
 * Puts a shared photo or text aside for the page. It never reaches the host.
 * @param {Request} request
 */
async function receive(request) {
  const form = await request.formData();
  const shared = ["file", "text", "url"]
    .map((name) => form.get(name) ?? "")
    .find((given) => (typeof given === "string" ? given.length : given.size) > 0);
  if (shared) await (await caches.open(`${HOME} shared`)).put("shared", new Response(shared));
  return Response.redirect(`${HOME}?shared`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (!url.startsWith(HOME)) return;
  const [path] = url.slice(HOME.length).split(/[?#]/);
  if (method === "GET") event.respondWith(respond(event, path));
  else if (path === "share") event.respondWith(receive(event.request));
});
