// The service worker. It keeps a copy of the site's files, and never touches what the page stores.

import { clientsClaim } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/**
 * Each file with a hash of its content, so that any change makes a new worker. scripts/site.ts
 * supplies the value when it compiles this script.
 */
declare const FILES: PrecacheEntry[];
declare const self: ServiceWorkerGlobalScope;

// Chat and mail programs add their own parameters to a link.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
// An open page has all that it needs, so a new worker needn't wait for it to close.
void self.skipWaiting();
clientsClaim();
