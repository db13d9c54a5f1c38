// Stepping through one hand of any trick, in either role.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Card, type Role, type Setting, attempt, call, dealOne, ids } from "../core";
import { DECK_OPTIONS, deckOf } from "../decks";
import { Cloth, Spread } from "../parts/cards";
import { Fault, Switch } from "../parts/controls";
import { Lesson } from "../parts/lesson";
import { Picker } from "../parts/picker";
import { type ViewProps, update } from "../route";

const NO_TRICK = { deck: undefined, hand: undefined, show: undefined, from: undefined };

export function Learn({ parameters, rules }: ViewProps): JSX.Element {
  const { deck, hand, show, from, method, row } = parameters;
  const role: Role = parameters.role === "magician" ? "magician" : "assistant";
  const round = Number(parameters.round ?? 1);
  const [given, setGiven] = useState<Card[] | null>(null);

  const taught = deckOf(method);
  const isTaught = method === taught.name || !(deck ?? hand ?? show ?? from ?? method);
  const asked: Setting = {
    ...(isTaught ? taught.setting : { deck, hand, show, from, method }),
    rules,
  };
  const key = JSON.stringify(asked);
  const described = useMemo(() => attempt("describe", asked), [key]);
  const setting = described.ok ? asked : { rules };
  const trick = described.ok ?? call("describe", setting);

  const example = (): string => {
    const answer = isTaught
      ? call("enter", setting, "assistant", 1, [], taught.example).answer
      : call("deal", setting, "1", 1, 1)[0]?.answer;
    return ids(answer?.shown ?? []);
  };
  const linked = useMemo(() => {
    if (row === undefined || !described.ok) return undefined;
    return Number.isSafeInteger(round) && round > 0
      ? attempt("lesson", setting, role, round, row)
      : { error: "rounds are whole numbers from 1" };
  }, [key, role, round, row]);
  const scenes = linked?.ok ?? call("lesson", setting, role, 1, example());

  const study = (row?: Card[], changes = {}): void => {
    setGiven(null);
    update({ row: row && ids(row), round: undefined, ...changes });
  };
  const reset = described.ok ? {} : { ...NO_TRICK, method: undefined };
  return (
    <>
      <div class="bar">
        <span class="aside">You are the</span>
        <Switch
          label="Your role"
          value={role}
          options={[
            ["assistant", "Assistant"],
            ["magician", "Magician"],
          ]}
          onChange={(role) => update({ role })}
        />
      </div>
      <Fault text={described.error && `the link's trick can't be used: ${described.error}`} />
      <Fault text={linked?.error && `the link's cards can't be used: ${linked.error}`} />
      {given ? (
        <>
          <Cloth caption={`Pick ${trick.hand} cards to study.`}>
            <Spread label="Cards so far" cards={given} gaps={trick.hand - given.length} />
          </Cloth>
          <Picker
            {...{ setting, trick, given }}
            role="assistant"
            round={1}
            onChange={(cards, answer) => (answer ? study(answer.shown, reset) : setGiven(cards))}
          />
        </>
      ) : (
        <>
          <Lesson key={[key, role, row].join()} scenes={scenes} />
          <div class="bar">
            <button onClick={() => study(dealOne(setting, 1).answer.shown, reset)}>
              Deal another
            </button>
            <button onClick={() => setGiven([])}>Choose a hand</button>
          </div>
        </>
      )}
      <div class="bar">
        <Switch
          label="Deck"
          value={isTaught ? taught.name : ""}
          options={DECK_OPTIONS}
          onChange={(method) => study(undefined, { ...NO_TRICK, method })}
        />
      </div>
    </>
  );
}
