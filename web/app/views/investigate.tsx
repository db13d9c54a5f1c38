// The classroom exercise: the page plays by secret rules, and students hunt for them.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { attempt, call, randomSeed } from "../core";
import { Fault, Share, Switch, TypeBox } from "../parts/controls";
import { Sheet } from "../parts/lesson";
import { type ViewProps, link, update } from "../route";
import { CLASSIC } from "../routines";
import { Hunt } from "./hunt";
import { Infer } from "./infer";
import { readNotebook, writeLatest } from "./notebook";
import { RulesSummary } from "./rules";

/** Routines small enough for a younger class to work out. */
const SMALL = ["six", "fifteen"];

export function Investigate(props: ViewProps): JSX.Element {
  const { routine = CLASSIC } = props.parameters;
  return (
    <>
      <div class="bar">
        <span class="aside">Cards in the deck</span>
        <Switch
          label="Cards in the deck"
          value={routine}
          options={[...SMALL.map((name): [string, string] => [name, name]), [CLASSIC, "fifty-two"]]}
          onChange={(name) =>
            update({ routine: name === CLASSIC ? undefined : name, secret: undefined })
          }
        />
      </div>
      {routine === CLASSIC ? (
        <SecretRules {...props} />
      ) : SMALL.includes(routine) ? (
        <SmallRoutine key={routine} routine={routine} />
      ) : (
        <Fault text="this link’s routine can't be investigated; choose a deck above" />
      )}
    </>
  );
}

/** It plays by its default rules, and its cue card gives the hints. */
function SmallRoutine({ routine }: { routine: string }): JSX.Element {
  const scenes = call("cue", { routine });
  const hints = scenes.map((scene, at) => <Sheet key={at} scenes={[scene]} />);
  return (
    <>
      <Hunt secret={routine} setting={{ routine }} hints={hints} />
      <section>
        <h2>For the class</h2>
        <Share
          label="Everyone with this link gets the same deck"
          hash={link("investigate", { routine })}
        />
      </section>
    </>
  );
}

function SecretRules({ parameters, setRules }: ViewProps): JSX.Element {
  const [fresh] = useState(randomSeed);
  const secret = parameters.secret ?? readNotebook().notebook.latest ?? fresh;
  const rules = attempt("secret", secret);
  useLayoutEffect(() => {
    if (rules.ok) writeLatest(secret);
  }, [secret]);
  useEffect(() => {
    if (parameters.secret === undefined) update({ secret });
  }, [parameters.secret]);
  const open = (text: string): string | undefined => {
    const { error } = attempt("secret", text);
    if (error === undefined) update({ secret: text.trim() });
    return error;
  };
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
        <Fault text={`this link is damaged: ${rules.error}`} />
      )}
      <section>
        <h2>For the class</h2>
        {rules.ok && (
          <Share
            label="Everyone with this link gets the same secret"
            hash={link("investigate", { secret })}
          />
        )}
        <TypeBox label="A secret’s number" hint={`This is secret ${secret}`} onEnter={open}>
          <a
            class="button"
            href={link("investigate", { secret: randomSeed(), rules: parameters.rules })}
          >
            New secret
          </a>
        </TypeBox>
        {rules.ok && (
          <details key={secret}>
            <summary>For the teacher: the secret rules</summary>
            <div class="stack">
              <RulesSummary rules={rules.ok} />
              <a href={link("print", { sheet: "worksheet", rules: rules.ok.file })}>
                A worksheet for these rules
              </a>
            </div>
          </details>
        )}
      </section>
      <Infer setRules={setRules} />
    </>
  );
}
