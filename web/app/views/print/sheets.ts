// The numbered worksheets that an address asks for.

import { useMemo } from "preact/hooks";
import { type Reply, type Setting, type Worksheets, attempt } from "../../core";
import type { Parameters } from "../../route";
import { say } from "../../wording";

/** More sheets than this would make the page slow to draw. */
const MOST_SHEETS = 100;

export interface SheetRun {
  /** The first sheet's number, as it was typed. */
  first: string;
  reply: Reply<Worksheets>;
}

function dealRun(setting: Setting, first: string | undefined, countText: string): SheetRun {
  const count = Number(countText);
  if (!Number.isInteger(count) || count < 1 || count > MOST_SHEETS) {
    return { first: first ?? "1", reply: { error: say("print_bad_count", { most: MOST_SHEETS }) } };
  }
  const reply = attempt("worksheets", setting, first ?? "1", count);
  // A number that was asked for keeps its problems. Without one, the sheets should have no repeats.
  const better = first === undefined ? reply.ok?.betterNumber : undefined;
  return better ? dealRun(setting, better, countText) : { first: first ?? "1", reply };
}

/** The run of sheets that starts at the parameter `seed`, and has `count` of them. */
export function useSheetRun(setting: Setting, { seed, count = "1" }: Parameters): SheetRun {
  return useMemo(() => dealRun(setting, seed, count), [JSON.stringify(setting), seed, count]);
}
