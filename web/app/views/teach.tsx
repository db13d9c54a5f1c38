// The view Teach, which leads to what a teacher needs.

import type { JSX } from "preact";
import { type ViewProps, linkTo } from "../model";
import { say } from "../wording";

/** A link to the class's investigation, and to each thing that can be printed for a class. */
export function Teach({ game }: ViewProps): JSX.Element {
  const sheet = (name: string): string => linkTo("print", game, { sheet: name });
  const offers = [
    [linkTo("investigate", game), say("view_investigate"), say("teach_investigate")],
    [sheet("worksheet"), say("print_worksheet"), say("teach_worksheet")],
    [sheet("deck"), say("print_deck"), say("teach_deck")],
  ];
  return (
    <div class="stack narrow">
      <h2>{say("teach_heading")}</h2>
      <ul class="contents">
        {offers.map(([href, title, about]) => (
          <li key={title}>
            <a href={href}>
              <b>{title}</b> <span>{about}</span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
