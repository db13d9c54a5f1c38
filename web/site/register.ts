// Starts the service worker. An update shows when the page is next opened, and never during a
// trick.

/** Installs the worker, and arranges to look for updates and to keep what the page stores. */
async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("worker.js");
  // A phone resumes an installed page for weeks without loading it again, so look for an update
  // then.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
  // An installed page asks the browser not to evict what it has stored.
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (isInstalled) await navigator.storage.persist();
}

// Where there can be no worker, as over plain HTTP, the page works as the one file does.
addEventListener("load", () => register().catch(() => undefined));
