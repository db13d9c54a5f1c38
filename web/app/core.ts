// The Rust library, as web/src/lib.rs exposes it. The page holds no card logic of its own.
//
// The `calls!` list in that file names each function and its parameters. The types, such as `Card`
// and `Setting`, are generated from the Rust structs in web/src, where their fields are explained.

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

/** A result or an error. Each side declares the other's fields, so a reply can be destructured. */
export type Reply<T> = Success<T> | Failure;
type Success<T> = { ok: T } & { [Field in keyof Fault]?: undefined };
type Failure = { ok?: undefined } & Fault;

/** Calls the library with input that may be bad, such as typed text. A failure is returned. */
export function attempt<Name extends keyof Calls>(
  name: Name,
  ...parameters: Parameters<Calls[Name]>
): Reply<ReturnType<Calls[Name]>> {
  // Rust reads the parameters as a tuple, and serde's form of the empty tuple is `null`.
  const json = JSON.stringify(parameters.length > 0 ? parameters : null);
  return JSON.parse(callWasm(name, json));
}

/** Calls the library with input that is known to be good. A failure is a bug, and throws. */
export function call<Name extends keyof Calls>(
  name: Name,
  ...parameters: Parameters<Calls[Name]>
): ReturnType<Calls[Name]> {
  const reply = attempt(name, ...parameters);
  if (reply.error !== undefined) throw new Error(reply.error);
  return reply.ok;
}

/** Starts the wasm. Nothing may call the library until this has finished. */
export async function loadCore(): Promise<void> {
  const wasm = unpack("wasm");
  // Given this content type, the browser compiles the wasm while it is still being unpacked.
  wasm.headers.set("content-type", "application/wasm");
  await init({ module_or_path: wasm });
}

/** Cards as text that the library can read back, such as "JC,8D". */
export function ids(cards: Card[]): string {
  return cards.map((card) => card.id).join(",");
}

/** A seed of six digits, which is short enough to read out to a class. */
export function randomSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}

/** Deals a random hand, with its answer for this round. */
export function dealOne(setting: Setting, round: number): Dealt {
  const seed = String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  return call("deal", setting, seed, round, /* count */ 1)[0] as Dealt;
}
