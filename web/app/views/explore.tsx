// Any deck, hand and row: the two counts, a tiny trick's pairs, and the map of what is possible.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Bound, attempt, call } from "../core";
import { Code, Fault, NumberField } from "../parts/controls";
import { type ViewProps, link, update } from "../route";
import { LARGEST } from "../routines";
import { Counts, Reasons } from "./explore/counts";
import { DeckMap } from "./explore/map";
import { Pairing } from "./explore/pairing";

const EXAMPLES: [string, Record<string, string>][] = [
  ["Classic", { deck: "52", hand: "5", show: "4" }],
  ["124 cards", { deck: "124", hand: "5", show: "4" }],
  ["Tiny", { deck: "8", hand: "3", show: "2" }],
];

const sizes = ({ deck, hand, show }: Bound): Record<string, string> => ({
  deck,
  hand: String(hand),
  show: String(show),
});

const keyOf = (bound: Bound): string => Object.values(sizes(bound)).join("-");

export function Explore({ parameters }: ViewProps): JSX.Element {
  const { deck = "52", hand = "5", show, rules } = parameters;
  const { ok: bound, error } = useMemo(
    () => attempt("bound", { deck, hand, show }),
    [deck, hand, show],
  );
  const cells = useMemo(() => attempt("map", { deck, hand: "2" }).ok, [deck]);
  const graph = useMemo(() => bound && call("graph", sizes(bound)), [bound]);
  return (
    <>
      <div class="bar">
        <NumberField label="Deck" value={deck} onInput={(deck) => update({ deck })} />
        <NumberField label="Hand" value={hand} onInput={(hand) => update({ hand })} />
        <NumberField
          label="Shown"
          value={show ?? String(bound?.show ?? "")}
          onInput={(show) => update({ show })}
        />
      </div>
      <Fault text={error} />
      {bound && <Counts bound={bound}>{!graph && <Play bound={bound} rules={rules} />}</Counts>}
      {bound?.possible && !bound.method && !graph && (
        <p class="diagnosis">
          A strategy exists, but none is built in. To search for one, run{" "}
          <Code
            text={`cheney plan --deck ${bound.deck} --hand ${bound.hand} --show ${bound.show}`}
          />
        </p>
      )}
      <div class="bar">
        {EXAMPLES.map(([name, example]) => (
          <button key={name} onClick={() => update(example)}>
            {name}
          </button>
        ))}
        <a class="button" href={link("perform", { hand: "13", show: "7", rules })}>
          Play the bridge hand
        </a>
      </div>
      {bound && <Reasons bound={bound} />}
      {bound && graph && (
        <Pairing
          key={keyOf(bound)}
          name={keyOf(bound)}
          setting={sizes(bound)}
          isPossible={bound.possible}
          graph={graph}
          rules={rules}
        />
      )}
      {cells && (
        <DeckMap
          cells={cells}
          chosen={bound}
          onPick={({ hand, show }) => update({ hand: String(hand), show: String(show) })}
        />
      )}
    </>
  );
}

function Play({ bound, rules }: { bound: Bound; rules?: string }): JSX.Element | null {
  if (!bound.method) return null;
  // Its routine numbers the cards from 0, as Learn and the printed deck do.
  const trick = keyOf(bound) === "124-5-4" ? { routine: LARGEST } : sizes(bound);
  return (
    <a class="button" href={link("perform", { ...trick, rules })}>
      Play it
    </a>
  );
}
