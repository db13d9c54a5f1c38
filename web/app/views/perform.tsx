// The page takes a role. It gives neither the hidden cards nor the method away until asked.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type Answer,
  type Card,
  type Fix,
  type Role,
  type Setting,
  type Trick,
  attempt,
  ids,
} from "../core";
import { Cloth, Inline, Spread } from "../parts/cards";
import { Fault, Fixes, NumberField, Onward, Switch, sentence } from "../parts/controls";
import { Picker, SoFar, type Typed } from "../parts/picker";
import { Routines } from "../parts/routines";
import { type ViewProps, link, update } from "../route";
import { toRoutine, trickOf, useTrick } from "../routines";

export function Perform({ parameters, rules }: ViewProps): JSX.Element {
  const setting: Setting = { ...trickOf(parameters), rules };
  const key = JSON.stringify(setting);
  const trick = useTrick(setting);
  const role: Role = parameters.role === "magician" ? "magician" : "assistant";
  // Cards that were refused, which are tried again once the setting has changed as advised.
  const [refused, setRefused] = useState<Typed>();
  const fix = ({ change }: Fix, typed?: Typed): void => {
    setRefused(typed);
    update(
      change.routine
        ? toRoutine(change.routine)
        : { routine: undefined, codebook: undefined, ...change },
    );
  };
  useLayoutEffect(() => setRefused(undefined), [key]);
  const classic = (
    <a href={link("perform", { rules: parameters.rules })}>Back to the classic trick</a>
  );
  const routines = <Routines trick={trick.ok} onChange={(name) => update(toRoutine(name))} />;
  if (!trick.ok) {
    return (
      <>
        <Fault text={trick.error} />
        <Fixes fixes={trick.fixes} onFix={fix} />
        {routines}
        <p class="aside">{classic}</p>
      </>
    );
  }
  return (
    <>
      <div class="bar">
        <span class="aside">This page is the</span>
        <Switch
          label="This page's role"
          value={role}
          options={[
            ["assistant", "Assistant"],
            ["magician", "Magician"],
          ]}
          onChange={(role) => update({ role })}
        />
      </div>
      {routines}
      <Rounds
        key={key + role}
        setting={setting}
        trick={trick.ok}
        role={role}
        linkedRules={parameters.rules}
        refused={refused}
        onFix={fix}
      />
      {!trick.ok.routine && (
        <p class="aside">
          {trick.ok.hand} cards from {BigInt(trick.ok.deck).toLocaleString("en")}, {trick.ok.show}{" "}
          shown. {classic}
        </p>
      )}
    </>
  );
}

function Rounds({
  setting,
  trick,
  role,
  linkedRules,
  refused,
  onFix,
}: {
  setting: Setting;
  trick: Trick;
  role: Role;
  linkedRules?: string;
  refused?: Typed;
  onFix: (fix: Fix, typed: Typed) => void;
}): JSX.Element {
  const [roundText, setRoundText] = useState("1");
  const [retried] = useState(() => refused && attempt("enter", setting, role, 1, ...refused).ok);
  const [given, setGiven] = useState(retried?.given ?? []);
  const [answer, setAnswer] = useState(retried?.answer ?? null);
  const [turned, setTurned] = useState(false);
  const isRound = /^[1-9]\d{0,8}$/.test(roundText.trim());
  const round = isRound ? Number(roundText) : 1;
  const change = (cards: Card[], found: Answer | null): void => {
    setGiven(cards);
    setAnswer(found);
    setTurned(false);
  };
  // After a round, the focus goes back to the deck, and not to a box that would raise a keyboard.
  // It moves at once, or it could leave the box while the next hand is being typed.
  const picker = useRef<HTMLDivElement>(null);
  const hasPlayed = useRef(false);
  useLayoutEffect(() => {
    if (hasPlayed.current)
      picker.current
        ?.querySelector<HTMLElement>(".deck [tabindex='0']")
        ?.focus({ preventScroll: true });
    hasPlayed.current ||= answer !== null;
    if (answer) scrollTo(0, 0);
  }, [answer]);

  if (!answer) {
    const wanted = role === "assistant" ? trick.hand : trick.show;
    const start =
      role === "assistant" ? `Pick any ${wanted} cards.` : `Give me the ${wanted} shown, in order.`;
    return (
      <div class="stack" ref={picker}>
        <SoFar {...{ trick, role, given, start }} />
        {trick.byRound && (
          <div class="bar">
            <NumberField label="Round" value={roundText} onInput={setRoundText} />
          </div>
        )}
        {isRound ? (
          <Picker {...{ setting, trick, role, round, given, onFix }} onChange={change} />
        ) : (
          <Fault text="rounds are whole numbers from 1" />
        )}
      </div>
    );
  }

  const them = answer.hidden.length > 1 ? "them" : "it";
  const names = answer.hidden.map((card) => (card.suit === null ? card.name : `the ${card.name}`));
  const waiting =
    role === "assistant"
      ? "Show these to the magician, in this order."
      : "I know what you are hiding.";
  const lesson = link("learn", {
    ...setting,
    rules: linkedRules,
    role,
    row: ids(role === "assistant" ? answer.shown : answer.seen),
    round: trick.byRound ? String(round) : undefined,
  });
  const next = (): void => {
    setRoundText(String(round + 1));
    change([], null);
  };
  return (
    <>
      <Cloth caption={turned ? sentence(new Intl.ListFormat("en-GB").format(names)) : waiting}>
        <div class={turned ? undefined : "turnable"} onClick={() => setTurned(true)}>
          <Spread
            label="The row, then the hidden cards"
            cards={answer.seen}
            hidden={answer.hidden}
            turned={turned}
          />
        </div>
      </Cloth>
      {role === "assistant" && <FaceDown row={answer.shown} />}
      <div class="bar">
        <Onward onClick={turned ? next : () => setTurned(true)}>
          {turned ? "Next round" : `Turn ${them} over`}
        </Onward>
        {!turned && <button onClick={next}>Next round</button>}
        <button onClick={() => change(given.slice(0, -1), null)}>Undo</button>
        <a class="button" href={lesson}>
          How?
        </a>
      </div>
    </>
  );
}

/** Which cards the backs stand for: in small print, and only when asked. */
function FaceDown({ row }: { row: Card[] }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const places = row.flatMap((card, at) => (card.down ? [{ card, at }] : []));
  if (places.length === 0) return null;
  return (
    <div class="bar">
      <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Which go face down?
      </button>
      <span class="aside peek" role="status">
        {isOpen &&
          places.map(({ card, at }) => (
            <span key={at}>
              Place {at + 1}: <Inline cards={[{ ...card, down: false }]} />.{" "}
            </span>
          ))}
      </span>
    </div>
  );
}
