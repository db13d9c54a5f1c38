// The two counts of a trick, and why they decide whether it can be done.

import type { ComponentChildren, JSX } from "preact";
import type { Bound } from "../../core";

/** A count with more digits than this is folded away under its size. */
const MOST_DIGITS = 60;

const grouped = (digits: string): string => BigInt(digits).toLocaleString("en");

/** Every digit, with lines breaking only after a comma. */
const Digits = ({ of }: { of: string }): JSX.Element => (
  <span class="digits">
    {grouped(of)
      .split(/(?=\b\d)/)
      .flatMap((group, at) => [group, <wbr key={at} />])}
  </span>
);

function Count({ digits }: { digits: string }): JSX.Element {
  if (digits.length <= MOST_DIGITS) return <Digits of={digits} />;
  return (
    <details>
      <summary>A number of {grouped(String(digits.length))} digits</summary>
      <Digits of={digits} />
    </details>
  );
}

export function Counts({
  bound,
  children,
}: {
  bound: Bound;
  children: ComponentChildren;
}): JSX.Element {
  const most = BigInt(bound.possible ? bound.rows : bound.hands);
  const share = (count: string): string => `${Number((BigInt(count) * 1000n) / most) / 10}%`;
  return (
    <div class="cloth">
      <dl class="counts">
        {(["hands", "rows"] as const).map((name) => (
          <div key={name} style={{ "--share": share(bound[name]) }}>
            <dt>{name === "hands" ? "Hands to pick" : "Rows to show"}</dt>
            <dd>
              <Count digits={bound[name]} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="caption" aria-live="polite">
        {bound.possible
          ? "Possible: every hand can have its own row."
          : "Impossible: there are more hands than rows."}
      </p>
      {children}
    </div>
  );
}

export function Reasons({ bound }: { bound: Bound }): JSX.Element {
  const { deck, hand, show, fewestShown } = bound;
  return (
    <div class="reasons">
      <p>
        A hand is any {hand} of the {grouped(deck)} cards. A row is {show} of them, in order. The
        magician sees only the row, so no two hands may lay the same one.
      </p>
      {bound.possible ? (
        <p>
          Having as many rows as hands is also enough. Every hand can lay equally many rows, and
          every row comes from equally many hands, so any group of hands can lay at least as many
          rows as it has members. By Hall’s marriage theorem, each hand can then have its own.
        </p>
      ) : (
        <p>
          With more hands than rows, some two hands must share a row, whatever the partners agree.
          The magician can’t tell those two apart.
        </p>
      )}
      <div>
        {fewestShown !== null && `With this deck, ${fewestShown} shown is the fewest. `}
        The largest deck for this hand and row: <Count digits={bound.largestDeck} />
      </div>
    </div>
  );
}
