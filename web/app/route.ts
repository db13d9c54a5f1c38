// The address after `#`: a view and its parameters. People keep links, so these names never change.
// model.ts says what they mean.

import { useEffect, useState } from "preact/hooks";

/** The parameters of an address, by name. One that is `undefined` is left out of a link. */
export type Parameters = Record<string, string | undefined>;

export interface Route {
  view: string;
  parameters: Parameters;
}

/** Reads the `#…` part of an address. */
export function readRoute(hash: string): Route {
  // Only the first `?` ends the view's name. Any others belong to the query.
  const [view, ...query] = hash.slice(1).split("?");
  // A link that gives a trick, but names no view, performs it.
  const defaultView = query.length > 0 ? "perform" : "start";
  return {
    view: view || defaultView,
    parameters: Object.fromEntries(new URLSearchParams(query.join("?"))),
  };
}

function currentRoute(): Route {
  return readRoute(location.hash);
}

/** A link within the page, such as `#learn?role=magician`. */
export function link(view: string, parameters: Parameters = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== undefined) search.append(name, value);
  }
  const query = search.toString();
  return query === "" ? `#${view}` : `#${view}?${query}`;
}

/** The page's whole address with this `#…` part, for a link that is passed to someone else. */
export function fullLink(hash: string): string {
  return location.href.replace(/#.*/, "") + hash;
}

/** Whether the page came from a host, and not from a file that only this device can open. */
export function isHosted(): boolean {
  return location.protocol !== "file:";
}

/** Changes some parameters of this view, without adding to the browser's history. */
export function update(changes: Parameters): void {
  const { view, parameters } = currentRoute();
  location.replace(link(view, { ...parameters, ...changes }));
  // The browser's own event comes later, and until then a field would show its old value.
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** The current route. The component is drawn again whenever the address changes. */
export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    // The address may have changed between the first drawing and this effect.
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
