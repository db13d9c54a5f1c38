// Any deck, hand and row: the two counts, the map of what is possible, and a tiny trick's graph.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Bound, attempt, call } from "../core";
import { Code, Fault, NumberField } from "../parts/controls";
import { type ViewProps, link, update } from "../route";
import { Frontier, Matching } from "./diagrams";

const EXAMPLES: [string, Record<string, string>][] = [
  ["Classic", { deck: "52", hand: "5", show: "4" }],
  ["124 cards", { deck: "124", hand: "5", show: "4" }],
  ["Tiny", { deck: "8", hand: "3", show: "2" }],
];

/** In full while a line holds it. */
function big(digits: string): JSX.Element | string {
  if (digits.length <= 21) return BigInt(digits).toLocaleString("en");
  return (
    <>
      about {digits.slice(0, 1)}.{digits.slice(1, 4)} × 10<sup>{digits.length - 1}</sup>
    </>
  );
}

export function Explore({ parameters }: ViewProps): JSX.Element {
  const { deck = "52", hand = "5", show = "4" } = parameters;
  const setting = { deck, hand, show };
  const bound = useMemo(() => attempt("bound", setting), [deck, hand, show]);
  const cells = useMemo(() => attempt("map", { deck, hand: "2" }).ok, [deck]);
  const graph = useMemo(() => bound.ok && call("graph", setting), [bound]);
  return (
    <>
      <div class="bar">
        <NumberField label="Deck" value={deck} onInput={(deck) => update({ deck })} />
        <NumberField label="Hand" value={hand} onInput={(hand) => update({ hand })} />
        <NumberField label="Shown" value={show} onInput={(show) => update({ show })} />
      </div>
      {bound.ok ? (
        <Verdict bound={bound.ok} rules={parameters.rules} />
      ) : (
        <Fault text={bound.error} />
      )}
      <div class="bar">
        {EXAMPLES.map(([name, example]) => (
          <button key={name} onClick={() => update(example)}>
            {name}
          </button>
        ))}
        <a
          class="button"
          href={link("perform", { hand: "13", show: "7", rules: parameters.rules })}
        >
          Play the bridge hand
        </a>
      </div>
      {graph && <Matching key={[deck, hand, show].join()} graph={graph} />}
      {cells && (
        <Frontier
          cells={cells}
          chosen={bound.ok}
          onPick={({ hand, show }) => update({ hand: String(hand), show: String(show) })}
        />
      )}
    </>
  );
}

function Verdict({ bound, rules }: { bound: Bound; rules?: string }): JSX.Element {
  const { deck, hand, show, possible, method } = bound;
  const most = [bound.hands, bound.rows].map(BigInt).reduce((a, b) => (a > b ? a : b));
  const share = (count: string): string => `${Number((BigInt(count) * 1000n) / most) / 10}%`;
  const fewest =
    bound.fewestShown === null ? "" : ` With this deck, ${bound.fewestShown} shown is the fewest.`;
  return (
    <>
      <div class="cloth">
        <dl class="counts">
          {(["hands", "rows"] as const).map((name) => (
            <div key={name} style={{ "--share": share(bound[name]) }}>
              <dt>{name === "hands" ? "Hands to pick" : "Rows to show"}</dt>
              <dd>{big(bound[name])}</dd>
            </div>
          ))}
        </dl>
        <p class="caption" aria-live="polite">
          {possible
            ? "Possible: every hand can have its own row."
            : "Impossible: there are more hands than rows."}
        </p>
        {method && (
          <a
            class="button"
            href={link("perform", { deck, hand: String(hand), show: String(show), rules })}
          >
            Play it
          </a>
        )}
      </div>
      <p class="aside">
        The largest deck for this hand and row is {big(bound.largestDeck)}.{fewest}
      </p>
      {possible && !method && (
        <p class="diagnosis">
          A strategy exists, but none is built in. To search for one, run{" "}
          <Code text={`cheney plan --deck ${deck} --hand ${hand} --show ${show}`} />
        </p>
      )}
    </>
  );
}
