// A class's secret, as its teacher sees it.
//
// A teacher's link holds a key and a level, and the class's code is made from those by a hash. So
// pupils can't make the teacher's link from theirs.

import type { JSX } from "preact";
import { type Level, type Reply, type Secret, attempt } from "../../core";
import { OnRequest, Switch } from "../../parts/controls";
import { Share } from "../../parts/share";
import { type Parameters, link, update } from "../../route";
import { say, sayRich } from "../../wording";
import { RulesSummary } from "../rules";

const LEVELS: Level[] = ["gentle", "middle", "hard"];

/** The parameters of a new teacher's link. Its key is 32 random hex digits, as the library requires. */
export function newClass(): Parameters {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const teacher = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { teacher, level: "gentle" };
}

/** The secret of a teacher's link, if this is one. A link without a level has hard rules. */
export function secretOfClass({ teacher, level = "hard" }: Parameters): Reply<Secret> | undefined {
  if (teacher === undefined) return undefined;
  const known = LEVELS.find((name) => name === level);
  return known ? attempt("class_secret", teacher, known) : { error: say("secret_bad_level") };
}

/** The link to give to pupils. */
export function classLink({ code }: Secret): string {
  return link("investigate", { secret: code });
}

/** A code with its digits in threes, as it is read out: "M 358 878". */
export function spacedCode(code: string): string {
  return code.replace(/\B(?=(\d{3})+$)|(?<=^[GM])/g, " ");
}

/** What pupils compare to see that they have the same secret, such as "Owl 42". */
export function signOf({ sign: [animal, number] }: Secret): string {
  return say("secret_sign", { animal, number });
}

export function LevelSwitch(props: {
  level: Level;
  onChange: (level: Level) => void;
}): JSX.Element {
  const { level, onChange } = props;
  return (
    <>
      <Switch
        label={say("secret_level")}
        value={level}
        options={LEVELS.map((name) => [name, say("secret_level_name", { level: name })])}
        onChange={onChange}
      />
      <p class="aside">{say("secret_level_about", { level })}</p>
    </>
  );
}

interface ClassSecretProps {
  secret: Secret;
  /** The teacher's own link. */
  ownLink: string;
}

/** The level, both links, and the rules, which are shown only when asked for. */
export function ClassSecret({ secret, ownLink }: ClassSecretProps): JSX.Element {
  const code = <b>{spacedCode(secret.code)}</b>;
  return (
    <div class="stack teacher">
      <LevelSwitch level={secret.level} onChange={(level) => update({ level })} />
      <Share label={say("secret_share")} hash={classLink(secret)} hasCode />
      <p class="aside">{sayRich("teacher_secret_number", { code, sign: signOf(secret) })}</p>
      <Share label={say("teacher_share")} hash={ownLink} />
      <p class="aside">{say("teacher_bookmark")}</p>
      <OnRequest key={secret.code} label={say("teacher_secret_rules")}>
        {() => <RulesSummary rules={secret.rules} />}
      </OnRequest>
    </div>
  );
}
