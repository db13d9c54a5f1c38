// Choosing between assistant and magician.

import type { JSX } from "preact";
import type { Role } from "../core";
import { update } from "../route";
import { say, sayRich } from "../wording";
import { SentenceWithControl, Switch } from "./controls";

/** The other role. */
export function partnerOf(role: Role): Role {
  return role === "magician" ? "assistant" : "magician";
}

/** Sets the role in the address. It is the person's role, or with `isPage` the page's own. */
export function RoleSwitch({ role, isPage }: { role: Role; isPage?: boolean }): JSX.Element {
  const roles = (
    <Switch
      label={say(isPage ? "role_of_page_label" : "role_of_person_label")}
      value={role}
      options={[
        ["assistant", say("role_assistant")],
        ["magician", say("role_magician")],
      ]}
      onChange={(role) => update({ role })}
    />
  );
  return (
    <div class="bar">
      <SentenceWithControl parts={sayRich(isPage ? "role_of_page" : "role_of_person", { roles })} />
    </div>
  );
}
