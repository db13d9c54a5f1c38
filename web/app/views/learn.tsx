// Stepping through one hand.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  type Card,
  type Explained,
  KLEBER,
  type Setting,
  attempt,
  call,
  dealOne,
  ids,
} from "../core";
import { Cloth, Face, Spread } from "../parts/cards";
import { Fault, Switch } from "../parts/controls";
import { Picker } from "../parts/picker";
import { type ViewProps, update } from "../route";
import { scenes } from "./scenes";

export function Learn({ parameters, rules }: ViewProps): JSX.Element {
  const method = parameters.method === "124" ? "124" : "52";
  const setting: Setting = method === "124" ? KLEBER : { rules };
  const round = Number(parameters.round ?? 1);
  const [given, setGiven] = useState<Card[] | null>(null);
  const example = useMemo(() => {
    const hand = method === "124" ? "17 38 62 116 120" : "JC 8D 6H AD 2C";
    return call(
      "explain",
      setting,
      1,
      ids(call("enter", setting, "assistant", 1, [], hand).answer?.shown ?? []),
    );
  }, [method, rules]);
  const isRound = Number.isSafeInteger(round) && round > 0;
  const linked =
    parameters.row === undefined
      ? undefined
      : isRound
        ? attempt("explain", setting, round, parameters.row)
        : { error: "rounds are whole numbers from 1" };
  const explained = linked?.ok ?? example;
  const study = (row?: Card[], changes = {}): void => {
    setGiven(null);
    update({ row: row && ids(row), round: undefined, ...changes });
  };
  return (
    <>
      <div class="bar">
        <Switch
          label="Method"
          value={method}
          options={[
            ["52", "52 cards"],
            ["124", "124 cards"],
          ]}
          onChange={(method) => study(undefined, { method })}
        />
      </div>
      <Fault text={linked?.error && `the link's cards can't be used: ${linked.error}`} />
      {given ? (
        <>
          <Cloth caption="Pick five cards to study.">
            <Spread label="Cards so far" cards={given} gaps={5 - given.length} />
          </Cloth>
          <Picker
            setting={setting}
            trick={call("describe", setting)}
            role="assistant"
            round={1}
            given={given}
            onChange={(cards, answer) => (answer ? study(answer.shown) : setGiven(cards))}
          />
        </>
      ) : (
        <>
          <Lesson key={ids(explained.answer.shown)} explained={explained} />
          <div class="bar">
            <button onClick={() => study(dealOne(setting, 1).answer.shown)}>Deal another</button>
            <button onClick={() => setGiven([])}>Choose a hand</button>
          </div>
        </>
      )}
    </>
  );
}

function Lesson({ explained }: { explained: Explained }): JSX.Element | null {
  const [at, setAt] = useState(0);
  const all = scenes(explained);
  const scene = all[at];
  if (!scene) return null;
  // The cards keep their order in the document, so that each glides to its next place.
  const cards = [...explained.answer.shown, ...explained.answer.hidden];
  return (
    <>
      <Cloth caption={scene.title}>
        <div class="stage">
          {cards.map((card) => {
            const place = scene.order.findIndex(({ id }) => id === card.id);
            const state = scene.lit.some(({ id }) => id === card.id) ? "lit" : "";
            return (
              <div key={card.id} class={state} style={{ "--place": place }}>
                <Face card={card} />
                <span class="tag">{scene.tags[place]}</span>
              </div>
            );
          })}
        </div>
      </Cloth>
      <div class="bar">
        <button aria-disabled={at === 0} onClick={() => setAt(Math.max(at - 1, 0))}>
          Back
        </button>
        <span class="aside">
          {at + 1} of {all.length}
        </span>
        <button class="primary" onClick={() => setAt((at + 1) % all.length)}>
          {at + 1 < all.length ? "Next" : "Again"}
        </button>
      </div>
      <div class="lesson" aria-live="polite">
        <p>{scene.text}</p>
        {scene.figure}
      </div>
    </>
  );
}
