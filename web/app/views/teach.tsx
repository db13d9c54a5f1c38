// The view Teach: the list of lessons, one lesson's plan, or that lesson on the projector.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Game, type ViewProps, linkTo } from "../model";
import { Fault } from "../parts/controls";
import { link } from "../route";
import { say } from "../wording";
import { LESSONS, lessonNamed } from "./teach/lessons";
import { Plan } from "./teach/plan";
import { Projector } from "./teach/projector";

type Offer = [href: string, title: string, about: string];

function Offers({ offers }: { offers: Offer[] }): JSX.Element {
  return (
    <ul class="contents">
      {offers.map(([href, title, about]) => (
        <li key={title}>
          <a href={href}>
            <b>{title}</b> <span>{about}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** The lessons, and under them the parts that a teacher may want alone. */
function Contents({ game }: { game: Game }): JSX.Element {
  const lessons = LESSONS.map(({ name, title, audience, aim }): Offer => {
    const about = say("teach_lesson_about", { audience: say(audience), aim: say(aim) });
    return [link("teach", { lesson: name }), say(title), about];
  });
  const sheet = (name: string): string => linkTo("print", game, { sheet: name });
  const tools: Offer[] = [
    [linkTo("investigate", game), say("view_investigate"), say("teach_investigate")],
    [sheet("worksheet"), say("print_worksheet"), say("teach_worksheet")],
    [linkTo("mark", game), say("view_mark"), say("teach_marking")],
    [sheet("deck"), say("print_deck"), say("teach_deck")],
  ];
  return (
    <div class="stack narrow">
      <h2>{say("teach_heading")}</h2>
      <Offers offers={lessons} />
      <section>
        <h3>{say("teach_tools")}</h3>
        <Offers offers={tools} />
      </section>
    </div>
  );
}

export function Teach({ game, parameters, isAlone }: ViewProps): JSX.Element {
  const lesson = lessonNamed(parameters.lesson);
  useLayoutEffect(() => scrollTo(0, 0), [lesson]);
  if (lesson && isAlone) return <Projector lesson={lesson} parameters={parameters} />;
  if (lesson) return <Plan lesson={lesson} parameters={parameters} />;
  return (
    <>
      {parameters.lesson !== undefined && <Fault text={say("teach_no_such_lesson")} />}
      <Contents game={game} />
    </>
  );
}
