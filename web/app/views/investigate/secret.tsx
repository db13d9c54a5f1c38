// Secret rules, as a class's link opens them and as its teacher's does.
//
// A secret is a number, from which the library makes random rules. A teacher's link holds a key,
// and the class's secret is a hash of that key. So students can't make the teacher's link from
// theirs.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Reply, type Rules, attempt, randomSeed } from "../../core";
import { Fault, TypeBox } from "../../parts/controls";
import { Share } from "../../parts/share";
import { type Parameters, link, update } from "../../route";
import { groupDigits, say, sayRich } from "../../wording";
import { Hunt } from "./hunt";
import { readNotebook, writeLatest } from "./notebook";
import { RulesSummary } from "../rules";

/** A key for a new teacher's link: 32 random hex digits, as the library requires. */
function newTeacherKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The secret to play, with the rules that it gives. It comes from the link's teacher's key, or else
 * the link's secret, or else it is the last one played, or else `fresh`. A bad key or secret gives
 * an error in the place of the rules.
 */
function findSecret(
  parameters: Parameters,
  fresh: string,
): { secret: string; rules: Reply<Rules> } {
  const { teacher } = parameters;
  const fromKey = teacher === undefined ? undefined : attempt("class_secret", teacher);
  const secret = fromKey?.ok ?? parameters.secret ?? readNotebook().notebook.latest ?? fresh;
  if (fromKey?.error !== undefined) return { secret, rules: fromKey };
  return { secret, rules: attempt("secret", secret) };
}

/** Goes to the secret whose number was typed, or returns an error. */
function openTypedSecret(text: string): string | undefined {
  const { error } = attempt("secret", text);
  // The number may be typed with separators, as the teacher's view shows it.
  if (error === undefined) update({ secret: text.replace(/\D/g, ""), teacher: undefined });
  return error;
}

/** The hunt for a secret, or for a teacher's link the teacher's view of it. */
export function SecretRules({ parameters }: { parameters: Parameters }): JSX.Element {
  const { teacher } = parameters;
  const [fresh] = useState(randomSeed);
  const { secret, rules } = findSecret(parameters, fresh);

  // Only the secret is stored, and never the teacher's key, since students may use this browser
  // next.
  useLayoutEffect(() => {
    if (rules.ok) writeLatest(secret);
  }, [secret]);
  // An address that names no secret gets this one, so that it can be bookmarked or passed on.
  useEffect(() => {
    if (teacher === undefined && parameters.secret === undefined) update({ secret });
  }, [teacher, parameters.secret]);

  const newSecretLink = link("investigate", { secret: randomSeed() });
  const newClassLink = link("investigate", { teacher: newTeacherKey() });
  const newClassButton = (
    <a class="button" href={newClassLink} onClick={() => scrollTo(0, 0)}>
      {say("secret_new_class")}
    </a>
  );

  if (rules.ok && teacher !== undefined) {
    return (
      <ForTeacher key={teacher} teacherKey={teacher} secret={secret} rules={rules.ok}>
        {newClassButton}
      </ForTeacher>
    );
  }
  return (
    <>
      {rules.ok ? (
        <Hunt
          key={secret}
          secret={secret}
          setting={{ rules: rules.ok.file }}
          hints={rules.ok.hints}
        />
      ) : (
        <Fault text={say("secret_bad_link", { error: rules.error })} />
      )}
      <section>
        <h2>{say("investigate_for_class")}</h2>
        {rules.ok && <ClassLink secret={secret} />}
        <TypeBox
          label={say("secret_number_field")}
          hint={say("secret_number_hint", { secret })}
          onEnter={openTypedSecret}
        >
          <a class="button" href={newSecretLink}>
            {say("secret_new")}
          </a>
          {newClassButton}
        </TypeBox>
      </section>
    </>
  );
}

/** The link to give to students. */
function ClassLink({ secret }: { secret: string }): JSX.Element {
  return <Share label={say("secret_share")} hash={link("investigate", { secret })} />;
}

interface ForTeacherProps {
  teacherKey: string;
  secret: string;
  rules: Rules;
  /** One more button. */
  children: JSX.Element;
}

/** Both links, the secret rules folded away, and a worksheet for them. */
function ForTeacher({ teacherKey, secret, rules, children }: ForTeacherProps): JSX.Element {
  return (
    <section class="teacher">
      <h2>{say("teacher_heading")}</h2>
      <Share label={say("teacher_share")} hash={link("investigate", { teacher: teacherKey })} />
      <ClassLink secret={secret} />
      <p class="aside">
        {sayRich("teacher_secret_number", { secret: <b>{groupDigits(secret)}</b> })}
      </p>
      <details>
        <summary>{say("teacher_secret_rules")}</summary>
        <RulesSummary rules={rules} />
      </details>
      <div class="bar">
        <a class="button" href={link("investigate", { secret })}>
          {say("teacher_play_as_class")}
        </a>
        <a class="button" href={link("print", { sheet: "worksheet", rules: rules.file })}>
          {say("teacher_worksheet")}
        </a>
        {children}
      </div>
    </section>
  );
}
