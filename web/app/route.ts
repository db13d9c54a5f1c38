// The address after `#`: a view and its parameters. People keep links, so these names never change.
// model.ts says what they mean.
//
// On stage the audience may read the address, and a routine's name or its rules would hint at the
// method. So the address there is only `#stage`, and the real one is kept in the state of the
// browser's history entry, which outlasts Back and a reload.

import { useLayoutEffect, useState } from "preact/hooks";
import { load } from "./storage";
import { currentLanguage } from "./wording";

const STAGE_ADDRESS = "#stage";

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
  const parameters = Object.fromEntries(new URLSearchParams(query.join("?")));
  // A link that gives a trick, but names no view, performs it. A language is no trick.
  const isOnlyLanguage = Object.keys(parameters).join() === "lang";
  const defaultView = query.length > 0 && !isOnlyLanguage ? "perform" : "start";
  return { view: view || defaultView, parameters };
}

export function isOnStage({ view, parameters }: Route): boolean {
  return view === "perform" && parameters.stage === "on";
}

/** The real `#…` part of the address, whether or not it is concealed. */
function currentHash(): string {
  if (location.hash !== STAGE_ADDRESS) return location.hash;
  // A copy of the stage's address has no state. It opens off stage, where the method is named.
  return history.state?.concealed ?? (load("last-game") || "#perform");
}

function currentRoute(): Route {
  return readRoute(currentHash());
}

/** Puts a `#…` part in the address, concealed if it is the stage's. The history gains no entry. */
function replaceAddress(hash: string): void {
  if (isOnStage(readRoute(hash))) history.replaceState({ concealed: hash }, "", STAGE_ADDRESS);
  else if (hash !== location.hash) location.replace(hash);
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

/** The page's whole address, without its `#…` part. */
export function pageAddress(): string {
  return location.href.replace(/#.*/, "");
}

/** A link for another tab or device, which asks for the page's language unless that is English. */
export function withLanguage(hash: string): string {
  if (currentLanguage() === "en") return hash;
  const { view, parameters } = readRoute(hash);
  return link(view, { ...parameters, lang: currentLanguage() });
}

/** The page's whole address with this `#…` part, for a link that is passed to someone else. */
export function fullLink(hash: string): string {
  return pageAddress() + withLanguage(hash);
}

/** The language that the address asks for with `lang=`, either after its `#` or before it. */
export function linkedLanguage(): string {
  return currentRoute().parameters.lang ?? new URLSearchParams(location.search).get("lang") ?? "";
}

/** Takes `lang=` out of the address, so that a reload doesn't undo the choice of another. */
export function forgetLinkedLanguage(): void {
  if (linkedLanguage() === "") return;
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  update({ lang: undefined });
}

/** Whether the page came from a host, and not from a file that only this device can open. */
export function isHosted(): boolean {
  return location.protocol !== "file:";
}

/** Changes some parameters of this view, without adding to the browser's history. */
export function update(changes: Parameters): void {
  const { view, parameters } = currentRoute();
  replaceAddress(link(view, { ...parameters, ...changes }));
  // The browser's own event comes later, and until then a field would show its old value.
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Like `update`, but Back undoes the change. */
export function advance(changes: Parameters): void {
  history.pushState(history.state, "");
  update(changes);
}

/** The current route. The component is drawn again whenever the address changes. */
export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    function follow(): void {
      // A link may have led straight to the stage.
      replaceAddress(currentHash());
      setRoute(currentRoute());
    }
    addEventListener("hashchange", follow);
    // Going from one stage to another leaves the address the same, so only this event tells of it.
    addEventListener("popstate", follow);
    follow();
    return () => {
      removeEventListener("hashchange", follow);
      removeEventListener("popstate", follow);
    };
  }, []);
  return route;
}
