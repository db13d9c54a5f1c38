// The variants of a trick, as a link asks for them. How each is played is the library's business.

import type { Setting } from "./core";
import type { Parameters } from "./route";
import type { LabelId } from "./wording";

/** The parts of a setting that ask for a variant of the trick. */
export type Variant = Pick<Setting, "spectator-hides" | "turns" | "unordered" | "hidden-in-row">;

/** The variant that a link asks for. Every part is present, so that it can replace another. */
export function variantOf(parameters: Parameters | Variant): Variant & Parameters {
  return {
    "spectator-hides": parameters["spectator-hides"],
    turns: parameters.turns,
    unordered: parameters.unordered,
    "hidden-in-row": parameters["hidden-in-row"],
  };
}

/** A variant that a person can turn on. */
export interface Offer {
  label: LabelId;
  /** The part of the address that asks for it. */
  name: keyof Variant;
  value: string;
  /** The part that can't go with it. */
  excludes?: keyof Variant;
}

export const OFFERS: Offer[] = [
  { label: "variant_offer_spectator_hides", name: "spectator-hides", value: "on" },
  { label: "variant_offer_turns", name: "turns", value: "2" },
  { label: "variant_offer_unordered", name: "unordered", value: "on", excludes: "hidden-in-row" },
  { label: "variant_offer_in_row", name: "hidden-in-row", value: "on", excludes: "unordered" },
];

/** Whether a setting asks for this variant. One way for a card to lie is no variant. */
export function isChosen(setting: Setting, { name }: Offer): boolean {
  return setting[name] !== undefined && !(name === "turns" && setting.turns === "1");
}

/** Whether a setting asks for any variant. */
export function hasVariant(setting: Setting): boolean {
  return OFFERS.some((offer) => isChosen(setting, offer));
}
