// The method and the rules in play, in a few words that two partners can compare.

import type { Trick } from "../core";
import { CLASSIC } from "../routines";
import { say } from "../wording";

/** Such as "Rules: mit", "Method: ladder" or "Method: piquet, with rules custom 3F9A2C". */
export function methodName({ routine, method, rules }: Trick): string {
  const name = routine ?? method;
  if (!rules) return say("method_alone", { method: name });
  const rulesName = rules.isCustom ? say("method_custom_rules", { code: rules.name }) : rules.name;
  if (routine === CLASSIC) return say("method_classic", { rules: rulesName });
  // The default rules are the classic trick's, and their name would mislead beside another routine.
  if (rules.name === CLASSIC) return say("method_alone", { method: name });
  return say("method_with_rules", { method: name, rules: rulesName });
}
