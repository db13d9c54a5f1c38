// The variants of a trick, each with the counts that it leads to. They can be combined.

import type { JSX } from "preact";
import { type Bound, type Setting, attempt } from "../../core";
import { link, update } from "../../route";
import { OFFERS, type Offer, type Variant, isChosen, variantOf } from "../../variants";
import { groupDigits, say, sayRich } from "../../wording";

/** A button's small print leaves out counts that have more digits than this. */
const MOST_DIGITS = 15;

/** The changes to the address that add this variant to the others. */
function adding({ name, value, excludes }: Offer): Variant {
  return { [name]: value, ...(excludes && { [excludes]: undefined }) };
}

function smallPrint({ possible, hands, rows }: Bound): string {
  if (Math.max(hands.length, rows.length) > MOST_DIGITS) {
    return say("variant_verdict", { possible });
  }
  return say("variant_counts", { possible, hands: groupDigits(hands), rows: groupDigits(rows) });
}

/** A button for each variant, which turns it on or off. */
export function Variants({ setting }: { setting: Setting }): JSX.Element {
  function button(offer: Offer): JSX.Element {
    const isOn = isChosen(setting, offer);
    const change = isOn ? { [offer.name]: undefined } : adding(offer);
    const { ok: bound } = attempt("bound", isOn ? setting : { ...setting, ...change });
    return (
      <button key={offer.name} aria-pressed={isOn} onClick={() => update({ ...change })}>
        <b>{say(offer.label)}</b> <span>{bound && smallPrint(bound)}</span>
      </button>
    );
  }
  return (
    <section class="variants">
      <h2>{say("variant_heading")}</h2>
      <div role="group" aria-label={say("variant_heading")}>
        {OFFERS.map(button)}
      </div>
    </section>
  );
}

/** For an impossible trick, the variants that are possible, and any routine that performs it. */
export function WaysRound({ bound, rules }: { bound: Bound; rules?: string }): JSX.Element | null {
  const { waysOut, routine: name } = bound;
  if (waysOut.length === 0 && !name) return null;
  const routine = name && <a href={link("learn", { routine: name, rules })}>{name}</a>;
  return (
    <div class="diagnosis stack">
      {waysOut.length > 0 && (
        <div class="bar">
          <span>{say("explore_ways_out")}</span>
          {waysOut.map(({ condition, variant }) => (
            <button key={condition} onClick={() => update(variantOf(variant))}>
              {condition}
            </button>
          ))}
        </div>
      )}
      {routine && <p>{sayRich("explore_way_round", { routine })}</p>}
    </div>
  );
}
