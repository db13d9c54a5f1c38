// Working out a partner's rules from pasted rounds.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Inferred, type Reply, attempt } from "../../core";
import { Inline } from "../../parts/cards";
import { Fault } from "../../parts/controls";
import { asSentence, grouped, listWithAnd, say, sayRich } from "../../wording";
import { useNotebook, writePasted } from "./notebook";
import { RulesSummary } from "../rules";

/** The simplest rules that fit the rounds, and how many others fit too. */
type Fit = NonNullable<Inferred["fit"]>;

const EXAMPLE_ROUND = "JC 8D 6H AD 2C";

/** The arguments of a message that lists line numbers. */
function lineList(numbers: number[]): { count: number; lines: string } {
  return { count: numbers.length, lines: listWithAnd(numbers.map(String)) };
}

/** Says that no rules fit, and why: by its cause if one is known, or else by any suspect lines. */
function noFitMessage({ cause, suspects }: Inferred): string {
  if (cause?.kind === "ties") return say("infer_ties", lineList(cause.lines));
  if (cause?.kind === "method") return say("infer_other_method", { rounds: grouped(cause.rounds) });
  const advice =
    suspects.length > 0
      ? say("infer_suspect_lines", lineList(suspects))
      : say("infer_no_suspect_lines");
  return `${say("infer_no_fit")} ${advice}`;
}

/** Says whether the rounds settle the rules, and if not, which hand to try next. */
function Certainty({ fit }: { fit: Fit }): JSX.Element {
  const { hasKingLowest: king_lowest, nextHand } = fit;
  if (nextHand) {
    const ways = grouped(fit.ways);
    const undecided = fit.undecided.map((key) => say("infer_rule_name", { key })).join(", ");
    const hand = <Inline cards={nextHand} />;
    return <>{sayRich("infer_several_fit", { ways, king_lowest, undecided, hand })}</>;
  }
  if (fit.handToTestKing) {
    return (
      <>{sayRich("infer_king_lowest_fits", { hand: <Inline cards={fit.handToTestKing} /> })}</>
    );
  }
  return <>{say("infer_one_fits", { king_lowest })}</>;
}

interface InferProps {
  /** The rules file that is being played by. */
  inForce: string;
  setRules: (file: string) => void;
}

/** A box for the rounds, and what the library makes of them. */
export function Infer({ inForce, setRules }: InferProps): JSX.Element {
  const text = useNotebook().notebook.pasted ?? "";
  const [lastRun, setLastRun] = useState<{ text: string; reply: Reply<Inferred> }>();
  // A result is shown only while the rounds are those that it came from.
  const reply = lastRun?.text === text ? lastRun.reply : undefined;
  const inferred = reply?.ok;
  const fit = inferred?.fit;

  function workOut(): void {
    setLastRun({ text, reply: attempt("infer", text) });
  }

  return (
    <section>
      <h2>{say("infer_heading")}</h2>
      <label class="field">
        <span>{say("infer_paste")}</span>
        <textarea
          rows={4}
          spellcheck={false}
          placeholder={EXAMPLE_ROUND}
          value={text}
          onInput={(event) => writePasted(event.currentTarget.value)}
        />
      </label>
      <div class="bar">
        <button onClick={workOut}>{say("infer_work_out")}</button>
      </div>
      <Fault text={reply?.error} />
      {inferred && inferred.skipped.length > 0 && (
        <p class="aside">{say("infer_skipped", lineList(inferred.skipped))}</p>
      )}
      {inferred?.notes.map((note) => (
        <p key={note} class="aside">
          {asSentence(note)}
        </p>
      ))}
      {inferred && !fit && <Fault text={noFitMessage(inferred)} />}
      {fit && (
        <>
          <p class="diagnosis" role="status">
            <Certainty fit={fit} />
          </p>
          <RulesSummary rules={fit.rules} />
          <div class="bar">
            <button onClick={() => setRules(fit.rules.file)}>
              {inForce === fit.rules.file ? say("infer_adopted") : say("infer_adopt")}
            </button>
          </div>
        </>
      )}
    </section>
  );
}
