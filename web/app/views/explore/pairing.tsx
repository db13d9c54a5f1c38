// Pairing the hands of a tiny trick with rows, by hand.

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Graph, type Setting, call } from "../../core";
import { download } from "../../files";
import { Fault } from "../../parts/controls";
import { link } from "../../route";
import { Drawing } from "./drawing";
import { Account, type Finding, handsOf, linesOf } from "./finding";
import { moveFocus } from "./keys";
import { type Pair, handOf, rowOf, useOwnPairs, withPairs } from "./pairs";

interface PairingProps {
  /** The trick's sizes, to name its pairs in storage and as a file. */
  name: string;
  setting: Setting;
  isPossible: boolean;
  graph: Graph;
  rules?: string;
}

export function Pairing({ name, setting, isPossible, graph, rules }: PairingProps): JSX.Element {
  const { own, change, undo, fault } = useOwnPairs(name, setting);
  const pairs = own ?? graph.matched;
  const book = useMemo(() => call("book", setting, pairs), [pairs]);
  const [hand, setHand] = useState(0);
  // A finding holds only for the hand and the pairs that it was made for.
  const [found, setFound] = useState<{ finding: Finding; hand: number; pairs: Pair[] }>();
  const finding = found?.hand === hand && found.pairs === pairs ? found.finding : undefined;
  const find = (finding: Finding, about = hand): void => {
    setHand(about);
    setFound({ finding, hand: about, pairs });
  };
  const grid = useRef<HTMLDivElement>(null);
  const edit = (next?: Pair[]): void => {
    setFound(undefined);
    change(next);
  };

  const finish = (): void => {
    const outcome = call("finish", setting, pairs);
    if (outcome.kind === "pairs") return edit(outcome.pairs);
    find({ ...outcome, given: "your pairs" }, outcome.hands[0]);
    grid.current?.children[outcome.hands[0] ?? 0]?.scrollIntoView({ block: "nearest" });
  };
  const ours = graph.isBuiltIn ? "The built-in strategy gives" : "The best pairing gives";
  const codebook = own || !graph.isBuiltIn ? book.text : undefined;
  const marked = handsOf(finding);
  return (
    <section>
      <h2>Hands and rows</h2>
      <p class="aside" role="status">
        {own ? "Your pairs give" : ours} {pairs.length} of the {graph.hands.length} hands a row of
        their own.{" "}
        {own && book.isWhole ? "That is a strategy." : "Choose a hand, then a row for it."}
      </p>
      <div class="bar">
        {book.isWhole && (
          <a class="button" href={link("perform", { ...setting, codebook, rules })}>
            Play it
          </a>
        )}
        <Action label="Clear" onClick={pairs.length > 0 && (() => edit([]))} />
        {isPossible && <Action label="Finish" onClick={!book.isWhole && finish} />}
        <Action label="Reset" onClick={own && (() => edit())} />
        <Action label="Undo" onClick={undo} />
        <Action
          label="Export codebook"
          onClick={pairs.length > 0 && (() => download(`codebook-${name}.txt`, book.text))}
        />
      </div>
      <Fault text={fault} />
      <Drawing graph={graph} pairs={pairs} chosen={hand} marked={linesOf(finding)} />
      <div class="stack">
        <div
          class="hands"
          role="group"
          aria-label="Hands"
          ref={grid}
          style={{ "--letters": graph.hands.at(-1)?.length }}
          onKeyDown={(event) => moveFocus(event)?.click()}
        >
          {graph.hands.map((cards, at) => {
            const row = graph.rows[rowOf(pairs, at) ?? -1];
            return (
              <button
                key={cards}
                class={marked.includes(at) ? "marked" : row ? undefined : "unpaired"}
                aria-current={at === hand}
                tabIndex={at === hand ? 0 : -1}
                onClick={() => setHand(at)}
              >
                <b>{cards}</b> <small>{row ? `→ ${row}` : "no row"}</small>
              </button>
            );
          })}
        </div>
        <Rows
          {...{ setting, graph, pairs, hand, finding }}
          onFind={find}
          onEdit={edit}
          onHand={setHand}
        />
      </div>
    </section>
  );
}

/** With nothing to do it is dimmed, and keeps the focus. */
function Action({
  label,
  onClick,
}: {
  label: string;
  onClick?: false | (() => void);
}): JSX.Element {
  return (
    <button aria-disabled={!onClick} onClick={onClick || undefined}>
      {label}
    </button>
  );
}

interface RowsProps {
  setting: Setting;
  graph: Graph;
  pairs: Pair[];
  hand: number;
  finding?: Finding;
  onFind: (finding: Finding) => void;
  onEdit: (pairs: Pair[]) => void;
  onHand: (hand: number) => void;
}

/** The rows that the chosen hand can lay, and what can be done about them. */
function Rows(props: RowsProps): JSX.Element {
  const { setting, graph, pairs, hand, finding, onFind, onEdit, onHand } = props;
  const group = useRef<HTMLDivElement>(null);
  const rows = graph.edges.filter((edge) => edge[0] === hand).map(([, row]) => row);
  const choose = (row: number): void => {
    const owner = handOf(pairs, row);
    if (owner === undefined) onEdit(withPairs(pairs, [[hand, row]]));
    else if (owner === hand) onEdit(pairs.filter((pair) => pair[0] !== hand));
    else onFind({ kind: "clash", wanted: [hand, row], held: [owner, row] });
  };
  /** The button that was pressed is about to go, so the focus moves to a row. */
  const focus = (row?: number): void => {
    const buttons = group.current?.querySelectorAll("button");
    buttons?.[Math.max(0, rows.indexOf(row ?? -1))]?.focus({ preventScroll: true });
  };
  const make = (added: Pair[]): void => {
    focus(added[0]?.[1]);
    onEdit(withPairs(pairs, added));
  };
  const ask = (wanted?: number): void => {
    const outcome = call("chain", setting, pairs, hand, wanted ?? null);
    if (outcome.kind === "pairs") return onFind(outcome);
    focus(wanted);
    onFind({ ...outcome, given: wanted === undefined ? undefined : "this row" });
  };
  const unpaired = [...graph.hands.keys()].filter(
    (other) => other !== hand && rowOf(pairs, other) === undefined,
  );
  const next = unpaired.find((other) => other > hand) ?? unpaired[0];

  const actions = (): [string, false | (() => void)][] => {
    if (finding?.kind === "clash")
      return [
        ["Free this row", () => ask(finding.wanted[1])],
        ["Take it anyway", () => make([finding.wanted])],
      ];
    const first: [string, false | (() => void)] =
      finding?.kind === "pairs"
        ? [finding.pairs.length > 1 ? "Make these swaps" : "Take it", () => make(finding.pairs)]
        : ["Find it a row", rowOf(pairs, hand) === undefined && (() => ask())];
    return [first, ["Next unpaired", next !== undefined && (() => onHand(next))]];
  };
  // The second half of a double tap would undo a pair, or land on a button that has just come.
  const dropSecondTap = (event: MouseEvent): void => {
    if (event.detail > 1) event.stopPropagation();
  };
  return (
    <div class="readout" onClickCapture={dropSecondTap}>
      <p>
        The hand <b>{graph.hands[hand]}</b> can lay:
      </p>
      <div class="bar rows" role="group" aria-label="Rows" ref={group} onKeyDown={moveFocus}>
        {rows.map((row, at) => {
          const owner = handOf(pairs, row);
          const holder = owner === hand ? "its row" : `for ${graph.hands[owner ?? hand]}`;
          return (
            <button
              key={at}
              class={linesOf(finding)[0]?.[1] === row ? "marked" : undefined}
              aria-pressed={owner === hand}
              onClick={() => choose(row)}
            >
              <b>{graph.rows[row]}</b> <small>{owner === undefined ? "free" : holder}</small>
            </button>
          );
        })}
      </div>
      <div aria-live="polite" class="stack">
        {finding && <Account {...{ finding, graph, pairs }} />}
      </div>
      <div class="bar">
        {actions().map(([label, onClick], at) => (
          <Action key={at} label={label} onClick={onClick} />
        ))}
      </div>
    </div>
  );
}
