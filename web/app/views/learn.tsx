// The view Learn, which teaches one hand of any trick, scene by scene and in either role. The
// address holds the hand's row, so that a lesson can be linked to.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  type Answer,
  type Card,
  type Lesson as LessonData,
  type Reply,
  type Role,
  type Setting,
  type Trick,
  attempt,
  call,
  dealOne,
  ids,
} from "../core";
import { Fault } from "../parts/controls";
import { Lesson } from "../parts/lesson";
import { Picker } from "../parts/picker";
import { RoleSwitch } from "../parts/role";
import { Routines } from "../parts/routines";
import { type ViewProps, update } from "../route";
import { CLASSIC, LARGEST, toRoutine, trickOf, useTrick } from "../routines";
import { say } from "../wording";

/** A hand is taught as it is played in the first round, unless a link gives a row and a round. */
const FIRST_ROUND = 1;

/** The hands that these routines open with. */
const EXAMPLE_HANDS = new Map([
  [CLASSIC, "JC 8D 6H AD 2C"],
  [LARGEST, "17 38 62 116 120"],
]);

/** The row to teach when the link names none. A trick without an example gets a fixed deal. */
function exampleRow(setting: Setting, trick: Trick): string {
  const hand = EXAMPLE_HANDS.get(trick.routine ?? "");
  const example = hand
    ? call("enter", setting, "assistant", FIRST_ROUND, [], hand)
    : call("deal", setting, /* seed */ "1", FIRST_ROUND, /* count */ 1)[0];
  return ids(example?.answer?.shown ?? []);
}

/** The lesson for a link's row and round, or an error if either is bad. */
function lessonFor(setting: Setting, role: Role, round: number, row: string): Reply<LessonData> {
  if (!Number.isSafeInteger(round) || round < 1) return { error: say("round_invalid") };
  return attempt("lesson", setting, role, round, row);
}

/** A lesson, or the picker while the person chooses a hand for one. */
export function Learn({ parameters, rules }: ViewProps): JSX.Element {
  const { row } = parameters;
  const role: Role = parameters.role === "magician" ? "magician" : "assistant";
  const round = Number(parameters.round ?? FIRST_ROUND);

  // If the link's trick can't be used, the classic trick is taught under the error.
  const linkedSetting: Setting = { ...trickOf(parameters), rules };
  const settingKey = JSON.stringify(linkedSetting);
  const linkedTrick = useTrick(linkedSetting);
  const setting = linkedTrick.ok ? linkedSetting : { rules };
  const trick = linkedTrick.ok ?? call("describe", setting);

  const linkedLesson = useMemo(() => {
    if (row === undefined || !linkedTrick.ok) return undefined;
    return lessonFor(setting, role, round, row);
  }, [settingKey, role, round, row]);
  const lesson =
    linkedLesson?.ok ?? call("lesson", setting, role, FIRST_ROUND, exampleRow(setting, trick));

  // This is null unless a hand is being chosen. The cards don't carry over to another lesson.
  const [picked, setPicked] = useState<Card[] | null>(null);
  useLayoutEffect(() => setPicked(null), [settingKey, role, row]);

  function chooseRoutine(name: string): void {
    setPicked(null);
    update({ row: undefined, round: undefined, ...toRoutine(name) });
  }

  /** Goes to the lesson for an answer, by putting its row in the address. */
  function study({ shown }: Answer): void {
    setPicked(null);
    // If the link's trick can't be used, this row is the classic trick's. The link's trick is then
    // dropped from the address, so that the row is read as it was meant.
    const trickChanges = linkedTrick.ok ? {} : toRoutine();
    update({ row: ids(shown), round: undefined, ...trickChanges });
  }

  /** Follows the picker, which gives an answer once the hand is complete. */
  function changeHand(cards: Card[], answer: Answer | null): void {
    if (answer) study(answer);
    else setPicked(cards);
  }

  return (
    <>
      <RoleSwitch role={role} />
      <Routines trick={trick} onChange={chooseRoutine} />
      <Fault text={linkedTrick.error && say("learn_bad_trick", { error: linkedTrick.error })} />
      <Fault text={linkedLesson?.error && say("learn_bad_cards", { error: linkedLesson.error })} />
      {picked ? (
        <Picker
          setting={setting}
          trick={trick}
          given={picked}
          role="assistant"
          round={FIRST_ROUND}
          invitation={say("learn_ask_for_cards", { count: trick.hand })}
          onChange={changeHand}
        >
          <button onClick={() => setPicked(null)}>{say("button_cancel")}</button>
        </Picker>
      ) : (
        <>
          {lesson.role !== role && <p class="aside">{say("learn_magician_only")}</p>}
          <Lesson key={[settingKey, role, row].join()} scenes={lesson.scenes} />
          <div class="bar">
            <button onClick={() => study(dealOne(setting, FIRST_ROUND).answer)}>
              {say("learn_deal_another")}
            </button>
            <button onClick={() => setPicked([])}>{say("learn_choose_hand")}</button>
          </div>
        </>
      )}
    </>
  );
}
