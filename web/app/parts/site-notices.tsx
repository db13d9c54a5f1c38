// What a hosted page has to say for itself. Each notice is quiet, can be put off, and never shows on
// stage.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Model, linkTo } from "../model";
import { load } from "../storage";
import { say } from "../wording";

/** site/register.ts sets this mark once a later build has been stored, and then sends an event. */
function isUpdateReady(): boolean {
  return document.documentElement.dataset.update === "ready";
}

function useIsUpdateReady(): boolean {
  const [isReady, setReady] = useState(isUpdateReady);
  useLayoutEffect(() => {
    const follow = (): void => setReady(isUpdateReady());
    addEventListener("updateready", follow);
    return () => removeEventListener("updateready", follow);
  }, []);
  return isReady;
}

/** An iPhone gives an installed page its own storage, which is empty when it first starts. */
function isNewlyInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches && load("last-view") === "";
}

/** Offers a later build, or else to bring over what the browser had saved. */
export function SiteNotices({ view, isAlone, game }: Model): JSX.Element | null {
  const hasUpdate = useIsUpdateReady();
  const [isUpdatePutOff, setUpdatePutOff] = useState(false);
  const [offersMove, setOffersMove] = useState(isNewlyInstalled);
  if (isAlone) return null;

  if (hasUpdate && !isUpdatePutOff) {
    return (
      <aside class="bar notice controls">
        <span role="status">{say("site_update_ready")}</span>
        <button onClick={() => location.reload()}>{say("site_reload")}</button>
        <button onClick={() => setUpdatePutOff(true)}>{say("site_not_now")}</button>
      </aside>
    );
  }
  if (offersMove && view !== "install") {
    return (
      <aside class="bar notice controls">
        <span>{say("site_own_storage")}</span>
        <a class="button" href={linkTo("install", game)} onClick={() => setOffersMove(false)}>
          {say("site_bring_over")}
        </a>
        <button onClick={() => setOffersMove(false)}>{say("site_not_now")}</button>
      </aside>
    );
  }
  return null;
}
