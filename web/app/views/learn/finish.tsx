// The end of the course: the cue card, a link for a partner, and the first practice.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { call } from "../../core";
import { type Game, linkTo, settingOf } from "../../model";
import { Share } from "../../parts/share";
import { Sheet } from "../../parts/lesson";
import { RoleSwitch, partnerOf } from "../../parts/role";
import { say } from "../../wording";

interface FinishProps {
  game: Game;
  /** There is nothing here to get right, so the chapter is done once it is seen. */
  onSeen: () => void;
  /** The link to the chapter for the curious. */
  nextLink: string;
}

export function Finish({ game, onSeen, nextLink }: FinishProps): JSX.Element {
  useEffect(onSeen, []);
  const role = game.role ?? "magician";
  const partnerRole = partnerOf(role);
  // The link spells out even the default rules, since the partner may have saved others.
  const partnerGame: Game = { ...game, role: partnerRole, linkedRules: game.rules };
  return (
    <>
      <p class="lead">{say("finish_introduction")}</p>
      <div class="panel">
        <Sheet scenes={call("cue", settingOf(game))} />
      </div>
      <div class="bar">
        <a class="button" href={linkTo("print", game, { sheet: "cue" })}>
          {say("finish_print")}
        </a>
      </div>
      <section>
        <h3>{say("finish_partner")}</h3>
        <RoleSwitch role={role} />
        <p class="lead">{say("finish_partner_link", { role: partnerRole })}</p>
        <Share label={say("finish_share")} hash={linkTo("learn", partnerGame)} hasCode />
      </section>
      <section>
        <h3>{say("finish_practice")}</h3>
        <p class="lead">{say("finish_practice_about")}</p>
        <div class="bar">
          <a class="button primary large" href={linkTo("practise", { ...game, role })}>
            {say("finish_first_practice")}
          </a>
        </div>
        <p class="aside">
          <a href={linkTo("guide", game)}>{say("perform_guide_link")}</a>
        </p>
        <p class="aside">
          <a href={nextLink}>{say("finish_curious")}</a>
        </p>
      </section>
    </>
  );
}
