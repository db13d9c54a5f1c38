// The Rust library, as web/src/lib.rs exposes it. The page holds no card logic of its own.

import init, {
  type Calls,
  type Card,
  type Dealt,
  type Fault,
  type Setting,
  call as callWasm,
} from "../generated/core.js";
import { unpack } from "./attachments";

export type * from "../generated/core.js";

export type Reply<T> =
  { ok: T; error?: undefined; fixes?: undefined } | ({ ok?: undefined } & Fault);

/** Calls the library. Bad input gives an error to show. */
export function attempt<Name extends keyof Calls>(
  name: Name,
  ...parameters: Parameters<Calls[Name]>
): Reply<ReturnType<Calls[Name]>> {
  return JSON.parse(callWasm(name, JSON.stringify(parameters.length > 0 ? parameters : null)));
}

/** Calls the library with input that is known to be good. */
export function call<Name extends keyof Calls>(
  name: Name,
  ...parameters: Parameters<Calls[Name]>
): ReturnType<Calls[Name]> {
  const reply = attempt(name, ...parameters);
  if (reply.error !== undefined) throw new Error(reply.error);
  return reply.ok;
}

export async function loadCore(): Promise<void> {
  const wasm = unpack("wasm");
  // With its type, the browser compiles it as it is unpacked.
  wasm.headers.set("content-type", "application/wasm");
  await init({ module_or_path: wasm });
}

export const ids = (cards: Card[]): string => cards.map((card) => card.id).join(",");
export const labels = (cards: Card[]): string => cards.map((card) => card.label).join(" ");
export const randomSeed = (): string => String(100_000 + Math.floor(Math.random() * 900_000));

export function dealOne(setting: Setting, round: number): Dealt {
  const seed = String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  return call("deal", setting, seed, round, 1)[0] as Dealt;
}
