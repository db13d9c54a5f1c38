// The view On your phone: how to install the page, and how to carry rules and history over to it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Reply, attempt } from "../core";
import { download } from "../files";
import type { ViewProps } from "../model";
import { Fault, OpenFile } from "../parts/controls";
import { isHosted } from "../route";
import { say } from "../wording";
import { HistoryButtons } from "./practise/history";

export function Install({ game, setRules }: ViewProps): JSX.Element {
  const [opened, setOpened] = useState<Reply<{ file: string }>>();

  function openRules(text: Reply<string>): void {
    const rules = text.ok === undefined ? text : attempt("rules", text.ok);
    if (rules.ok) setRules(rules.ok.file);
    setOpened(rules);
  }

  return (
    <div class="stack narrow prose">
      <h2>{say("view_install")}</h2>
      <p>{say(isHosted() ? "install_how" : "install_needs_host")}</p>
      <p>{say("install_why")}</p>
      <section>
        <h3>{say("install_carry")}</h3>
        <p>{say("install_carry_how")}</p>
        <h4>{say("install_rules")}</h4>
        <div class="bar">
          <button onClick={() => download("rules.toml", game.rules)}>
            {say("rules_save_file")}
          </button>
          <OpenFile label={say("rules_open_file")} maxMebibytes={1} onRead={openRules} />
        </div>
        <Fault text={opened?.error} />
        <p class="aside" role="status">
          {opened?.ok?.file === game.rules && say("install_rules_opened")}
        </p>
        <h4>{say("install_history")}</h4>
        <HistoryButtons />
      </section>
    </div>
  );
}
