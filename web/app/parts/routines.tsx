// Choosing a routine from the library's list.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Trick, call } from "../core";
import { Code } from "./controls";

interface RoutinesProps {
  /** The one in play, unless the link's can't be used. */
  trick?: Trick;
  onChange: (routine: string) => void;
}

/** The same numbers name other cards in a deck that is numbered from elsewhere. */
export function Numbering({ trick: { ends } }: { trick: Trick }): JSX.Element | null {
  const [first, last] = ends;
  if (first?.suit !== null) return null;
  return (
    <p class="aside numbering">
      The cards are numbered <b>from {first.label}</b> to {last?.label}.
    </p>
  );
}

/** Closed, it shows only a name, since a description may give the method away. */
export function Routines({ trick, onChange }: RoutinesProps): JSX.Element {
  const [routines] = useState(() => call("routines"));
  const list = useRef<HTMLDetailsElement>(null);
  const choose = (name: string): void => {
    list.current?.removeAttribute("open");
    list.current?.querySelector("summary")?.focus();
    onChange(name);
  };
  return (
    <>
      <details class="routines" ref={list}>
        <summary>
          {trick?.routine ? (
            <>
              Routine: <b>{trick.routine}</b>
            </>
          ) : (
            "Choose a routine"
          )}
        </summary>
        <div role="group" aria-label="Routines">
          {routines.map(({ name, about }) => (
            <button key={name} aria-current={name === trick?.routine} onClick={() => choose(name)}>
              <b>{name}</b> <span>{about}</span>
            </button>
          ))}
        </div>
      </details>
      {trick && <Numbering trick={trick} />}
      {trick && trick.unusedRules.length > 0 && (
        <p class="aside" role="note">
          This routine plays without these of your rules:{" "}
          {trick.unusedRules.flatMap((line, at) => [at > 0 && ", ", <Code key={at} text={line} />])}
          .
        </p>
      )}
    </>
  );
}
