// The Rust library, as web/src/lib.rs exposes it. The page holds no card logic of its own.

import init, { call as callWasm } from "../generated/core.js";

export type Role = "assistant" | "magician";

/** What the command's flags would say. */
export interface Setting {
  deck?: string;
  hand?: string;
  show?: string;
  from?: string;
  method?: string;
  rules?: string;
}

export interface Card {
  /** In short style, which reads back. */
  id: string;
  label: string;
  name: string;
  /** Its place in the deck, by which explanations name it. */
  index: string;
  rank: number | null;
  suit: number | null;
}

export interface Answer {
  shown: Card[];
  hidden: Card[];
}

export interface Trick {
  deck: string;
  hand: number;
  show: number;
  method: string;
  /** Empty if the deck is too large to tap. */
  cards: Card[];
  ends: [Card, Card];
  byRound: boolean;
}

export interface Dealt {
  hand: Card[];
  answer: Answer;
  all: Answer[];
}

export interface BySuits {
  method: "suits";
  key: string;
  up: boolean;
  position_reason: string;
  others: string[];
  sorted: string[];
  sorting: string;
  table: string[];
}

export interface InSteps {
  method: "general";
  steps: { sum: string; place: number }[];
  mental: { shown_sum: string; remainder: number; renumbered: number } | null;
  rank: string;
  digits: [number, string][];
}

export interface Explained {
  answer: Answer;
  why: BySuits | InSteps;
  path: Card[];
}

export interface Question {
  cards: Card[];
  prompt: string;
  round: number | null;
  form: { kind: "from_table"; count: number } | { kind: "from_deck" | "number" | "suit" };
}

export interface Marked {
  line: string;
  miss: string | null;
  solution: string;
  answer: Answer;
}

export interface Score {
  tries: number;
  right: number;
  millis: number | null;
}

export interface Progress {
  rows: { method: string; role: Role; step: string | null; all: Score; trend: Score[] | null }[];
  records: {
    method: string;
    role: Role;
    drill: string | null;
    mistake: string | null;
    millis: number;
  }[];
  unread: number;
}

export interface Rules {
  file: string;
  preset: string | null;
  /** Each key's value, as the file writes it. */
  values: Record<string, string>;
  summary: { key: string; sorting: string; table: string[]; counting: string };
  hints: string[];
}

export type Inferred = { skipped: number[]; notes: string[] } & (
  | { rules: null; suspects: number[] }
  | { rules: Rules; ways: number; undecided: { key: string }[]; nextHand: Card[] | null }
);

export interface Bound {
  deck: string;
  hand: number;
  show: number;
  hands: string;
  rows: string;
  possible: boolean;
  method: string | null;
  largestDeck: string;
  fewestShown: number | null;
}

export interface Cell {
  hand: number;
  show: number;
  status: "plays" | "open" | "impossible";
}

export interface Graph {
  hands: string[];
  rows: string[];
  edges: [number, number][];
  matched: [number, number][];
}

interface Calls {
  describe(setting: Setting): Trick;
  enter(
    setting: Setting,
    role: Role,
    round: number,
    given: string[],
    text: string,
  ): { given: Card[]; answer: Answer | null };
  deal(setting: Setting, seed: string, round: number, count: number): Dealt[];
  explain(setting: Setting, round: number, row: string): Explained;
  log(setting: Setting, rows: string[]): string;
  startDrill(
    setting: Setting,
    role: Role,
    step: string | null,
    seed: string,
    history: string,
  ): Question;
  ask(): Question;
  mark(text: string, millis: number, time: number): Marked;
  progress(history: string): Progress;
  presets(): { name: string; users: string; file: string }[];
  rules(file: string): Rules;
  secret(seed: string): Rules;
  infer(text: string): Inferred;
  decode(bytes: number[]): string;
  bound(setting: Setting): Bound;
  map(setting: Setting): Cell[];
  graph(setting: Setting): Graph | null;
}

export type Reply<T> = { ok: T; error?: undefined } | { ok?: undefined; error: string };

/** Calls the library. Bad input gives an error to show. */
export function attempt<Name extends keyof Calls>(
  name: Name,
  ...parameters: Parameters<Calls[Name]>
): Reply<ReturnType<Calls[Name]>> {
  return JSON.parse(callWasm(name, JSON.stringify(parameters)));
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

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const native = Uint8Array as { fromBase64?: typeof fromBase64 };
  if (native.fromBase64) return native.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** One of the page's gzipped attachments. */
export function unpack(id: string): Response {
  const bytes = fromBase64(document.getElementById(id)?.textContent ?? "");
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

export async function loadCore(): Promise<void> {
  await init({ module_or_path: await unpack("wasm").arrayBuffer() });
}

export const ids = (cards: Card[]): string => cards.map((card) => card.id).join(",");
export const labels = (cards: Card[]): string => cards.map((card) => card.label).join(" ");
export const randomSeed = (): string => String(100_000 + Math.floor(Math.random() * 900_000));

/** The 124-card trick, numbered from 0 as the mental method wants. */
export const KLEBER: Setting = { deck: "124", from: "0" };

export function dealOne(setting: Setting, round: number): Dealt {
  const seed = String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  return call("deal", setting, seed, round, 1)[0] as Dealt;
}
