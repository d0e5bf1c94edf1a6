// offline.py prepends MANIFEST. Several sites can share an origin, so cache names have the scope.
const CACHE_PREFIX = `glitchpress ${registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + MANIFEST.version;
const NETWORK_TIMEOUT_MS = 3000;
const FILE_NAMES = new Set([...MANIFEST.precached, ...MANIFEST.downloads]);

const getFileUrl = (name) => registration.scope + name.split("/").map(encodeURIComponent).join("/");

// Returns the site's file that `url` names, allowing for hosts that omit `.html`.
function findFileName(url) {
  if (!url.startsWith(registration.scope)) return undefined;
  const path = decodeURIComponent(url.slice(registration.scope.length).replace(/[?#].*/, ""));
  return [path || "index.html", `${path}.html`].find((name) => FILE_NAMES.has(name));
}

async function storeFile(name) {
  const cache = await caches.open(CACHE_NAME);
  const isImmutable = name.startsWith("assets/");
  const response = await fetch(getFileUrl(name), { cache: isImmutable ? "default" : "reload" });
  if (!response.ok) throw new Error(`Cannot fetch ${name}: status ${response.status}`);
  // A navigation cannot use a redirected response, and a new Response is not marked as one.
  await cache.put(getFileUrl(name), new Response(response.body, response));
}

async function deleteOldCaches() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME) await caches.delete(name);
  }
}

// Assets have hashed names, so a stored one is current. Other files prefer the network.
async function respond(event, name) {
  const stored = await caches.match(getFileUrl(name), { cacheName: CACHE_NAME });
  if (stored && name.startsWith("assets/")) return stored;
  if (!stored) {
    if (MANIFEST.downloads.includes(name)) event.waitUntil(storeFile(name).catch(() => {}));
    return fetch(event.request);
  }
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, stored));
  const current = fetch(event.request.url, { cache: "no-cache", redirect: event.request.redirect }).then(
    (response) => (response.status >= 500 ? stored : response),
    () => stored,
  );
  return Promise.race([current, timeout]);
}

addEventListener("install", (event) => {
  event.waitUntil(Promise.all(MANIFEST.precached.map(storeFile)).then(() => skipWaiting()));
});
addEventListener("activate", (event) => event.waitUntil(deleteOldCaches().then(() => clients.claim())));
addEventListener("fetch", (event) => {
  const name = event.request.method === "GET" && findFileName(event.request.url);
  if (name) event.respondWith(respond(event, name));
});
