// The address after `#`: a view and its parameters. People keep links, so these names never change.

import { useEffect, useState } from "preact/hooks";

export type Parameters = Record<string, string | undefined>;

export interface Route {
  view: string;
  parameters: Parameters;
}

function current(): Route {
  const [view = "", ...query] = location.hash.slice(1).split("?");
  return {
    view: view || "perform",
    parameters: Object.fromEntries(new URLSearchParams(query.join("?"))),
  };
}

export function link(view: string, parameters: Parameters = {}): string {
  const given = Object.entries(parameters).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  return `#${view}${given.length > 0 ? "?" : ""}${new URLSearchParams(given)}`;
}

/** A link that works from anywhere that can reach this file. */
export const fullLink = (hash: string): string => location.href.replace(/#.*/, "") + hash;

/** Changes some parameters of this view, without adding to the browser's history. */
export function update(changes: Parameters): void {
  const { view, parameters } = current();
  location.replace(link(view, { ...parameters, ...changes }));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = (): void => setRoute(current());
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

/** What every view is given. */
export interface ViewProps {
  parameters: Parameters;
  /** The rules file in force, which is valid. */
  rules: string;
  /** Replaces the saved rules. Custom ones are kept to go back to, unless this only edits them. */
  setRules: (file: string, isEdit?: boolean) => void;
}
