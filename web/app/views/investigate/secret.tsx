// Secret rules, as a class's link opens them and as its teacher's does.
//
// A secret's code is a level and a number, from which the library makes rules. teach/class.tsx says how
// a teacher's link gives one.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Level, type Secret, attempt, call, randomSeed } from "../../core";
import { Fault, TypeBox } from "../../parts/controls";
import { Share } from "../../parts/share";
import { type Parameters, link, update } from "../../route";
import { load, saveIfPossible } from "../../storage";
import { grouped, say, sayRich } from "../../wording";
import {
  ClassSecret,
  LevelSwitch,
  classLink,
  newClass,
  secretOfClass,
  signOf,
  spacedCode,
} from "../teach/class";
import { Hunt } from "./hunt";
import { readNotebook, useNotebook, writeLatest } from "./notebook";

function randomCode(level: Level): string {
  return call("new_secret", level, Number(randomSeed())).code;
}

/** Goes to the secret whose code was typed, or returns an error. */
function openTypedCode(text: string): string | undefined {
  const { ok: secret, error } = attempt("secret", text);
  if (secret) {
    location.hash = classLink(secret);
    // The sign is at the top, for the pupil to compare.
    scrollTo(0, 0);
  }
  return error;
}

function NewClassButton(): JSX.Element {
  return (
    <a class="button" href={link("investigate", newClass())} onClick={() => scrollTo(0, 0)}>
      {say("secret_new_class")}
    </a>
  );
}

/** Links to the other secrets for which this browser has rounds or hints. */
function EarlierSecrets({ current }: { current?: string }): JSX.Element | null {
  const { secrets } = useNotebook().notebook;
  const links = Object.entries(secrets).flatMap(([code, { rounds, hints }]) => {
    // The notebook also has the small routines, whose names are no codes.
    const secret = attempt("secret", code).ok;
    if (!secret || code === current || rounds.length + hints === 0) return [];
    const about = { code: spacedCode(secret.code), sign: signOf(secret) };
    return (
      <li key={code}>
        <a href={link("investigate", { secret: code })} onClick={() => scrollTo(0, 0)}>
          {say("secret_earlier_one", { ...about, rounds: grouped(rounds.length) })}
        </a>
      </li>
    );
  });
  if (links.length === 0) return null;
  return (
    <div class="earlier">
      <span class="aside">{say("secret_earlier")}</span>
      <ul aria-label={say("secret_earlier")}>{links}</ul>
    </div>
  );
}

/** The class's secret, and what a teacher may do with it. */
function ForTeacher({
  secret,
  parameters,
}: {
  secret: Secret;
  parameters: Parameters;
}): JSX.Element {
  const { teacher, level } = parameters;
  return (
    <section>
      <h2>{say("teacher_heading")}</h2>
      <ClassSecret secret={secret} ownLink={link("investigate", { teacher, level })} />
      <div class="bar">
        <a class="button" href={classLink(secret)}>
          {say("teacher_play_as_class")}
        </a>
        <a class="button" href={link("print", { sheet: "worksheet", secret: secret.code })}>
          {say("teacher_worksheet")}
        </a>
        <a class="button" href={link("teach", { lesson: "hunt", teacher, level })}>
          {say("teacher_lesson")}
        </a>
        <NewClassButton />
      </div>
      <EarlierSecrets />
    </section>
  );
}

/** The hunt for the address's secret. Without one, it is this tab's last, or the browser's, or a new one. */
function ForPupils({ linkedCode }: { linkedCode?: string }): JSX.Element {
  const [fresh] = useState(() => randomCode("gentle"));
  const code = linkedCode ?? (load("secret") || (readNotebook().notebook.latest ?? fresh));
  const { ok: secret, error } = attempt("secret", code);
  const codeSection = useRef<HTMLElement>(null);
  const [newLevel, setNewLevel] = useState(secret?.level ?? "gentle");

  useLayoutEffect(() => {
    if (!secret) return;
    saveIfPossible("secret", code);
    writeLatest(code);
  }, [code]);
  // An address that names no secret gets this one, so that it can be bookmarked or passed on.
  useEffect(() => {
    if (linkedCode === undefined) update({ secret: code });
  }, [linkedCode]);

  return (
    <>
      {secret ? (
        <>
          <div class="bar">
            <span class="aside">
              {sayRich("secret_in_play", {
                code: spacedCode(secret.code),
                sign: <b>{signOf(secret)}</b>,
              })}
            </span>
            <button
              class="small"
              onClick={() => codeSection.current?.querySelector("input")?.focus()}
            >
              {say("secret_enter_code")}
            </button>
          </div>
          <Hunt
            key={code}
            secret={code}
            setting={{ rules: secret.rules.file }}
            hints={secret.rules.hints}
          />
        </>
      ) : (
        <Fault text={say("secret_bad_link", { error })} />
      )}
      <section ref={codeSection}>
        <h2>{say("investigate_for_class")}</h2>
        <TypeBox label={say("secret_code_field")} onEnter={openTypedCode} />
        {secret && <Share label={say("secret_share")} hash={classLink(secret)} />}
        <EarlierSecrets current={code} />
        <LevelSwitch level={newLevel} onChange={setNewLevel} />
        <div class="bar">
          <a
            class="button"
            href={link("investigate", { secret: randomCode(newLevel) })}
            onClick={() => scrollTo(0, 0)}
          >
            {say("secret_new")}
          </a>
          <NewClassButton />
        </div>
      </section>
    </>
  );
}

/** The hunt for a secret, or for a teacher's link the teacher's view of it. */
export function SecretRules({ parameters }: { parameters: Parameters }): JSX.Element {
  const ofClass = secretOfClass(parameters);
  if (!ofClass) return <ForPupils linkedCode={parameters.secret} />;
  if (ofClass.ok) return <ForTeacher secret={ofClass.ok} parameters={parameters} />;
  return (
    <>
      <Fault text={say("secret_bad_link", { error: ofClass.error })} />
      <div class="bar">
        <NewClassButton />
      </div>
    </>
  );
}
