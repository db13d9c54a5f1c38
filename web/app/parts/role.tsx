// Choosing between assistant and magician.

import type { JSX } from "preact";
import type { Role } from "../core";
import { update } from "../route";
import { Switch } from "./controls";

/** The person's role, or with `isPage` the one that the page takes. */
export function RoleSwitch({ role, isPage }: { role: Role; isPage?: boolean }): JSX.Element {
  return (
    <div class="bar">
      <span class="aside">{isPage ? "This page is the" : "You are the"}</span>
      <Switch
        label={isPage ? "This page's role" : "Your role"}
        value={role}
        options={[
          ["assistant", "Assistant"],
          ["magician", "Magician"],
        ]}
        onChange={(role) => update({ role })}
      />
    </div>
  );
}
