// A lesson on the projector: one step at a time, in type for the back of the room. It knows only what
// the class may know, so it has no secret to show.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { attempt } from "../../core";
import { enterFullScreen, useCanEnterFullScreen, useWakeLock } from "../../device";
import { Fault } from "../../parts/controls";
import { QrCode } from "../../parts/qr-code";
import { type Parameters, fullLink, isHosted, link, pageAddress, update } from "../../route";
import { say, sayRich } from "../../wording";
import { classLink, signOf, spacedCode } from "./class";
import { type Lesson, minutesOf } from "./lessons";

/** How far each key moves. A presenter's clicker sends Page Up and Page Down. */
const MOVES: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/** How pupils get to their page: its QR code and address, and the code of any secret. */
function Joining({ lesson, code }: { lesson: Lesson; code?: string }): JSX.Element {
  const { classPage } = lesson;
  const { ok: secret, error } = classPage ? {} : attempt("secret", code ?? "");
  const hash = classPage ? link(classPage.view, classPage.parameters) : secret && classLink(secret);
  if (!hash) return <Fault text={say("secret_bad_link", { error: error ?? "" })} />;
  return (
    <div class="joining">
      {isHosted() && <QrCode text={fullLink(hash)} />}
      {isHosted() && (
        <p class="address">
          {pageAddress()}
          <wbr />
          {/* A code is easier to type into its box than into the address. */}
          {secret ? link("investigate") : hash}
        </p>
      )}
      {!isHosted() && <p>{say("projector_where", { lesson: lesson.name })}</p>}
      {secret && (
        <>
          <p>{sayRich("projector_code", { code: <b>{spacedCode(secret.code)}</b> })}</p>
          <p>{sayRich("projector_sign", { sign: <b>{signOf(secret)}</b> })}</p>
        </>
      )}
    </div>
  );
}

export function Projector({
  lesson,
  parameters,
}: {
  lesson: Lesson;
  parameters: Parameters;
}): JSX.Element {
  useWakeLock();
  const canEnterFullScreen = useCanEnterFullScreen();
  const count = lesson.steps.length;
  const clamp = (number: number): number => Math.min(Math.max(number, 1), count);
  // The parameter `project` is the number of the step, from 1.
  const number = clamp(parseInt(parameters.project ?? "") || 1);
  const step = lesson.steps[number - 1];
  const move = (by: number): void => update({ project: String(clamp(number + by)) });

  useLayoutEffect(() => {
    function followKey({ key }: KeyboardEvent): void {
      if (Object.hasOwn(MOVES, key)) move(MOVES[key] ?? 0);
    }
    addEventListener("keydown", followKey);
    return () => removeEventListener("keydown", followKey);
  }, [number]);

  return (
    <div class="projector">
      <h1>{say(lesson.title)}</h1>
      <div class="cloth" aria-live="polite">
        <p>{step && say(step.task)}</p>
        <p class="ask">{step && say(step.ask)}</p>
      </div>
      <Joining lesson={lesson} code={parameters.class} />
      <div class="bar">
        <button aria-disabled={number === 1} onClick={() => move(-1)}>
          {say("lesson_back")}
        </button>
        <span>
          {say("projector_step", { number, count, minutes: minutesOf(lesson, number - 1) })}
        </span>
        <button aria-disabled={number === count} onClick={() => move(1)}>
          {say("lesson_next")}
        </button>
        {canEnterFullScreen && (
          <button onClick={enterFullScreen}>{say("stage_full_screen")}</button>
        )}
        <a href={link("teach")}>{say("projector_leave")}</a>
      </div>
    </div>
  );
}
