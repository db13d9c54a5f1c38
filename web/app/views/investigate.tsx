// The classroom exercise: the page plays by secret rules, and students hunt for them.

import type { JSX } from "preact";
import { call } from "../core";
import { Fault, Share, Switch } from "../parts/controls";
import { Sheet } from "../parts/lesson";
import { type ViewProps, link, update } from "../route";
import { CLASSIC } from "../routines";
import { Hunt } from "./hunt";
import { Infer } from "./infer";
import { SecretRules } from "./secret";

/** Routines small enough for a younger class to work out. */
const SMALL = ["six", "fifteen"];

export function Investigate({ parameters, setRules }: ViewProps): JSX.Element {
  const { routine = CLASSIC } = parameters;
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
        <>
          <SecretRules parameters={parameters} />
          <Infer setRules={setRules} />
        </>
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
