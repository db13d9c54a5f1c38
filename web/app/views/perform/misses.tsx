// Off stage, the account of each round in which the page had to guess.

import type { JSX } from "preact";
import { type Cause, call } from "../../core";
import { type Game, linkTo, settingOf } from "../../model";
import { Inline } from "../../parts/cards";
import { OnRequest } from "../../parts/controls";
import { Diagnosis } from "../../parts/diagnosis";
import { say, sayRich } from "../../wording";
import { type Miss, changePerformance } from "./performance";

/** One mistake, with a link to its drill if it has one. */
function CauseItem({ cause, game }: { cause: Cause; game: Game }): JSX.Element {
  const { diagnosis, skill } = cause;
  return (
    <li>
      <p>
        <Diagnosis words={diagnosis} />
      </p>
      {skill && (
        <a href={linkTo("practise", { ...game, role: "assistant" }, { step: skill.name })}>
          {say("miss_drill", { skill: skill.title })}
        </a>
      )}
    </li>
  );
}

function MissAccount({ miss, game }: { miss: Miss; game: Game }): JSX.Element {
  const { round, row, rules, lastGuess } = miss;
  const setting = settingOf({ ...game, rules });
  const { given } = call("enter", setting, "magician", round, [], row);
  const guess = call("guesses", setting, round, row)[lastGuess];
  return (
    <div class="panel stack account">
      <p>
        <b>{sayRich("miss_round", { round, row: <Inline cards={given} /> })}</b>
      </p>
      {guess ? (
        <>
          <p>
            {sayRich("miss_last_guess", {
              cards: <Inline cards={guess.hidden} />,
              causes: guess.causes.length,
            })}
          </p>
          <ul>
            {guess.causes.map((cause, at) => (
              <CauseItem key={at} cause={cause} game={game} />
            ))}
          </ul>
        </>
      ) : (
        <p>{say("miss_unexplained")}</p>
      )}
    </div>
  );
}

/** The accounts give the method away, so they wait behind a button. */
export function Misses({ misses, game }: { misses: Miss[]; game: Game }): JSX.Element | null {
  if (misses.length === 0) return null;
  const forget = (): void => changePerformance(game.trick, (old) => ({ ...old, misses: [] }));
  return (
    <OnRequest label={say("miss_what_went_wrong")}>
      {() => (
        <div class="stack narrow">
          {misses.map((miss) => (
            <MissAccount key={miss.round} miss={miss} game={game} />
          ))}
          <div class="bar">
            <button onClick={forget}>{say("miss_forget")}</button>
          </div>
        </div>
      )}
    </OnRequest>
  );
}
