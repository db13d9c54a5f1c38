// The course's last chapter, for the curious: how large the deck could be.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../core";
import { type Game, linkTo } from "../../model";
import { classes } from "../../parts/classes";
import { LARGEST } from "../../routines";
import { groupDigits, say } from "../../wording";

/** The sizes of deck that can be tried. */
const SMALLEST_DECK = 52;
const LARGEST_DECK = 150;

/** The learner grows the deck until the hands outnumber the rows, and is then told why it matters. */
export function Bound({ game, onFound }: { game: Game; onFound: () => void }): JSX.Element {
  const [deck, setDeck] = useState(SMALLEST_DECK);
  const [isTold, setTold] = useState(false);
  const { hands, rows, possible, largestDeck } = call("bound", { deck: String(deck) });
  const isAtLimit = String(deck) === largestDeck;

  function tell(): void {
    setDeck(Number(largestDeck));
    setTold(true);
    onFound();
  }

  function resize(size: number): void {
    setDeck(Math.min(LARGEST_DECK, Math.max(SMALLEST_DECK, size)));
  }

  function verdict(): string {
    if (isAtLimit) return say("bound_exact");
    return say(possible ? "bound_room" : "bound_too_many");
  }

  const most = Math.max(Number(hands), Number(rows));
  const counts = [
    [say("bound_hands"), hands],
    [say("bound_rows"), rows],
  ] as const;
  return (
    <>
      <p class="lead">{say("bound_invitation")}</p>
      <div class="cloth scales">
        <h3>{say("bound_deck", { deck })}</h3>
        {counts.map(([label, count]) => (
          <p key={label} style={{ "--share": Number(count) / most }}>
            {label} <b>{groupDigits(count)}</b>
          </p>
        ))}
        <p class="caption" aria-live="polite">
          {verdict()}
        </p>
      </div>
      <div class="bar slider">
        <button aria-label={say("bound_fewer")} onClick={() => resize(deck - 1)}>
          −
        </button>
        <input
          type="range"
          aria-label={say("bound_deck_size")}
          min={SMALLEST_DECK}
          max={LARGEST_DECK}
          value={deck}
          onInput={(event) => resize(Number(event.currentTarget.value))}
        />
        <button aria-label={say("bound_more")} onClick={() => resize(deck + 1)}>
          +
        </button>
      </div>
      <div class="stack" aria-live="polite">
        {isTold ? (
          <div class="panel told explanation">
            <h3>{say("bound_told_title", { largest: largestDeck })}</h3>
            <p>{say("bound_told", { largest: largestDeck })}</p>
            <p>{say("bound_told_puzzle")}</p>
            <div class="bar">
              <a
                class="button primary"
                href={linkTo("learn", { ...game, trick: { routine: LARGEST } })}
              >
                {say("bound_learn_largest", { largest: largestDeck })}
              </a>
              <a class="button" href={linkTo("explore", game, { deck: largestDeck })}>
                {say("bound_explore")}
              </a>
            </div>
          </div>
        ) : (
          <div class="bar">
            <button class={classes({ primary: isAtLimit })} onClick={tell}>
              {say(isAtLimit ? "bound_why" : "experiment_tell_me")}
            </button>
          </div>
        )}
      </div>
    </>
  );
}
