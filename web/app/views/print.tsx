// Sheets to print. What is on the screen is what prints, less the controls.

import type { JSX } from "preact";
import { type Dealt, attempt, call } from "../core";
import { DECK_OPTIONS, LARGEST, deckOf } from "../decks";
import { Face, Inline } from "../parts/cards";
import { Fault, NumberField, Switch } from "../parts/controls";
import { Sheet } from "../parts/lesson";
import { type ViewProps, update } from "../route";

const SHEETS: [string, string][] = [
  ["cue", "Cue card"],
  ["worksheet", "Worksheet"],
  ["key", "Answer key"],
  ["deck", "Deck"],
];

export function Print({ parameters, rules }: ViewProps): JSX.Element {
  const sheet = SHEETS.find(([name]) => name === parameters.sheet)?.[0] ?? "cue";
  const seed = parameters.seed ?? "1";
  const deck = deckOf(parameters.method);
  const isSeeded = sheet === "worksheet" || sheet === "key";
  const dealt = attempt("deal", { rules }, seed, 1, 10);
  return (
    <>
      <div class="stack controls">
        <Switch
          label="Sheet"
          value={sheet}
          options={SHEETS}
          onChange={(sheet) => update({ sheet })}
        />
        <div class="bar">
          {sheet === "cue" && (
            <Switch
              label="Deck"
              value={deck.name}
              options={DECK_OPTIONS}
              onChange={(method) => update({ method })}
            />
          )}
          {isSeeded && (
            <NumberField label="Sheet number" value={seed} onInput={(seed) => update({ seed })} />
          )}
          <button class="primary" onClick={() => print()}>
            Print
          </button>
        </div>
      </div>
      {sheet === "cue" && (
        <div class="paper">
          <div class="cue">
            <Sheet scenes={call("cue", { ...deck.setting, rules })} />
          </div>
        </div>
      )}
      {sheet === "deck" && <CutOutDeck />}
      {isSeeded &&
        (dealt.ok ? (
          <Worksheet {...{ rules, seed }} dealt={dealt.ok} isKey={sheet === "key"} />
        ) : (
          <Fault text={dealt.error} />
        ))}
    </>
  );
}

function Worksheet({
  rules,
  seed,
  dealt,
  isKey,
}: {
  rules: string;
  seed: string;
  dealt: Dealt[];
  isKey: boolean;
}): JSX.Element {
  const { byRound, show } = call("describe", { rules });
  const half = dealt.length / 2;
  const problem = ({ hand, answer, all }: Dealt, isRow: boolean): JSX.Element => (
    <li>
      <div class="problem">
        <span class="small">
          {(isRow ? answer.shown : hand).map((card) => (
            <Face key={card.id} card={card} />
          ))}
        </span>
        {isKey ? (
          <span class="solutions">
            {isRow ? (
              <Inline cards={answer.hidden} />
            ) : (
              all.map((each, at) => (
                <span key={at}>
                  <Inline cards={each.shown} /> (<Inline cards={each.hidden} />)
                </span>
              ))
            )}
          </span>
        ) : (
          <span class="small">
            {Array.from({ length: isRow ? answer.hidden.length : show }, (_, at) => (
              <span key={at} class="card gap" />
            ))}
          </span>
        )}
      </div>
    </li>
  );
  return (
    <div class="paper worksheet">
      <div class="heading">
        <h2>
          The five-card trick: {isKey ? "answers to " : ""}sheet {seed}
        </h2>
        {!isKey && <span class="name">Name</span>}
      </div>
      {isKey ? (
        <p>Any of the rows listed is right; the hidden card is in brackets.</p>
      ) : (
        <Sheet scenes={call("cue", { rules })} />
      )}
      {byRound && <p>Each problem’s number is its round.</p>}
      <h3>Be the magician: which card is hidden?</h3>
      <ol>{dealt.slice(0, half).map((each) => problem(each, true))}</ol>
      <h3>Be the assistant: which four do you show, in order?</h3>
      <ol start={half + 1}>{dealt.slice(half).map((each) => problem(each, false))}</ol>
    </div>
  );
}

function CutOutDeck(): JSX.Element {
  const { cards } = call("describe", LARGEST.setting);
  const pages = Array.from({ length: Math.ceil(cards.length / 16) }, (_, page) =>
    cards.slice(16 * page, 16 * page + 16),
  );
  return (
    <>
      {pages.map((page, at) => (
        <div key={at} class="paper cutout">
          {page.map((card) => (
            <div key={card.id}>
              <small>{card.label}</small>
              <b>{card.label}</b>
              <small>{card.label}</small>
            </div>
          ))}
        </div>
      ))}
    </>
  );
}
