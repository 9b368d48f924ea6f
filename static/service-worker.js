// Shows notifications, and with no signal hands out the copies that js/offline.js has saved. It saves nothing itself.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** How long a page that has a copy is waited for. */
const TIMEOUT_MS = 6000;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (new URL(request.url).pathname.startsWith("/static/")) event.respondWith(file(request));
});

worker.addEventListener("push", (event) => {
  const { title, body, path, tag, lang } = event.data?.json() ?? {};
  const options = { body, tag, lang, renotify: true, data: path, icon: "/static/latest/icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(event.notification.data));
});

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** @param {Request} request */
async function page(request) {
  const path = new URL(request.url).pathname;
  // Going Back to the answer to a form asks the browser's cache alone, which has none. The form's page is loaded instead.
  const fetched = request.cache === "only-if-cached" ? fetch(request.url, { redirect: "manual" }) : fetch(request);
  const copy = request.method === "GET" && path.includes("/battles/") ? await caches.match(path) : undefined;
  try {
    const response = await (copy ? Promise.race([fetched, timeout()]) : fetched);
    // The reader may no longer see that battle.
    if (copy && [403, 404].includes(response.status)) for (const name of await caches.keys()) await (await caches.open(name)).delete(path);
    return response;
  } catch (error) {
    const offline = await caches.match("/offline", { ignoreVary: true });
    if (!offline) throw error;
    // A copy gets the server's own headers, with their security policy.
    return copy ? new Response(copy.body, { headers: offline.headers }) : offline;
  }
}

/** @returns {Promise<never>} */
function timeout() {
  return new Promise((_, reject) => setTimeout(() => reject(new Error("the site did not answer in time")), TIMEOUT_MS));
}
