// The page's entry point. It loads the library, and then draws the view that the address names,
// inside a frame that all the views share.

import { type ComponentType, type JSX, render } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { whenAskedTooEarly } from "./attachments";
import { type Rules, attempt, call, loadCore } from "./core";
import { loadFaces } from "./parts/cards";
import { Fault } from "./parts/controls";
import { type Route, type ViewProps, link, update, useRoute } from "./route";
import { routineOf } from "./routines";
import { shelveSavedRules } from "./shelf";
import { save, useStorageWarnings, useStored } from "./storage";
import { guardDoubleTaps } from "./taps";
import { Explore } from "./views/explore";
import { Investigate } from "./views/investigate";
import { Learn } from "./views/learn";
import { Perform } from "./views/perform";
import { Practise } from "./views/practise";
import { Print } from "./views/print";
import { RulesView } from "./views/rules";
import { type LabelId, say } from "./wording";

interface View {
  /** Its name in a link. */
  name: string;
  label: LabelId;
  Component: ComponentType<ViewProps>;
  /** It chooses its own trick, so the routine in play isn't carried over to it. */
  hasOwnTrick?: boolean;
  /** It has no link in the navigation, and counts as a part of this other view. */
  parent?: string;
}

const VIEWS: View[] = [
  { name: "perform", label: "view_perform", Component: Perform },
  { name: "learn", label: "view_learn", Component: Learn },
  { name: "practise", label: "view_practise", Component: Practise },
  { name: "investigate", label: "view_investigate", Component: Investigate, hasOwnTrick: true },
  { name: "explore", label: "view_explore", Component: Explore, hasOwnTrick: true },
  { name: "rules", label: "view_rules", Component: RulesView },
  { name: "print", label: "view_print", Component: Print, parent: "rules" },
];

function findView(name: string): View | undefined {
  return VIEWS.find((view) => view.name === name);
}

/** A link to each main view, which carries over the routine and any rules in the address. */
function Navigation({ route }: { route: Route }): JSX.Element {
  const current = findView(route.view)?.parent ?? route.view;
  const routine = routineOf(route.parameters);
  const { rules } = route.parameters;
  const mainViews = VIEWS.filter((view) => view.parent === undefined);
  return (
    <nav aria-label={say("view_list")}>
      {mainViews.map(({ name, label, hasOwnTrick }) => (
        <a
          key={name}
          href={link(name, hasOwnTrick ? { rules } : { routine, rules })}
          aria-current={name === current ? "page" : undefined}
        >
          {say(label)}
        </a>
      ))}
    </nav>
  );
}

/** A view, or a message in its place if it throws, so that the navigation still works. */
function GuardedView({ view, ...props }: ViewProps & { view: View }): JSX.Element {
  const [error] = useErrorBoundary();
  if (error) return <Fault text={say("view_failed", { error: String(error.message) })} />;
  return <view.Component {...props} />;
}

/** Says why the rules that were asked for can't be used, and which are used instead. */
function unreadableRules(error: string, source: "link" | "saved", { preset }: Rules): string {
  if (preset) return say("page_rules_unreadable_playing_preset", { source, error, preset });
  // Only a link's rules can give way to custom ones. Saved rules give way to the default preset.
  return say("page_rules_unreadable_playing_own", { error });
}

/** The whole page: the masthead, any warnings, and the current view. */
function App(): JSX.Element {
  const route = useRoute();
  const { parameters } = route;
  const view = findView(route.view);
  const savedFile = useStored("rules");
  const warnings = useStorageWarnings();

  // A link's rules last as long as the link, and leave the saved ones alone.
  const wanted = attempt("rules", parameters.rules ?? savedFile);
  const saved = attempt("rules", savedFile).ok;
  // An empty file gives the default rules.
  const rules = wanted.ok ?? saved ?? call("rules", "");
  const source = parameters.rules === undefined ? "saved" : "link";
  const differsFromSaved = rules.file !== saved?.file;
  // Investigate always plays by its secret, whatever the link's rules are.
  const offersToKeep = wanted.ok !== undefined && differsFromSaved && route.view !== "investigate";

  /** Saves rules and plays by them, in the place of any that the link gave. */
  function setRules(file: string, isEdit = false): void {
    // Rules that are replaced go on the shelf (see shelf.ts), where the user can get them back.
    // An edit of the saved rules doesn't shelve them. An edit of a link's rules does, because it
    // replaces the saved ones as a whole.
    if (!isEdit || differsFromSaved) shelveSavedRules();
    save("rules", file);
    update({ rules: undefined });
  }

  useEffect(() => {
    document.title = view
      ? say("page_title", { view: say(view.label) })
      : say("page_title_not_found");
    scrollTo(0, 0);
  }, [route.view]);

  return (
    <>
      <header class="masthead">
        <h1>{say("page_name")}</h1>
        <Navigation route={route} />
      </header>
      <main>
        {warnings.map((warning) => (
          <div key={warning} class="controls">
            <Fault text={warning} />
          </div>
        ))}
        <Fault text={wanted.error && unreadableRules(wanted.error, source, rules)} />
        {offersToKeep && (
          <div class="bar controls">
            <span class="aside">{say("page_linked_rules")}</span>
            <button onClick={() => setRules(rules.file)}>{say("page_keep_linked_rules")}</button>
          </div>
        )}
        {view ? (
          <GuardedView
            key={view.name}
            view={view}
            parameters={parameters}
            rules={rules.file}
            setRules={setRules}
          />
        ) : (
          <Fault text={say("view_unknown")} />
        )}
      </main>
    </>
  );
}

const root = document.getElementById("app") as HTMLElement;
const loadingNotice = document.getElementById("loading") as HTMLElement;

/** Says that the page is still loading, when a view needs a plan that hasn't arrived. */
function showLoadingNotice(): void {
  loadingNotice.textContent = say("page_loading");
  loadingNotice.hidden = false;
}

/**
 * Draws the page afresh once it has all arrived, if a view was waiting for a plan. The plans come
 * last in the file (see attachments.ts). Drawing `null` first drops the state of every component,
 * which may hold the error about the missing plan.
 */
function redrawIfWaiting(): void {
  if (loadingNotice.hidden) return;
  render(null, root);
  render(<App />, root);
  loadingNotice.hidden = true;
}

/**
 * Warns if the page's download was interrupted, which shows in the lack of the element `end` that
 * follows the plans in index.html.
 */
function warnIfCutShort(): void {
  if (document.getElementById("end")) return;
  const warning = document.createElement("div");
  root.before(warning);
  render(<Fault text={say("page_cut_short")} />, warning);
}

/** Draws the page in the place of its <noscript>, once the library and card faces have loaded. */
function start(): void {
  root.textContent = "";
  // A double tap's second tap is dropped if the first changed the control under it.
  guardDoubleTaps();
  render(<App />, root);
}

function showFailureToStart(error: Error): void {
  root.textContent = say("page_cannot_start", { error: String(error.message) });
}

whenAskedTooEarly(showLoadingNotice);
addEventListener("DOMContentLoaded", redrawIfWaiting);
addEventListener("DOMContentLoaded", warnIfCutShort);
Promise.all([loadCore(), loadFaces()]).then(start, showFailureToStart);
