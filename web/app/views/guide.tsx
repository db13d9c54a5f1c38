// The view Putting on a show: the performer's guide, which ends with the button that moves the key.

import type { JSX } from "preact";
import { call } from "../core";
import { type ViewProps, linkTo, settingOf } from "../model";
import { methodName } from "../parts/method-name";
import { Share } from "../parts/share";
import { useTrick } from "../routines";
import { say } from "../wording";
import { GUIDE, GUIDE_INTRODUCTION, type GuideSection } from "./guide/text";
import { fileWith } from "./rules/rule-fields";

const KEY_POSITION = "key_position";
/** The preset whose key moves. It goes by the ranks' sum, so the partners needn't count rounds. */
const MOVING_PRESET = "rotating";

function Section({ title, introduction, isScript, items }: GuideSection): JSX.Element {
  const List = isScript ? "ol" : "ul";
  return (
    <section>
      <h3>{say(title)}</h3>
      {introduction && <p>{say(introduction)}</p>}
      <List>
        {items.map((item) => (
          <li key={item}>{say(item)}</li>
        ))}
      </List>
    </section>
  );
}

/** Changes the key's position and no other rule, and gives the partner a link to the same rules. */
function MovingKey({ game, rulesInForce: rules, setRules }: ViewProps): JSX.Element {
  const { ok: trick } = useTrick(settingOf(game));
  if (!trick?.ruleKeys.includes(KEY_POSITION)) {
    return <p class="aside">{say("guide_no_key_to_move")}</p>;
  }
  // A key that stays still has a plain number for its position.
  const isMoving = Number.isNaN(Number(rules.values[KEY_POSITION]));

  /** Takes the key's position from another rules file. */
  function placeKeyAsIn(file: string): void {
    const position = call("rules", file).values[KEY_POSITION] ?? "";
    setRules(fileWith(rules, KEY_POSITION, position));
  }

  function toggle(): void {
    const moving = call("presets").find(({ name }) => name === MOVING_PRESET);
    // An empty file gives the default rules.
    placeKeyAsIn(isMoving ? "" : (moving?.file ?? ""));
  }

  return (
    <div class="panel stack">
      <div class="bar">
        <button class={isMoving ? undefined : "primary"} onClick={toggle}>
          {say(isMoving ? "guide_keep_key_first" : "guide_move_key")}
        </button>
      </div>
      <p class="lead" role="status">
        {rules.summary.key}
      </p>
      <p class="aside">{say("rules_compare", { name: methodName(trick) })}</p>
      <Share
        label={say("guide_partner_link")}
        hash={linkTo("rules", { ...game, role: undefined, linkedRules: rules.file })}
        hasCode
      />
      <p class="aside">
        <a href={linkTo("practise", game, { step: "key" })}>{say("guide_practise_key")}</a>
      </p>
    </div>
  );
}

export function Guide(props: ViewProps): JSX.Element {
  return (
    <div class="stack narrow prose">
      <h2>{say("view_guide")}</h2>
      <p>{say(GUIDE_INTRODUCTION)}</p>
      {GUIDE.map((section) => (
        <Section key={section.title} {...section} />
      ))}
      <MovingKey {...props} />
      <div class="bar controls">
        <a class="button" href={linkTo("perform", props.game)}>
          {say("guide_to_perform")}
        </a>
      </div>
    </div>
  );
}
