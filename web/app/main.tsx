// The page's entry point. It loads the library, and then draws the page.

import { render } from "preact";
import { App } from "./app";
import { whenAskedTooEarly } from "./attachments";
import { loadCore } from "./core";
import { loadLanguage } from "./language";
import { resumeLastVisit } from "./model";
import { Fault } from "./parts/controls";
import { loadFaces } from "./parts/faces";
import { guardAgainstSlips } from "./taps";
import { say } from "./wording";

const root = document.getElementById("app") as HTMLElement;
const loadingNotice = document.getElementById("loading") as HTMLElement;

/** Says that the page is still loading, when a view needs a plan that hasn't arrived. */
function showLoadingNotice(): void {
  loadingNotice.textContent = say("page_loading");
  loadingNotice.hidden = false;
}

/**
 * Draws the page afresh once it has all arrived, if a view was waiting for a plan. The plans come
 * last in the file (see attachments.ts). Drawing `null` first drops the state of every component,
 * which may hold the error about the missing plan.
 */
function redrawIfWaiting(): void {
  if (loadingNotice.hidden) return;
  render(null, root);
  render(<App />, root);
  loadingNotice.hidden = true;
}

/**
 * Warns if the page's download was interrupted, which shows in the lack of the element `end` that
 * follows the plans in index.html.
 */
function warnIfCutShort(): void {
  if (document.getElementById("end")) return;
  const warning = document.createElement("div");
  root.before(warning);
  render(<Fault text={say("page_cut_short")} />, warning);
}

/** Draws the page in the place of its <noscript>, once all that it needs has loaded. */
function start(): void {
  root.textContent = "";
  guardAgainstSlips();
  resumeLastVisit();
  render(<App />, root);
}

function showFailureToStart(error: Error): void {
  root.textContent = say("page_cannot_start", { error: String(error.message) });
}

whenAskedTooEarly(showLoadingNotice);
addEventListener("DOMContentLoaded", redrawIfWaiting);
addEventListener("DOMContentLoaded", warnIfCutShort);
Promise.all([loadCore().then(loadLanguage), loadFaces()]).then(start, showFailureToStart);
