// Cue cards to cut out. A long one is a strip of panels, which folds to the size of a bank card.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Role, Scene } from "../../core";
import { sheetParts } from "../../parts/lesson";
import { say } from "../../wording";

/**
 * The index of the first part of each panel. It is given one panel that holds every part, and goes by
 * where they have come to lie.
 */
function findPanelStarts(panel: HTMLElement): number[] {
  const { paddingTop, paddingBottom } = getComputedStyle(panel);
  const room = panel.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  const boxes = [...panel.children].map((part) => part.getBoundingClientRect());
  const starts = [0];
  let panelTop = boxes[0]?.top ?? 0;
  for (const [index, { top, bottom }] of boxes.entries()) {
    if (index === 0 || bottom - panelTop <= room) continue;
    starts.push(index);
    panelTop = top;
  }
  return starts;
}

interface CueCardsProps {
  /** The routine and its rules, in a few words. */
  name: string;
  scenes: Scene[];
}

/**
 * Two copies of the cue card, which sums up the method. Each partner gets the whole card, because one
 * role's part may use the other's tables, and the partners may swap roles. The panels are measured
 * once, so other scenes need another `key`.
 */
export function CueCards({ name, scenes }: CueCardsProps): JSX.Element {
  const paper = useRef<HTMLDivElement>(null);
  const [starts, setStarts] = useState([0]);
  useLayoutEffect(() => {
    const panel = paper.current?.querySelector<HTMLElement>(".sheet");
    if (panel) setStarts(findPanelStarts(panel));
  }, []);

  function card(role: Role): JSX.Element {
    const parts = [<h2 key="name">{name}</h2>, ...sheetParts(scenes)];
    return (
      <div class="cue" role="group" aria-label={say("print_cue_card_of_role", { role })}>
        {starts.map((start, index) => (
          <div key={start} class="sheet">
            {parts.slice(start, starts[index + 1])}
          </div>
        ))}
      </div>
    );
  }

  // On a narrow screen the paper scrolls, and the keyboard can scroll it only if it takes the focus.
  return (
    <div class="paper cues" ref={paper} tabIndex={0}>
      {card("assistant")}
      {card("magician")}
      <p>{say("print_cut_and_fold", { panels: starts.length })}</p>
    </div>
  );
}
