// The frame that all the views share, around the view that the address names.

import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { useLanguage } from "./language";
import {
  type Model,
  type ViewName,
  type ViewProps,
  forgetLinkedRules,
  linkTo,
  readModel,
  rememberVisit,
} from "./model";
import { Fault } from "./parts/controls";
import { LanguageSwitch } from "./parts/language-switch";
import { SiteNotices } from "./parts/site-notices";
import { update, useRoute } from "./route";
import { shelveSavedRules } from "./shelf";
import { save, useStorageWarnings, useStored } from "./storage";
import { Explore } from "./views/explore";
import { Guide } from "./views/guide";
import { Install } from "./views/install";
import { Investigate } from "./views/investigate";
import { Learn } from "./views/learn";
import { MagicianAlone } from "./views/magician";
import { Mark } from "./views/mark";
import { Perform } from "./views/perform";
import { StageTrouble } from "./views/perform/stage";
import { Practise } from "./views/practise";
import { Print } from "./views/print";
import { RulesView } from "./views/rules";
import { Start } from "./views/start";
import { Teach } from "./views/teach";
import { type LabelId, say } from "./wording";

interface View {
  label: LabelId;
  Component: ComponentType<ViewProps>;
  /** The view of the navigation that it counts as a part of, if it isn't one of those itself. */
  parent?: ViewName;
}

const VIEWS: Record<ViewName, View> = {
  start: { label: "view_start", Component: Start },
  magician: { label: "view_magician", Component: MagicianAlone, parent: "start" },
  learn: { label: "view_learn", Component: Learn },
  practise: { label: "view_practise", Component: Practise },
  perform: { label: "view_perform", Component: Perform },
  guide: { label: "view_guide", Component: Guide, parent: "perform" },
  teach: { label: "view_teach", Component: Teach },
  mark: { label: "view_mark", Component: Mark, parent: "teach" },
  investigate: { label: "view_investigate", Component: Investigate, parent: "teach" },
  explore: { label: "view_explore", Component: Explore },
  rules: { label: "view_rules", Component: RulesView },
  print: { label: "view_print", Component: Print },
  install: { label: "view_install", Component: Install },
};

/** The views that a person comes for, in the order in which most people want them. */
const MAIN_VIEWS: ViewName[] = ["start", "learn", "practise", "perform", "teach", "explore"];
/** The views that any of those may need. */
const SIDE_VIEWS: ViewName[] = ["rules", "print", "install"];

/** A link to each of some views, which carries the game over. */
function ViewLinks({ names, model }: { names: ViewName[]; model: Model }): JSX.Element {
  const current = model.view && (VIEWS[model.view].parent ?? model.view);
  return (
    <>
      {names.map((name) => (
        <a
          key={name}
          href={linkTo(name, model.game)}
          aria-current={name === current ? "page" : undefined}
        >
          {say(VIEWS[name].label)}
        </a>
      ))}
    </>
  );
}

/** A view, or a message in its place if it throws, so that the navigation still works. */
function GuardedView({ name, ...props }: ViewProps & { name: ViewName }): JSX.Element {
  const [error] = useErrorBoundary();
  if (error && props.isStaged) return <StageTrouble />;
  if (error) return <Fault text={say("view_failed", { error: String(error.message) })} />;
  const { Component } = VIEWS[name];
  return <Component {...props} />;
}

/** Says why the rules that were asked for can't be used, and which are used instead. */
function unreadableRules(error: string, { game, rulesInForce }: Model): string {
  const { preset } = rulesInForce;
  const source = (game.linkedRules ?? game.secret) === undefined ? "saved" : "link";
  if (preset) return say("page_rules_unreadable_playing_preset", { source, error, preset });
  // Only a link's rules can give way to custom ones. Saved rules give way to the default preset.
  return say("page_rules_unreadable_playing_own", { error });
}

/** Whether the view plays by the rules in force. The others have rules of their own. */
function followsRules({ view }: Model): boolean {
  return view !== "start" && view !== "magician" && view !== "investigate" && view !== "teach";
}

/** Says that the rules can't be read, or offers to keep those of a link. */
function RulesNotice({ setRules, ...model }: ViewProps): JSX.Element | null {
  if (!followsRules(model)) return null;
  if (model.rulesError) return <Fault text={unreadableRules(model.rulesError, model)} />;
  if (!model.areRulesUnsaved) return null;
  return (
    <div class="bar controls">
      <span class="aside">{say("page_linked_rules")}</span>
      <button onClick={() => setRules(model.game.rules)}>{say("page_keep_linked_rules")}</button>
    </div>
  );
}

function titleOf({ view, isStaged }: Model): string {
  if (isStaged) return say("page_name");
  return view ? say("page_title", { view: say(VIEWS[view].label) }) : say("page_title_not_found");
}

/** The whole page: the masthead, any warnings, and the current view.  */
export function App(): JSX.Element {
  const route = useRoute();
  const language = useLanguage();
  const model = readModel(route, useStored("rules"));
  const { view, viewer, isStaged, isAlone } = model;
  const warnings = useStorageWarnings();

  /** Saves rules and plays by them, in the place of any that a link gave. */
  function setRules(file: string, isEdit = false): void {
    // Rules that are replaced go on the shelf (see shelf.ts), where the user can get them back.
    // An edit of the saved rules doesn't shelve them. An edit of a link's rules does, because it
    // replaces the saved ones as a whole.
    if (!isEdit || model.areRulesUnsaved) shelveSavedRules();
    forgetLinkedRules();
    // Investigate's `secret` is its own, and no part of the game.
    update(model.game.secret ? { rules: undefined, secret: undefined } : { rules: undefined });
    save("rules", file);
  }

  useEffect(() => rememberVisit(model), [route]);
  useEffect(() => {
    document.title = titleOf(model);
    scrollTo(0, 0);
  }, [route.view, isStaged, language]);

  return (
    <>
      {!isAlone && (
        <header class="masthead">
          <h1>{say("page_name")}</h1>
          <nav aria-label={say("view_list")}>
            <ViewLinks names={MAIN_VIEWS} model={model} />
          </nav>
        </header>
      )}
      <main>
        {!isAlone && (
          <>
            {warnings.map((warning) => (
              <div key={warning} class="controls warning">
                <Fault text={warning} />
              </div>
            ))}
            <RulesNotice {...model} setRules={setRules} />
          </>
        )}
        {view ? (
          // A view keeps the library's replies, words and all, so a new language starts it afresh.
          <GuardedView key={`${view} ${language}`} name={view} {...model} setRules={setRules} />
        ) : (
          <Fault text={say("view_unknown")} />
        )}
      </main>
      {!isAlone && (
        <footer class="controls">
          {viewer !== "audience" && <ViewLinks names={SIDE_VIEWS} model={model} />}
          <LanguageSwitch />
        </footer>
      )}
      <SiteNotices {...model} />
    </>
  );
}
