// Working out a partner's rules from pasted rounds.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Inferred, type Reply, attempt } from "../core";
import { Inline } from "../parts/cards";
import { Fault, sentence } from "../parts/controls";
import { listed } from "../words";
import { useNotebook, writePasted } from "./notebook";
import { RulesSummary } from "./rules";

const lines = (numbers: number[]): string =>
  `${numbers.length > 1 ? "lines" : "line"} ${listed(numbers.map(String))}`;

const NO_FIT =
  "no rules fit. No order of ranks was tried but ace low, ace high and king lowest, so your partner may use another.";

export function Infer({ setRules }: { setRules: (file: string) => void }): JSX.Element {
  const text = useNotebook().notebook.pasted ?? "";
  const [worked, setWorked] = useState<{ text: string; reply: Reply<Inferred> }>();
  const reply = worked?.text === text ? worked.reply : undefined;
  const [adopted, setAdopted] = useState<string>();
  const found = reply?.ok;
  const fit = found?.fit;
  const adopt = (file: string): void => {
    setRules(file);
    setAdopted(file);
  };
  return (
    <section>
      <h2>A partner’s rules</h2>
      <label class="field">
        <span>Paste their rounds, one a line: the four shown, then the hidden card</span>
        <textarea
          rows={4}
          spellcheck={false}
          placeholder="JC 8D 6H AD 2C"
          value={text}
          onInput={(event) => writePasted(event.currentTarget.value)}
        />
      </label>
      <div class="bar">
        <button onClick={() => setWorked({ text, reply: attempt("infer", text) })}>
          Work out the rules
        </button>
      </div>
      <Fault text={reply?.error} />
      {found && found.skipped.length > 0 && (
        <p class="aside">Skipped {lines(found.skipped)}, above the first round.</p>
      )}
      {found?.notes.map((note) => (
        <p key={note} class="aside">
          {sentence(note)}
        </p>
      ))}
      {found && !fit && (
        <Fault
          text={
            found.suspects.length > 0
              ? `${NO_FIT} Some of those tried would fit without ${lines(found.suspects)}; check the copying`
              : `${NO_FIT} None of those tried fit, even without three of the lines`
          }
        />
      )}
      {fit && (
        <>
          <p class="diagnosis" role="status">
            {fit.nextHand ? (
              <>
                {fit.ways.toLocaleString("en")} ways of playing still fit, among rules {fit.among};
                this is the simplest. Undecided:{" "}
                {fit.undecided.map((key) => key.replace("_", " ")).join(", ")}. Try this hand next:{" "}
                <Inline cards={fit.nextHand} />
              </>
            ) : (
              `Only one way of playing fits, among rules ${fit.among}.`
            )}
            {!fit.nextHand &&
              fit.kingLowestFits &&
              " Some with the king lowest fit too. Rounds that show a king and another card of its suit will tell."}
          </p>
          <RulesSummary rules={fit.rules} />
          <div class="bar">
            <button onClick={() => adopt(fit.rules.file)}>
              {adopted === fit.rules.file ? "These are now your rules" : "Play by these rules"}
            </button>
          </div>
        </>
      )}
    </section>
  );
}
