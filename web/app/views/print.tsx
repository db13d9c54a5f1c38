// The view Print. What is on the screen is what prints, less the controls.

import type { JSX } from "preact";
import { type Card, type Scene, call } from "../core";
import { Face, isNumbered } from "../parts/cards";
import { Fault, NumberField, Switch } from "../parts/controls";
import { Sheet } from "../parts/lesson";
import { Routines } from "../parts/routines";
import type { ViewProps } from "../model";
import { type Parameters, update } from "../route";
import { LARGEST, routineOf, toRoutine, useTrick } from "../routines";
import { say } from "../wording";
import { Worksheet } from "./print/worksheet";

const SHEETS = [
  { name: "cue", label: "print_cue_card" },
  { name: "worksheet", label: "print_worksheet" },
  { name: "key", label: "print_answer_key" },
  { name: "deck", label: "print_deck" },
] as const;

type SheetName = (typeof SHEETS)[number]["name"];

const CARDS_PER_PAGE = 16;

/**
 * The routine to print, or `undefined` for the default. A cue card's link may also name it in the
 * form `method=124`, which `routineOf` reads.
 */
function routineFor(sheet: SheetName, parameters: Parameters): string | undefined {
  if (sheet === "cue") return routineOf(parameters);
  // People own an ordinary deck already, so the default one to cut out is the largest trick's.
  if (sheet === "deck") return parameters.routine ?? LARGEST;
  return parameters.routine;
}

/** The choice of sheet and routine, and the sheet itself. */
export function Print({ game, parameters }: ViewProps): JSX.Element {
  const sheet = SHEETS.find(({ name }) => name === parameters.sheet)?.name ?? "cue";
  const seed = parameters.seed ?? "1";
  const hasProblems = sheet === "worksheet" || sheet === "key";
  const setting = { routine: routineFor(sheet, parameters), rules: game.rules };
  const { ok: trick, error } = useTrick(setting);
  return (
    <>
      <div class="stack controls">
        <Switch
          label={say("print_sheet")}
          value={sheet}
          options={SHEETS.map(({ name, label }) => [name, say(label)])}
          onChange={(sheet) => update({ sheet })}
        />
        <Routines trick={trick} onChange={(name) => update(toRoutine(name))} />
        <div class="bar">
          {hasProblems && (
            <NumberField
              label={say("print_sheet_number")}
              value={seed}
              onInput={(seed) => update({ seed })}
            />
          )}
          <button class="primary" onClick={() => print()}>
            {say("print_button")}
          </button>
        </div>
      </div>
      <Fault text={error} />
      {trick && sheet === "cue" && <CueCards scenes={call("cue", setting)} />}
      {trick && sheet === "deck" && <CutOutDeck cards={trick.cards} />}
      {trick && hasProblems && (
        <Worksheet setting={setting} trick={trick} seed={seed} isKey={sheet === "key"} />
      )}
    </>
  );
}

/**
 * Two copies of the cue card, which sums up the method. Each partner gets the whole card, because
 * one role's part may use the other's tables, and the partners may swap roles.
 */
function CueCards({ scenes }: { scenes: Scene[] }): JSX.Element {
  if (scenes.length === 0) return <Fault text={say("print_no_cue_card")} />;
  return (
    <div class="paper cues">
      {(["assistant", "magician"] as const).map((role) => (
        <div
          key={role}
          class="cue"
          role="group"
          aria-label={say("print_cue_card_of_role", { role })}
        >
          <Sheet scenes={scenes} />
        </div>
      ))}
    </div>
  );
}

/** A card's number, large in the middle and small in two corners. */
function NumberedFace({ card }: { card: Card }): JSX.Element {
  return (
    <>
      <small>{card.label}</small>
      <b>{card.label}</b>
      <small>{card.label}</small>
    </>
  );
}

/** Every card of a deck, on pages to cut up. */
function CutOutDeck({ cards }: { cards: Card[] }): JSX.Element {
  const CardFace = isNumbered(cards[0]) ? NumberedFace : Face;
  const pages: Card[][] = [];
  for (let first = 0; first < cards.length; first += CARDS_PER_PAGE) {
    pages.push(cards.slice(first, first + CARDS_PER_PAGE));
  }
  return (
    <>
      {pages.map((page, at) => (
        <div key={at} class="paper cutout">
          {page.map((card) => (
            <div key={card.id}>
              <CardFace card={card} />
            </div>
          ))}
        </div>
      ))}
    </>
  );
}
