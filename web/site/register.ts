// Starts the service worker, and tells the page when it has stored a later build. The page never
// reloads by itself, so an update can't interrupt a trick.

/** Marks the page as outdated, for app/parts/site-notices.tsx, whenever a later worker takes over. */
function watchForUpdates(): void {
  // The first worker to take over holds the very build that is open.
  let hasWorker = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (hasWorker) {
      document.documentElement.dataset.update = "ready";
      dispatchEvent(new Event("updateready"));
    }
    hasWorker = true;
  });
}

/** Installs the worker, and arranges to look for updates and to keep what the page stores. */
async function register(): Promise<void> {
  watchForUpdates();
  // The worker's downloads shouldn't compete with the page's own.
  await new Promise((resolve) => addEventListener("load", resolve));
  const registration = await navigator.serviceWorker.register("worker.js");
  function lookForUpdate(): void {
    if (!document.hidden) registration.update().catch(() => undefined);
  }
  lookForUpdate();
  // A phone resumes an installed page for weeks without loading it again.
  document.addEventListener("visibilitychange", lookForUpdate);
  // An installed page asks the browser not to evict its files, or what it has stored.
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (isInstalled) await navigator.storage.persist();
}

// Where there can be no worker, as over plain HTTP, the page works as the one file does.
register().catch(() => undefined);
