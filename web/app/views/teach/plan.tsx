// One lesson, as its teacher prepares and runs it.

import type { JSX } from "preact";
import type { Secret } from "../../core";
import { Fault } from "../../parts/controls";
import { Share } from "../../parts/share";
import { type Parameters, link, withLanguage } from "../../route";
import { say } from "../../wording";
import { ClassSecret, newClass, secretOfClass } from "./class";
import { type Lesson, type Resource, minutesOf } from "./lessons";

/** A link to a resource, or only its name if it must wait for the class's secret. */
function ResourceLink({ resource, secret }: { resource: Resource; secret?: Secret }): JSX.Element {
  const { label, view, parameters, isBySecret } = resource;
  if (isBySecret && !secret) return <>{say("teach_needs_class", { what: say(label) })}</>;
  // An empty file gives the default rules, whatever the teacher has saved. Start has no others.
  const rules = isBySecret
    ? { secret: secret?.code }
    : { rules: view === "start" ? undefined : "" };
  return <a href={link(view, { ...parameters, ...rules })}>{say(label)}</a>;
}

/** What happens when, and what to ask. */
function Steps({ lesson }: { lesson: Lesson }): JSX.Element {
  return (
    <ol class="timings">
      {lesson.steps.map(({ doing, ask }, index) => (
        <li key={doing}>
          <b>{say("teach_minutes", { minutes: minutesOf(lesson, index) })}</b>
          <p>{say(doing)}</p>
          <p class="ask">{say("teach_ask", { question: say(ask) })}</p>
        </li>
      ))}
    </ol>
  );
}

export function Plan({
  lesson,
  parameters,
}: {
  lesson: Lesson;
  parameters: Parameters;
}): JSX.Element {
  const { name, classPage } = lesson;
  const { teacher, level } = parameters;
  const { ok: secret, error } = (classPage ? undefined : secretOfClass(parameters)) ?? {};

  function drawClassLink(): JSX.Element {
    if (classPage) {
      const hash = link(classPage.view, classPage.parameters);
      return <Share label={say("teach_class_link")} hash={hash} hasCode />;
    }
    if (secret) {
      return (
        <ClassSecret secret={secret} ownLink={link("teach", { lesson: name, teacher, level })} />
      );
    }
    return (
      <>
        <Fault text={error && say("secret_bad_link", { error })} />
        <div class="bar">
          <a class="button primary" href={link("teach", { lesson: name, ...newClass() })}>
            {say("secret_new_class")}
          </a>
        </div>
      </>
    );
  }

  // The projector's link is made from what the class may see, and never from this page's address.
  const projectorLink = link("teach", { lesson: name, project: "1", class: secret?.code });
  return (
    <div class="stack narrow prose">
      <p class="eyebrow">{say(lesson.audience)}</p>
      <h2>{say(lesson.title)}</h2>
      <p class="lead">{say(lesson.aim)}</p>
      <section>
        <h3>{say("teach_before")}</h3>
        <p>{say(lesson.preparation)}</p>
      </section>
      <section class="controls">
        <h3>{say("teach_link")}</h3>
        {drawClassLink()}
      </section>
      <section>
        <h3>{say("teach_to_print")}</h3>
        <ul>
          {lesson.toPrint.map((resource) => (
            <li key={resource.label}>
              <ResourceLink resource={resource} secret={secret} />
            </li>
          ))}
        </ul>
      </section>
      <section>
        <h3>{say("teach_lesson")}</h3>
        <div class="bar controls">
          {(classPage ?? secret) && (
            <a class="button primary" href={withLanguage(projectorLink)} target="_blank">
              {say("teach_project")}
            </a>
          )}
          <ResourceLink resource={lesson.opening} />
        </div>
        <Steps lesson={lesson} />
      </section>
      <section>
        <h3>{say("teach_afterwards")}</h3>
        <p>
          {say("teach_afterwards_about")} <ResourceLink resource={lesson.marking} secret={secret} />
        </p>
      </section>
    </div>
  );
}
