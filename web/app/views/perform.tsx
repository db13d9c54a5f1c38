// The page takes a role. It gives neither the hidden cards nor the method away until asked.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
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
import { Cloth, Spread } from "../parts/cards";
import { Fault, Fixes, NumberField, Onward, Switch, sentence } from "../parts/controls";
import { Picker, type Typed } from "../parts/picker";
import { type ViewProps, link, update } from "../route";

export function Perform({ parameters, rules }: ViewProps): JSX.Element {
  const { deck, hand, show, from, method } = parameters;
  const setting: Setting = { deck, hand, show, from, method, rules };
  const key = JSON.stringify(setting);
  const trick = useMemo(() => attempt("describe", setting), [key]);
  const role: Role = parameters.role === "magician" ? "magician" : "assistant";
  // Cards that were refused, which are tried again once the setting has changed as advised.
  const [refused, setRefused] = useState<Typed>();
  const fix = ({ change }: Fix, typed?: Typed): void => {
    setRefused(typed);
    update({ ...change });
  };
  useLayoutEffect(() => setRefused(undefined), [key]);
  const classic = (
    <a href={link("perform", { rules: parameters.rules })}>Back to the classic trick</a>
  );
  if (!trick.ok) {
    return (
      <>
        <Fault text={trick.error} />
        <Fixes fixes={trick.fixes} onFix={fix} />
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
      <Rounds
        key={key + role}
        setting={setting}
        trick={trick.ok}
        role={role}
        linkedRules={parameters.rules}
        refused={refused}
        onFix={fix}
      />
      {!trick.ok.isClassic && (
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
        <Cloth caption={given.length === 0 ? start : `${wanted - given.length} more.`}>
          <Spread label="Cards so far" cards={given} gaps={wanted - given.length} />
        </Cloth>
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
    row: ids(answer.shown),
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
            cards={answer.shown}
            hidden={answer.hidden}
            turned={turned}
          />
        </div>
      </Cloth>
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
