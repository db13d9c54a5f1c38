// Stepping through one hand of any trick, in either role.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Card, type Role, type Setting, attempt, call, dealOne, ids } from "../core";
import { Fault } from "../parts/controls";
import { Lesson } from "../parts/lesson";
import { Picker } from "../parts/picker";
import { RoleSwitch } from "../parts/role";
import { Routines } from "../parts/routines";
import { type ViewProps, update } from "../route";
import { CLASSIC, LARGEST, toRoutine, trickOf, useTrick } from "../routines";

/** The hands that these routines open with. The others open with a dealt one. */
const EXAMPLES = new Map([
  [CLASSIC, "JC 8D 6H AD 2C"],
  [LARGEST, "17 38 62 116 120"],
]);

export function Learn({ parameters, rules }: ViewProps): JSX.Element {
  const { row } = parameters;
  const role: Role = parameters.role === "magician" ? "magician" : "assistant";
  const round = Number(parameters.round ?? 1);
  const [given, setGiven] = useState<Card[] | null>(null);

  const asked: Setting = { ...trickOf(parameters), rules };
  const key = JSON.stringify(asked);
  const described = useTrick(asked);
  const setting = described.ok ? asked : { rules };
  const trick = described.ok ?? call("describe", setting);

  // Cards that were picked for one trick or lesson don't carry over to another.
  useLayoutEffect(() => setGiven(null), [key, role, row]);

  const example = (): string => {
    const hand = EXAMPLES.get(trick.routine ?? "");
    const answer = hand
      ? call("enter", setting, "assistant", 1, [], hand).answer
      : call("deal", setting, "1", 1, 1)[0]?.answer;
    return ids(answer?.shown ?? []);
  };
  const linked = useMemo(() => {
    if (row === undefined || !described.ok) return undefined;
    return Number.isSafeInteger(round) && round > 0
      ? attempt("lesson", setting, role, round, row)
      : { error: "rounds are whole numbers from 1" };
  }, [key, role, round, row]);
  const { scenes } = linked?.ok ?? call("lesson", setting, role, 1, example());

  const study = (row?: Card[], changes = {}): void => {
    setGiven(null);
    update({ row: row && ids(row), round: undefined, ...changes });
  };
  const reset = described.ok ? {} : toRoutine();
  return (
    <>
      <RoleSwitch role={role} />
      <Routines trick={trick} onChange={(name) => study(undefined, toRoutine(name))} />
      <Fault text={described.error && `the link's trick can't be used: ${described.error}`} />
      <Fault text={linked?.error && `the link's cards can't be used: ${linked.error}`} />
      {given ? (
        <Picker
          {...{ setting, trick, given }}
          role="assistant"
          round={1}
          start={`Pick ${trick.hand} cards to study.`}
          onChange={(cards, answer) => (answer ? study(answer.shown, reset) : setGiven(cards))}
        >
          <button onClick={() => setGiven(null)}>Cancel</button>
        </Picker>
      ) : (
        <>
          {linked?.ok && linked.ok.role !== role && (
            <p class="aside">
              This is the magician’s lesson, since the row doesn’t say which cards are face down.
            </p>
          )}
          <Lesson key={[key, role, row].join()} scenes={scenes} />
          <div class="bar">
            <button onClick={() => study(dealOne(setting, 1).answer.shown, reset)}>
              Deal another
            </button>
            <button onClick={() => setGiven([])}>Choose a hand</button>
          </div>
        </>
      )}
    </>
  );
}
