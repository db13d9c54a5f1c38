// The list of languages, at the foot of the page.

import type { JSX } from "preact";
import { LANGUAGE_NAMES } from "../../generated/messages";
import { chooseLanguage } from "../language";
import { type Language, currentLanguage, say } from "../wording";

/** Each language under its own name, and a warning under any translation. */
export function LanguageSwitch(): JSX.Element {
  const current = currentLanguage();
  return (
    <div class="language">
      <select
        aria-label={say("language_switch")}
        value={current}
        onChange={(event) => chooseLanguage(event.currentTarget.value as Language)}
      >
        {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
      {current !== "en" && <p class="aside">{say("language_machine_made")}</p>}
    </div>
  );
}
