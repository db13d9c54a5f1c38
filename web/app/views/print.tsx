// Sheets to print. What is on the screen is what prints, less the controls.

import type { JSX } from "preact";
import { type Card, type Scene, call } from "../core";
import { Face } from "../parts/cards";
import { Fault, NumberField, Switch } from "../parts/controls";
import { Sheet } from "../parts/lesson";
import { Routines } from "../parts/routines";
import { type ViewProps, update } from "../route";
import { LARGEST, routineOf, toRoutine, useTrick } from "../routines";
import { Worksheet } from "./worksheet";

const SHEETS: [string, string][] = [
  ["cue", "Cue card"],
  ["worksheet", "Worksheet"],
  ["key", "Answer key"],
  ["deck", "Deck"],
];

export function Print({ parameters, rules }: ViewProps): JSX.Element {
  const sheet = SHEETS.find(([name]) => name === parameters.sheet)?.[0] ?? "cue";
  const seed = parameters.seed ?? "1";
  const isSeeded = sheet === "worksheet" || sheet === "key";
  // Where a link names no routine, its deck is the largest, and only its cue card heeds `method`.
  const routine =
    sheet === "cue"
      ? routineOf(parameters)
      : (parameters.routine ?? (isSeeded ? undefined : LARGEST));
  const setting = { routine, rules };
  const { ok: trick, error } = useTrick(setting);
  return (
    <>
      <div class="stack controls">
        <Switch
          label="Sheet"
          value={sheet}
          options={SHEETS}
          onChange={(sheet) => update({ sheet })}
        />
        <Routines trick={trick} onChange={(name) => update(toRoutine(name))} />
        <div class="bar">
          {isSeeded && (
            <NumberField label="Sheet number" value={seed} onInput={(seed) => update({ seed })} />
          )}
          <button class="primary" onClick={() => print()}>
            Print
          </button>
        </div>
      </div>
      <Fault text={error} />
      {trick && sheet === "cue" && <CueCards scenes={call("cue", setting)} />}
      {trick && sheet === "deck" && <CutOutDeck cards={trick.cards} />}
      {trick && isSeeded && <Worksheet {...{ setting, trick, seed }} isKey={sheet === "key"} />}
    </>
  );
}

/** Each partner gets the whole card: one role's part may use the other's tables, and they may swap. */
function CueCards({ scenes }: { scenes: Scene[] }): JSX.Element {
  if (scenes.length === 0)
    return <Fault text="this routine is for computers, and has no cue card" />;
  return (
    <div class="paper cues">
      {["assistant", "magician"].map((role) => (
        <div key={role} class="cue" role="group" aria-label={`The ${role}’s cue card`}>
          <Sheet scenes={scenes} />
        </div>
      ))}
    </div>
  );
}

function CutOutDeck({ cards }: { cards: Card[] }): JSX.Element {
  const isNumbered = cards[0]?.suit === null;
  const pages = Array.from({ length: Math.ceil(cards.length / 16) }, (_, page) =>
    cards.slice(16 * page, 16 * page + 16),
  );
  return (
    <>
      {pages.map((page, at) => (
        <div key={at} class="paper cutout">
          {page.map((card) => (
            <div key={card.id}>
              {isNumbered ? (
                <>
                  <small>{card.label}</small>
                  <b>{card.label}</b>
                  <small>{card.label}</small>
                </>
              ) : (
                <Face card={card} />
              )}
            </div>
          ))}
        </div>
      ))}
    </>
  );
}
