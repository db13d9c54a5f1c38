// A walk through one hand of any trick, scene by scene and in either role. The address holds the
// hand's `cards`, or else a `row` that was shown, so that the walk can be linked to.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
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
  randomSeed,
} from "../../core";
import { type ViewProps, linkTo, settingOf } from "../../model";
import { Fault } from "../../parts/controls";
import { Lesson } from "../../parts/lesson";
import { Picker } from "../../parts/picker";
import { RoleSwitch } from "../../parts/role";
import { Routines } from "../../parts/routines";
import { type Parameters, update } from "../../route";
import { CLASSIC, LARGEST, toRoutine } from "../../routines";
import { say } from "../../wording";

/** A hand is taught as it is played in the first round, unless a link gives a round. */
const FIRST_ROUND = 1;
/** The seed of the hand that a trick opens with. */
const OPENING_SEED = "1";

/** The hands that these routines open with. */
const OPENING_HANDS = new Map([
  [CLASSIC, "JC 8D 6H AD 2C"],
  [LARGEST, "17 38 62 116 120"],
]);

/** The hand to teach when the link names none. Most routines open with what sets them apart. */
function openingHand(setting: Setting, trick: Trick): string {
  const chosen = OPENING_HANDS.get(trick.routine ?? "");
  if (chosen) return chosen;
  const [rarest] = trick.routine ? call("examples", setting, OPENING_SEED) : [];
  if (rarest) return ids(rarest);
  const [dealt] = call("deal", setting, OPENING_SEED, FIRST_ROUND, /* count */ 1);
  return ids(dealt?.hand ?? []);
}

/** The lesson for a hand, or an error if the text isn't one. */
function lessonOfHand(
  setting: Setting,
  role: Role,
  round: number,
  hand: string,
): Reply<LessonData> {
  const entered = attempt("enter", setting, "assistant", round, [], hand);
  if (!entered.ok) return entered;
  if (!entered.ok.answer) return { error: say("learn_too_few_cards") };
  return attempt("lesson", setting, role, round, ids(entered.ok.answer.shown));
}

/** The lesson for a link's cards or row, or an error if they are bad. A link may have neither. */
function linkedLesson(
  setting: Setting,
  role: Role,
  { cards, row, round: roundText }: Parameters,
): Reply<LessonData> | undefined {
  if (cards === undefined && row === undefined) return undefined;
  const round = Number(roundText ?? FIRST_ROUND);
  if (!Number.isSafeInteger(round) || round < 1) return { error: say("round_invalid") };
  if (row !== undefined) return attempt("lesson", setting, role, round, row);
  return lessonOfHand(setting, role, round, cards ?? "");
}

interface WalkProps extends ViewProps {
  /** The link's trick, or the reason that it can't be played. */
  linkedTrick: Reply<Trick>;
  hasCourse: boolean;
}

/** A lesson, or the picker while the person chooses a hand for one. */
export function Walk({ game, parameters, linkedTrick, hasCourse }: WalkProps): JSX.Element {
  const { cards, row, round } = parameters;
  const role = game.role ?? "assistant";

  // If the link's trick can't be used, the classic trick is taught under the error.
  const linkedSetting = settingOf(game);
  const settingKey = JSON.stringify(linkedSetting);
  const setting = linkedTrick.ok ? linkedSetting : { rules: game.rules };
  const trick = linkedTrick.ok ?? call("describe", setting);

  const lessonKey = JSON.stringify([settingKey, role, round, row, cards]);
  const { lesson, error } = useMemo(() => {
    const linked = linkedTrick.ok && linkedLesson(setting, role, parameters);
    const opening = (): LessonData | undefined =>
      lessonOfHand(setting, role, FIRST_ROUND, openingHand(setting, trick)).ok;
    return { lesson: linked?.ok ?? opening(), error: linked?.error };
  }, [lessonKey]);

  // This is null unless a hand is being chosen. The cards don't carry over to another lesson.
  const [picked, setPicked] = useState<Card[] | null>(null);
  // The hands still to deal, which show each of the routine's cases in turn.
  const examples = useRef<Card[][]>([]);
  useLayoutEffect(() => setPicked(null), [lessonKey]);
  useLayoutEffect(() => {
    examples.current = [];
  }, [settingKey]);

  function chooseRoutine(name: string): void {
    setPicked(null);
    update({ walk: "on", cards: undefined, row: undefined, round: undefined, ...toRoutine(name) });
  }

  /** Goes to the lesson for a hand, by putting it in the address. */
  function study(hand: Card[]): void {
    setPicked(null);
    // If the link's trick can't be used, this hand is the classic trick's. The link's trick is then
    // dropped from the address, so that the hand is read as it was meant.
    const trickChanges = linkedTrick.ok ? {} : toRoutine();
    update({
      cards: ids(hand),
      row: undefined,
      round: undefined,
      walk: undefined,
      ...trickChanges,
    });
  }

  function dealAnother(): void {
    if (examples.current.length === 0 && trick.routine) {
      examples.current = call("examples", setting, randomSeed());
    }
    study(examples.current.pop() ?? dealOne(setting, FIRST_ROUND).hand);
  }

  /** Follows the picker, which gives an answer once the hand is complete. */
  function changeHand(hand: Card[], answer: Answer | null): void {
    if (answer) study(hand);
    else setPicked(hand);
  }

  return (
    <>
      <RoleSwitch role={role} />
      <Routines trick={trick} onChange={chooseRoutine} />
      <Fault text={linkedTrick.error && say("learn_bad_trick", { error: linkedTrick.error })} />
      <Fault text={error && say("learn_bad_cards", { error })} />
      {picked && (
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
      )}
      {!picked && lesson && (
        <>
          {lesson.role !== role && <p class="aside">{say("learn_magician_only")}</p>}
          <Lesson key={lessonKey} scenes={lesson.scenes} />
          <div class="bar">
            {parameters.back === "practise" && (
              <a class="button" href={linkTo("practise", game)}>
                {say("learn_back_to_practice")}
              </a>
            )}
            <button onClick={dealAnother}>{say("learn_deal_another")}</button>
            <button onClick={() => setPicked([])}>{say("learn_choose_hand")}</button>
            {hasCourse && (
              <a class="button" href={linkTo("learn", game)}>
                {say("learn_to_course")}
              </a>
            )}
          </div>
        </>
      )}
    </>
  );
}
