// One round after another in Perform, in one role.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type Answer,
  type Card,
  type Entered,
  type Fix,
  type Role,
  type Setting,
  type Trick,
  attempt,
  call,
  ids,
} from "../core";
import { Fault, NumberField } from "../parts/controls";
import { Picker, type Typed, wantedBy } from "../parts/picker";
import { link } from "../route";
import { Outcome } from "./outcome";
import { isRound, keepPlace, readPlace } from "./performance";

interface RoundsProps {
  setting: Setting;
  trick: Trick;
  role: Role;
  linkedRules?: string;
  /** Cards to start with, in the place of any that were kept. */
  refused?: Typed;
  isStaged: boolean;
  isAloud: boolean;
  onFix: (fix: Fix, typed: Typed) => void;
  /** Goes beside the round and the rules. */
  children: ComponentChildren;
}

const NO_CARDS: Entered = { given: [], answer: null };

export function Rounds(props: RoundsProps): JSX.Element {
  const { setting, trick, role, linkedRules, refused, isStaged, isAloud, onFix, children } = props;
  // A change of rules doesn't end a performance.
  const performance = JSON.stringify({ ...setting, rules: undefined });
  const [kept] = useState(() => readPlace(performance));
  const [roundText, setRoundText] = useState(String(kept.round));
  const [round, setRound] = useState(kept.round);
  const enter = (...cards: Typed): Entered | undefined =>
    attempt("enter", setting, role, round, ...cards).ok;
  const [{ given, answer }, setEntered] = useState(
    () => enter(...(refused ?? [[], kept.cards[role] ?? ""])) ?? NO_CARDS,
  );
  const change = (given: Card[], answer: Answer | null = null): void =>
    setEntered({ given, answer });
  useLayoutEffect(() => keepPlace(performance, round, role, ids(given)), [round, given]);

  // After a round, the focus goes back to the cards, and not to a box that would raise a keyboard.
  // It moves at once, or it could leave the box while the next hand is being typed.
  const table = useRef<HTMLDivElement>(null);
  const hasPlayed = useRef(false);
  const wanted = wantedBy(role, trick);
  useLayoutEffect(() => {
    const first = given.length === wanted ? ".entered button" : ".deck [tabindex='0']";
    if (hasPlayed.current)
      table.current?.querySelector<HTMLElement>(first)?.focus({ preventScroll: true });
    hasPlayed.current ||= answer !== null;
    if (answer) scrollTo(0, 0);
  }, [answer]);

  const typeRound = (text: string): void => {
    setRoundText(text);
    if (isRound(text)) setRound(Number(text));
  };
  const next = (): void => {
    typeRound(String(round + 1));
    change([]);
  };
  const lesson = ({ shown, seen }: Answer): string =>
    link("learn", {
      ...setting,
      rules: linkedRules,
      role,
      row: ids(role === "assistant" ? shown : seen),
      round: trick.byRound ? String(round) : undefined,
    });
  const rules = `Rules: ${call("rules", setting.rules ?? "").preset ?? "custom"}`;
  const unchanged = !answer && given.length === wanted ? enter([], ids(given)) : undefined;
  return (
    <div class="stack" ref={table}>
      <div class="bar aside standing">
        {trick.byRound && !answer ? (
          <NumberField label="Round" value={roundText} onInput={typeRound} />
        ) : (
          <span>Round {round}</span>
        )}
        {isStaged ? (
          <span>{rules}</span>
        ) : (
          <a href={link("rules", { routine: setting.routine, rules: linkedRules })}>{rules}</a>
        )}
        {children}
      </div>
      {answer ? (
        <Outcome {...{ answer, role, isAloud }} onNext={next}>
          <button onClick={() => change(given.slice(0, -1))}>Undo</button>
          <button onClick={() => change(given)}>Change a card</button>
          {!isStaged && (
            <a class="button" href={lesson(answer)}>
              How?
            </a>
          )}
        </Outcome>
      ) : isRound(roundText) ? (
        <Picker
          {...{ setting, trick, role, round, given, onFix }}
          start={
            role === "assistant"
              ? `Pick any ${wanted} cards.`
              : `Give me the ${wanted} shown, in order.`
          }
          isSecret={role === "assistant"}
          onChange={change}
        >
          {unchanged && <button onClick={() => setEntered(unchanged)}>Done</button>}
        </Picker>
      ) : (
        <Fault text="rounds are whole numbers from 1" />
      )}
    </div>
  );
}
