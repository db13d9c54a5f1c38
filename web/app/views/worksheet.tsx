// A worksheet of dealt hands, or its key.

import type { JSX } from "preact";
import { type Answer, type Dealt, type Setting, type Trick, attempt, call } from "../core";
import { Face, Inline } from "../parts/cards";
import { Fault } from "../parts/controls";
import { Sheet } from "../parts/lesson";
import { CLASSIC } from "../routines";

const PROBLEMS = 10;

/** How many rows the key has room for beside a hand. Saying how cards lie takes room too. */
const mostRows = ({ hand, lies }: Trick): number => (hand > 5 || lies.down || lies.turned ? 3 : 10);

/** A preset's name, or else how the rules that the routine follows differ from the classic ones. */
function rulesInWords({ rules = "" }: Setting, { routine, unusedRules }: Trick): string {
  const lines = (file: string): string[] =>
    Object.entries(call("rules", file).values).map(([key, value]) => `${key} = ${value}`);
  const idle = [...lines(""), ...unusedRules];
  const changes = lines(rules).filter((line) => !idle.includes(line));
  const usual = routine === CLASSIC ? CLASSIC : "the routine’s own";
  if (changes.length === 0) return usual;
  const { preset } = call("rules", changes.join("\n"));
  return preset ? `${preset} (${changes.join(", ")})` : `${usual}, but with ${changes.join(", ")}`;
}

interface WorksheetProps {
  setting: Setting;
  trick: Trick;
  seed: string;
  isKey: boolean;
}

export function Worksheet({ setting, trick, seed, isKey }: WorksheetProps): JSX.Element {
  const { ok: dealt, error } = attempt("deal", setting, seed, 1, PROBLEMS);
  if (!dealt) return <Fault text={error} />;
  const { routine, hand, show, lies } = trick;
  const half = PROBLEMS / 2;
  const problem = ({ hand, answer, all }: Dealt, isRow: boolean): JSX.Element => (
    <li>
      <div class="problem">
        <span class="small">
          {(isRow ? answer.seen : hand).map((card, at) => (
            <Face key={at} card={card} />
          ))}
        </span>
        {isKey ? (
          <span class="solutions">
            {isRow ? <Inline cards={answer.hidden} /> : <Rows all={all} most={mostRows(trick)} />}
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
  const layout = hand < 5 ? "two-abreast" : undefined;
  const isOne = hand - show === 1;
  return (
    <div
      class={isKey ? "paper worksheet" : "paper worksheet to-fill"}
      style={{ "--hand": hand, "--show": show }}
    >
      <div class="heading">
        <h2>
          {routine === CLASSIC ? "The five-card trick" : `The routine ${routine}`}:{" "}
          {isKey ? "answers to " : ""}sheet {seed}
        </h2>
        {!isKey && <span class="name">Name</span>}
      </div>
      {isKey ? (
        <p>
          <b>Rules: {rulesInWords(setting, trick)}.</b> Any of the rows listed is right; the hidden{" "}
          {isOne ? "card is" : "cards are"} in brackets.
        </p>
      ) : (
        <Sheet scenes={call("cue", setting)} />
      )}
      {trick.byRound && <p>Each problem’s number is its round.</p>}
      <h3>Be the magician: which {isOne ? "card is" : "cards are"} hidden?</h3>
      <ol class={layout}>{dealt.slice(0, half).map((each) => problem(each, true))}</ol>
      <h3>
        Be the assistant: which {show} do you show, in order
        {lies.down || lies.turned ? ", and how does each lie?" : "?"}
        {trick.spectatorChooses && " The last card is the spectator’s."}
      </h3>
      <ol class={layout} start={half + 1}>
        {dealt.slice(half).map((each) => problem(each, false))}
      </ol>
    </div>
  );
}

function Rows({ all, most }: { all: Answer[]; most: number }): JSX.Element {
  return (
    <>
      {all.slice(0, most).map((each, at) => (
        <span key={at}>
          <Inline cards={each.shown} /> (<Inline cards={each.hidden} />)
        </span>
      ))}
      {all.length > most && <span>and {all.length - most} more</span>}
    </>
  );
}
