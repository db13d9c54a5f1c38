import { type ComponentType, type JSX, render } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { early } from "./attachments";
import { attempt, call, loadCore } from "./core";
import { loadFaces } from "./parts/cards";
import { Fault, capital } from "./parts/controls";
import { type ViewProps, link, update, useRoute } from "./route";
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

const VIEWS = new Map<string, ComponentType<ViewProps>>([
  ["perform", Perform],
  ["learn", Learn],
  ["practise", Practise],
  ["investigate", Investigate],
  ["explore", Explore],
  ["rules", RulesView],
  ["print", Print],
]);

/** The views to which the routine in play isn't carried over. */
const OWN_TRICK = ["investigate", "explore"];

function Guarded({ View, ...props }: ViewProps & { View: ComponentType<ViewProps> }): JSX.Element {
  const [error] = useErrorBoundary();
  return error ? (
    <Fault text={`this view can't be shown: ${error.message}`} />
  ) : (
    <View {...props} />
  );
}

function App(): JSX.Element {
  const { view, parameters } = useRoute();
  const saved = useStored("rules");
  const warnings = useStorageWarnings();
  // A link's rules last as long as the link, and leave the saved ones alone.
  const [linked, stored] = [parameters.rules ?? saved, saved].map((file) => attempt("rules", file));
  const rules = linked?.ok ?? stored?.ok ?? call("rules", "");
  const source = parameters.rules === undefined ? "saved rules" : "rules in this link";
  const setRules = (file: string, isEdit = false): void => {
    // An edit of a link's rules replaces the saved ones as a whole.
    if (!isEdit || rules.file !== stored?.ok?.file) shelveSavedRules();
    save("rules", file);
    update({ rules: undefined });
  };
  const View = VIEWS.get(view);
  useEffect(() => {
    document.title = `${View ? capital(view) : "Not found"} · The five-card trick`;
    scrollTo(0, 0);
  }, [view]);
  return (
    <>
      <header class="masthead">
        <h1>The five-card trick</h1>
        <nav aria-label="Views">
          {[...VIEWS.keys()].slice(0, -1).map((name) => (
            <a
              key={name}
              href={link(name, {
                routine: OWN_TRICK.includes(name) ? undefined : routineOf(parameters),
                rules: parameters.rules,
              })}
              aria-current={
                name === view || (name === "rules" && view === "print") ? "page" : undefined
              }
            >
              {capital(name)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {warnings.map((warning) => (
          <div key={warning} class="controls">
            <Fault text={warning} />
          </div>
        ))}
        <Fault
          text={
            linked?.error &&
            `the ${source} can't be read (${linked.error}); playing by ${rules.preset ?? "your own"} rules`
          }
        />
        {linked?.ok && linked.ok.file !== stored?.ok?.file && view !== "investigate" && (
          <div class="bar controls">
            <span class="aside">Playing by this link’s rules.</span>
            <button onClick={() => setRules(rules.file)}>Keep them</button>
          </div>
        )}
        {View ? (
          <Guarded
            key={view}
            View={View}
            parameters={parameters}
            rules={rules.file}
            setRules={setRules}
          />
        ) : (
          <Fault text="this link leads to no view; choose one above" />
        )}
      </main>
    </>
  );
}

const root = document.getElementById("app") as HTMLElement;
const notice = document.getElementById("loading") as HTMLElement;

// The plans come last in the file. A view that needs one sooner is drawn afresh once all is read.
early.onMissing = () => (notice.hidden = false);
addEventListener("DOMContentLoaded", () => {
  if (!notice.hidden) {
    render(null, root);
    render(<App />, root);
    notice.hidden = true;
  }
  if (document.getElementById("end")) return;
  const warning = document.body.insertBefore(document.createElement("div"), root);
  render(<Fault text="this copy of the page is cut short; load or download it again" />, warning);
});

Promise.all([loadCore(), loadFaces()]).then(
  () => {
    root.textContent = "";
    guardDoubleTaps();
    render(<App />, root);
  },
  (error: Error) => (root.textContent = `This browser can't run the page: ${error.message}`),
);
