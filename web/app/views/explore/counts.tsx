// The two counts of a trick, and why they decide whether it can be done. Each hand needs a row of
// its own, so a trick is possible just when it has at least as many rows as hands. The counts can
// be far too large for a `number`, so they are strings of digits.

import type { ComponentChildren, JSX } from "preact";
import type { Bound } from "../../core";
import type { Variant } from "../../variants";
import { groupDigits, grouped, say, sayRich } from "../../wording";

/** A count with more digits than this is folded away under its length. */
const MOST_DIGITS = 60;

/** Every digit of a number, with lines breaking only after a separator. */
function Digits({ digits }: { digits: string }): JSX.Element {
  // This splits "1,234,567" into "1,", "234," and "567".
  const groups = groupDigits(digits).split(/(?=\b\d)/);
  return <span class="digits">{groups.flatMap((group, at) => [group, <wbr key={at} />])}</span>;
}

/** A number of any length. */
function Count({ digits }: { digits: string }): JSX.Element {
  if (digits.length <= MOST_DIGITS) return <Digits digits={digits} />;
  return (
    <details>
      <summary>{say("counts_long_number", { digits: grouped(digits.length) })}</summary>
      <Digits digits={digits} />
    </details>
  );
}

interface CountBarProps {
  label: string;
  count: string;
  /** The count that would fill the bar. */
  full: string;
}

/** A count over a bar that shows its size. */
function CountBar({ label, count, full }: CountBarProps): JSX.Element {
  const thousandths = Number((BigInt(count) * 1000n) / BigInt(full));
  return (
    <div style={{ "--share": `${thousandths / 10}%` }}>
      <dt>{label}</dt>
      <dd>
        <Count digits={count} />
      </dd>
    </div>
  );
}

interface CountsProps {
  bound: Bound;
  /** Whether a hand counts once for each of the spectator's choices of hidden cards. */
  hasChoices: boolean;
  /** Goes under the verdict. */
  children: ComponentChildren;
}

/** The number of hands against the number of rows, and the verdict. */
export function Counts({ bound, hasChoices, children }: CountsProps): JSX.Element {
  const larger = bound.possible ? bound.rows : bound.hands;
  return (
    <div class="cloth">
      <dl class="counts">
        <CountBar
          label={say("counts_hands", { has_choices: hasChoices })}
          count={bound.hands}
          full={larger}
        />
        <CountBar label={say("counts_rows")} count={bound.rows} full={larger} />
      </dl>
      <p class="caption" aria-live="polite">
        {bound.possible ? say("counts_possible") : say("counts_impossible")}
      </p>
      {children}
    </div>
  );
}

/** What counts as a hand and as a row. */
function definitions({ deck, hand, show, ways }: Bound, variant?: Variant): string {
  const sizes = { hand, deck: groupDigits(deck), show };
  if (!variant) return say("counts_definitions", sizes);
  const has_choices = variant["spectator-hides"] !== undefined;
  return say("counts_variant_definitions", {
    ...sizes,
    has_choices,
    ways: groupDigits(ways),
    is_one_way: ways === "1",
  });
}

interface ReasonsProps {
  bound: Bound;
  /** It is left out for the plain trick. */
  variant?: Variant;
}

/** The argument for the verdict, and how far the sizes could be pushed. */
export function Reasons({ bound, variant }: ReasonsProps): JSX.Element {
  // `fewestShown` is null if even hiding one card is impossible.
  const { fewestShown } = bound;
  return (
    <div class="reasons">
      <p>{definitions(bound, variant)}</p>
      <p>{bound.possible ? say("counts_why_possible") : say("counts_why_impossible")}</p>
      <div>
        {fewestShown !== null && <>{say("counts_fewest_shown", { show: fewestShown })} </>}
        {sayRich("counts_largest_deck", { deck: <Count digits={bound.largestDeck} /> })}
      </div>
    </div>
  );
}
