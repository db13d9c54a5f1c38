// The view Explore. For any sizes of deck, hand and row, it shows the two counts that decide
// whether the trick is possible, the same for its variants, and a map of what the deck allows. For
// a tiny trick, one with few enough hands and rows to draw, it also lets the person pair each hand
// with a row.
//
// The library's `Bound` holds a trick's sizes, its counts of hands and of rows, and the verdict.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Bound, attempt, call } from "../core";
import { Code, Fault, NumberField } from "../parts/controls";
import type { ViewProps } from "../model";
import { link, update } from "../route";
import { LARGEST } from "../routines";
import { type Variant, hasVariant, variantOf } from "../variants";
import { type LabelId, say, sayRich } from "../wording";
import { Counts, Reasons } from "./explore/counts";
import { DeckMap } from "./explore/map";
import { Pairing } from "./explore/pairing";
import { Variants, WaysRound } from "./explore/variants";

/** A trick's sizes, as a link gives them. */
type Sizes = Record<"deck" | "hand" | "show", string> & {
  /** The number on a tiny trick's first card, if that isn't 1. */
  from?: string;
};

const EXAMPLES: [LabelId, Sizes][] = [
  ["explore_example_classic", { deck: "52", hand: "5", show: "4" }],
  ["explore_example_largest", { deck: "124", hand: "5", show: "4" }],
  // Its cards are those of the routine `eight`, and of that routine's printed deck.
  ["explore_example_tiny", { deck: "8", hand: "3", show: "2", from: "0" }],
];

function sizesOf({ deck, hand, show }: Bound): Sizes {
  return { deck, hand: String(hand), show: String(show) };
}

/** A name for a trick, such as "52-5-4". */
function nameOf({ deck, hand, show }: Bound): string {
  return `${deck}-${hand}-${show}`;
}

/** Fields for the three sizes, and all that follows from them. */
export function Explore({ game, parameters }: ViewProps): JSX.Element {
  const { deck = "52", hand = "5", show } = parameters;
  const rules = game.linkedRules;
  const variant = variantOf(parameters);
  const variantKey = JSON.stringify(variant);
  const isVariant = hasVariant(variant);
  const setting = { deck, hand, show, ...variant };
  const { ok: bound, error } = useMemo(
    () => attempt("bound", setting),
    [deck, hand, show, variantKey],
  );
  // The map doesn't depend on the hand, so the smallest stands in for one that may be invalid.
  const cells = useMemo(
    () => attempt("map", { deck, hand: "2", ...variant }).ok,
    [deck, variantKey],
  );
  // Only a tiny, plain trick has a graph. It is played from its pairs, and needs no method or plan.
  const from = parameters.from === "0" ? "0" : undefined;
  const graph = useMemo(() => bound && call("graph", { ...setting, from }), [bound, from]);
  return (
    <>
      <div class="bar">
        <NumberField
          label={say("explore_deck")}
          value={deck}
          onInput={(deck) => update({ deck })}
        />
        <NumberField
          label={say("explore_hand")}
          value={hand}
          onInput={(hand) => update({ hand })}
        />
        <NumberField
          label={say("explore_shown")}
          value={show ?? String(bound?.show ?? "")}
          onInput={(show) => update({ show })}
        />
      </div>
      <Fault text={error} />
      {bound && (
        <Counts bound={bound} hasChoices={variant["spectator-hides"] !== undefined}>
          {!graph && <PlayLink bound={bound} variant={variant} rules={rules} />}
        </Counts>
      )}
      {bound && !graph && <PlanAdvice bound={bound} isVariant={isVariant} />}
      {bound && <WaysRound bound={bound} rules={rules} />}
      <div class="bar">
        {EXAMPLES.map(([label, sizes]) => (
          <button
            key={label}
            onClick={() => update({ from: undefined, ...variantOf({}), ...sizes })}
          >
            {say(label)}
          </button>
        ))}
        <a class="button" href={link("perform", { hand: "13", show: "7", rules })}>
          {say("explore_play_bridge")}
        </a>
      </div>
      {bound && <Reasons bound={bound} variant={isVariant ? variant : undefined} />}
      {bound && graph && (
        <Pairing
          key={nameOf(bound)}
          name={nameOf(bound)}
          setting={{ ...sizesOf(bound), from }}
          isPossible={bound.possible}
          graph={graph}
          rules={rules}
        />
      )}
      <Variants setting={setting} />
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

interface PlayLinkProps {
  bound: Bound;
  variant: Variant;
  rules?: string;
}

/** A link to Perform, if the page can play the trick. */
function PlayLink({ bound, variant, rules }: PlayLinkProps): JSX.Element | null {
  if (!bound.method && !bound.canMatch) return null;
  // The 124-card trick's routine numbers the cards from 0, as Learn and the printed deck do.
  const trick =
    nameOf(bound) === "124-5-4" && !hasVariant(variant)
      ? { routine: LARGEST }
      : { ...sizesOf(bound), ...variant, method: bound.method ? undefined : "matching" };
  return (
    <a class="button" href={link("perform", { ...trick, rules })}>
      {say("explore_play")}
    </a>
  );
}

interface PlanAdviceProps {
  bound: Bound;
  isVariant: boolean;
}

/**
 * Shows the command that finds a way to play a trick which is possible, but which the page can't
 * play. Only a plain trick has a plan to search for.
 */
function PlanAdvice({ bound, isVariant }: PlanAdviceProps): JSX.Element | null {
  if (!bound.possible || bound.method || bound.canMatch) return null;
  if (isVariant) return <p class="diagnosis">{say("explore_variant_unplayed")}</p>;
  const { deck, hand, show } = bound;
  const command = <Code text={`cheney plan --deck ${deck} --hand ${hand} --show ${show}`} />;
  return <p class="diagnosis">{sayRich("explore_needs_plan", { command })}</p>;
}
