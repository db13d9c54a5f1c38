// Secret rules, as a class's link opens them and as its teacher's does.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Rules, attempt, randomSeed } from "../core";
import { Fault, Share, TypeBox } from "../parts/controls";
import { type Parameters, link, update } from "../route";
import { Hunt } from "./hunt";
import { readNotebook, writeLatest } from "./notebook";
import { RulesSummary } from "./rules";

function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function SecretRules({ parameters }: { parameters: Parameters }): JSX.Element {
  const { teacher } = parameters;
  const [fresh] = useState(randomSeed);
  const taught = teacher === undefined ? undefined : attempt("class_secret", teacher);
  const secret = taught?.ok ?? parameters.secret ?? readNotebook().notebook.latest ?? fresh;
  const { ok: rules, error } = taught?.error === undefined ? attempt("secret", secret) : taught;
  // The teacher's key is never stored, since students may use this browser next.
  useLayoutEffect(() => {
    if (rules) writeLatest(secret);
  }, [secret]);
  useEffect(() => {
    if ((teacher ?? parameters.secret) === undefined) update({ secret });
  }, [teacher, parameters.secret]);
  const open = (text: string): string | undefined => {
    const { error } = attempt("secret", text);
    if (error === undefined) update({ secret: text.replace(/\D/g, ""), teacher: undefined });
    return error;
  };
  const another = (which: Parameters): string =>
    link("investigate", { ...which, rules: parameters.rules });
  const newClass = (
    <a class="button" href={another({ teacher: randomKey() })} onClick={() => scrollTo(0, 0)}>
      Set up a new class
    </a>
  );
  if (rules && teacher !== undefined) {
    return (
      <ForTeacher key={teacher} {...{ teacher, secret, rules }}>
        {newClass}
      </ForTeacher>
    );
  }
  return (
    <>
      {rules ? (
        <Hunt key={secret} secret={secret} setting={{ rules: rules.file }} hints={rules.hints} />
      ) : (
        <Fault text={`this link is damaged: ${error}`} />
      )}
      <section>
        <h2>For the class</h2>
        {rules && <ClassLink secret={secret} />}
        <TypeBox label="A secret’s number" hint={`Secret ${secret}`} onEnter={open}>
          <a class="button" href={another({ secret: randomSeed() })}>
            New secret
          </a>
          {newClass}
        </TypeBox>
      </section>
    </>
  );
}

const ClassLink = ({ secret }: { secret: string }): JSX.Element => (
  <Share
    label="Everyone with this link gets the same secret"
    hash={link("investigate", { secret })}
  />
);

interface TeacherProps {
  teacher: string;
  secret: string;
  rules: Rules;
  children: JSX.Element;
}

function ForTeacher({ teacher, secret, rules, children }: TeacherProps): JSX.Element {
  return (
    <section class="teacher">
      <h2>For the teacher</h2>
      <Share
        label="Keep this link, and keep it to yourself"
        hash={link("investigate", { teacher })}
      />
      <ClassLink secret={secret} />
      <p class="aside">
        Or give the class its secret’s number: <b>{BigInt(secret).toLocaleString("en")}</b>. The
        page doesn’t remember your link, so bookmark it.
      </p>
      <details>
        <summary>The secret rules</summary>
        <RulesSummary rules={rules} />
      </details>
      <div class="bar">
        <a class="button" href={link("investigate", { secret })}>
          Play as the class
        </a>
        <a class="button" href={link("print", { sheet: "worksheet", rules: rules.file })}>
          A worksheet for these rules
        </a>
        {children}
      </div>
    </section>
  );
}
