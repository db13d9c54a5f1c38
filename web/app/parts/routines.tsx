// Choosing a routine from the library's list.

import { Fragment, type JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Listed, type Trick, call } from "../core";
import { say, sayRich } from "../wording";
import { isNumbered } from "./cards";
import { Code } from "./controls";

/** Says where a numbered deck starts, since partners who disagree on that get the wrong cards. */
export function Numbering({ trick }: { trick: Trick }): JSX.Element | null {
  const [first, last] = trick.ends;
  if (!first || !last || !isNumbered(first)) return null;
  return (
    <p class="aside numbering">
      {sayRich("routine_numbering", { first: <b>{first.label}</b>, last: last.label })}
    </p>
  );
}

/** Lists the lines of the person's rules that mean nothing to this routine. */
function UnusedRules({ lines }: { lines: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  const rules = (
    <>
      {lines.map((line, at) => (
        <Fragment key={at}>
          {at > 0 && ", "}
          <Code text={line} />
        </Fragment>
      ))}
    </>
  );
  return (
    <p class="aside" role="note">
      {sayRich("routine_unused_rules", { rules })}
    </p>
  );
}

interface RoutinesProps {
  /** The trick in play, unless the link's can't be used. */
  trick?: Trick;
  onChange: (routine: string) => void;
}

/**
 * The routines to choose from, with notes on the one in play. A few are shown by what they offer, and
 * the others are folded away. The whole list folds away too, and then shows only a name, since a
 * description may reveal a method to the audience.
 */
export function Routines({ trick, onChange }: RoutinesProps): JSX.Element {
  const [routines] = useState(() => call("routines"));
  const list = useRef<HTMLDetailsElement>(null);
  const current = trick?.routine;
  const others = routines.filter(({ offer }) => offer === null);

  /** Folds the list away, and moves the focus to its summary from the button that is now hidden. */
  function choose(name: string): void {
    list.current?.removeAttribute("open");
    list.current?.querySelector("summary")?.focus();
    onChange(name);
  }

  function button({ name, about, offer }: Listed): JSX.Element {
    return (
      <button key={name} aria-current={name === current} onClick={() => choose(name)}>
        <b>{offer ?? name}</b> <span>{offer === null ? about : name}</span>
      </button>
    );
  }

  return (
    <>
      <details class="routines" ref={list}>
        <summary>
          {current
            ? sayRich("routine_chosen", { routine: <b>{current}</b> })
            : say("routine_choose")}
        </summary>
        <div role="group" aria-label={say("routine_list")}>
          {routines.filter(({ offer }) => offer !== null).map(button)}
        </div>
        <details open={others.some(({ name }) => name === current)}>
          <summary>{say("routine_more", { count: others.length })}</summary>
          <div role="group" aria-label={say("routine_more_list")}>
            {others.map(button)}
          </div>
        </details>
      </details>
      {trick && <Numbering trick={trick} />}
      {trick && <UnusedRules lines={trick.unusedRules} />}
    </>
  );
}
