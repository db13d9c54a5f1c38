// The view Investigate, a classroom exercise. The page plays by secret rules, and students hunt for
// them.

import type { JSX } from "preact";
import { call } from "../core";
import { Fault, Switch } from "../parts/controls";
import { Share } from "../parts/share";
import { Sheet } from "../parts/lesson";
import type { ViewProps } from "../model";
import { link } from "../route";
import { CLASSIC } from "../routines";
import { say } from "../wording";
import { Hunt } from "./investigate/hunt";
import { Infer } from "./investigate/infer";
import { SecretRules } from "./investigate/secret";

/** Routines small enough for a younger class to work out. */
const SMALL_ROUTINES = ["six", "fifteen"];

/** Goes to a pupil's page for a routine. Its link is new, so that it can't hold a teacher's key. */
function chooseRoutine(name: string): void {
  location.hash = link("investigate", { routine: name === CLASSIC ? undefined : name });
}

/** A choice of deck, and the exercise for that deck. */
export function Investigate({ game, parameters, setRules }: ViewProps): JSX.Element {
  const { routine = CLASSIC } = parameters;

  function drawExercise(): JSX.Element {
    if (routine === CLASSIC) {
      return (
        <>
          <SecretRules parameters={parameters} />
          <Infer inForce={game.rules} setRules={setRules} />
        </>
      );
    }
    if (SMALL_ROUTINES.includes(routine)) return <SmallRoutine key={routine} routine={routine} />;
    return <Fault text={say("investigate_bad_routine")} />;
  }

  return (
    <>
      <div class="bar">
        <span class="aside">{say("investigate_deck_size")}</span>
        <Switch
          label={say("investigate_deck_size")}
          value={routine}
          options={[
            ["six", say("investigate_deck_six")],
            ["fifteen", say("investigate_deck_fifteen")],
            [CLASSIC, say("investigate_deck_classic")],
          ]}
          onChange={chooseRoutine}
        />
      </div>
      {drawExercise()}
    </>
  );
}

/** The hunt for a small routine, which keeps its default rules. Its cue card gives the hints. */
function SmallRoutine({ routine }: { routine: string }): JSX.Element {
  const scenes = call("cue", { routine });
  const hints = scenes.map((scene, at) => <Sheet key={at} scenes={[scene]} />);
  return (
    <>
      <Hunt secret={routine} setting={{ routine }} hints={hints} />
      <section>
        <h2>{say("investigate_for_class")}</h2>
        <Share label={say("investigate_share_deck")} hash={link("investigate", { routine })} />
      </section>
    </>
  );
}
