// The page's one model of what is going on: what is being played, and who is looking. It is made
// from the address and the saved rules, and every view reads it.
//
// A link to another view is built from the model by `linkTo`, and never by copying the address. So
// the game follows a person from view to view, and nothing else does.

import { type Reply, type Role, type Rules, type Setting, attempt, call } from "./core";
import { type Parameters, type Route, isOnStage, link, readRoute } from "./route";
import { trickOf } from "./routines";
import { load, saveIfPossible } from "./storage";

/** Who is looking at the screen. */
export type Viewer = "learner" | "performer" | "audience" | "student" | "teacher";

/** What is being played. */
export interface Game {
  /** A routine, or else a trick's sizes and method. It has no rules. `{}` is `classic`. */
  trick: Setting;
  /** The text of the rules file in force, which is valid. */
  rules: string;
  /** The rules that a link gave. They last while it is followed, and leave the saved ones alone. */
  linkedRules?: string;
  /** The code of a class's secret that a link gave. It stands for rules without spelling them out. */
  secret?: string;
  /** The role, once one has been chosen. Until then, each view has its own default. */
  role?: Role;
}

interface ViewFacts {
  viewer: Viewer;
  /** Which parts of the game its address holds. For the rest, the game stays as it was. */
  holds: "game" | "rules" | "nothing";
}

/** Each view, by its name in a link. */
const VIEWS = {
  start: { viewer: "audience", holds: "nothing" },
  magician: { viewer: "audience", holds: "nothing" },
  learn: { viewer: "learner", holds: "game" },
  practise: { viewer: "learner", holds: "game" },
  perform: { viewer: "performer", holds: "game" },
  guide: { viewer: "performer", holds: "game" },
  teach: { viewer: "teacher", holds: "game" },
  mark: { viewer: "teacher", holds: "game" },
  // A student's address must never hold rules, which may be the class's secret.
  investigate: { viewer: "student", holds: "nothing" },
  explore: { viewer: "learner", holds: "rules" },
  rules: { viewer: "performer", holds: "game" },
  print: { viewer: "performer", holds: "game" },
  install: { viewer: "performer", holds: "nothing" },
} satisfies Record<string, ViewFacts>;

export type ViewName = keyof typeof VIEWS;

export interface Model {
  /** It is `undefined` if the address names no view. */
  view?: ViewName;
  viewer: Viewer;
  /** Whether this is Perform on stage, where the page shows nothing but the trick. */
  isStaged: boolean;
  /** Whether the view has the screen to itself, as the stage and a lesson's projector do. */
  isAlone: boolean;
  game: Game;
  /** The address's parameters, for those that only one view understands. */
  parameters: Parameters;
  /** The rules in force, in each of their forms. */
  rulesInForce: Rules;
  /** Whether they are other than the saved rules. */
  areRulesUnsaved: boolean;
  /** Why the rules of the link, or else the saved ones, can't be read. */
  rulesError?: string;
}

/** What every view is given. */
export interface ViewProps extends Model {
  /**
   * Replaces the saved rules. Custom rules that are replaced go on the shelf (see shelf.ts), unless
   * `isEdit` says that the new file is only an edit of them.
   */
  setRules: (file: string, isEdit?: boolean) => void;
}

/** The parts of a game that an address can hold. */
type Choices = Omit<Game, "rules">;

/** The choices of this tab's latest view, for the views whose addresses don't hold them. */
let latestChoices: Choices | undefined;

function isViewName(name: string): name is ViewName {
  return Object.hasOwn(VIEWS, name);
}

function choicesIn(parameters: Parameters): Choices {
  const { role, rules, secret } = parameters;
  return {
    trick: trickOf(parameters),
    linkedRules: rules,
    secret,
    role: role === "assistant" || role === "magician" ? role : undefined,
  };
}

/** The choices that go with an address. A tab that has made none yet takes the last visit's. */
function choicesFor({ holds, viewer }: ViewFacts, parameters: Parameters): Choices {
  if (holds === "game") return choicesIn(parameters);
  const earlier = latestChoices ?? choicesIn(readRoute(load("last-game")).parameters);
  // A student's page forgets any earlier link's rules, so that none of its links leads to them.
  const keepsRules = holds === "nothing" && viewer !== "student";
  return keepsRules
    ? { ...earlier, linkedRules: parameters.rules ?? earlier.linkedRules }
    : { ...earlier, linkedRules: parameters.rules, secret: undefined };
}

function isProjected({ view, parameters }: Route): boolean {
  return view === "teach" && parameters.project !== undefined;
}

function viewerOf(view: ViewName, parameters: Parameters): Viewer {
  if (isOnStage({ view, parameters })) return "audience";
  if (isProjected({ view, parameters })) return "student";
  if (view === "investigate" && parameters.teacher !== undefined) return "teacher";
  return VIEWS[view].viewer;
}

/** The rules that a link asks for, if it asks for any. */
function rulesOfLink({ linkedRules, secret }: Choices): Reply<Rules> | undefined {
  if (linkedRules !== undefined) return attempt("rules", linkedRules);
  if (secret === undefined) return undefined;
  const reply = attempt("secret", secret);
  return reply.ok ? { ok: reply.ok.rules } : reply;
}

/** The model for an address. `savedFile` is the text of the saved rules. */
export function readModel(route: Route, savedFile: string): Model {
  const { view: name, parameters } = route;
  const view = isViewName(name) ? name : undefined;
  const choices = view ? choicesFor(VIEWS[view], parameters) : choicesIn(parameters);
  latestChoices = choices;

  const saved = attempt("rules", savedFile);
  const wanted = rulesOfLink(choices) ?? saved;
  // An empty file gives the default rules.
  const rulesInForce = wanted.ok ?? saved.ok ?? call("rules", "");
  return {
    view,
    viewer: view ? viewerOf(view, parameters) : "learner",
    isStaged: isOnStage(route),
    isAlone: isOnStage(route) || isProjected(route),
    game: { ...choices, rules: rulesInForce.file },
    parameters,
    rulesInForce,
    areRulesUnsaved: rulesInForce.file !== saved.ok?.file,
    rulesError: wanted.error,
  };
}

/** Stops playing by the rules of a link that was followed earlier. */
export function forgetLinkedRules(): void {
  if (latestChoices)
    latestChoices = { ...latestChoices, linkedRules: undefined, secret: undefined };
}

/** What the library needs to play a game. */
export function settingOf({ trick, rules }: Game): Setting {
  return { ...trick, rules };
}

/** A link to a view that carries as much of the game as that view's address may hold. */
export function linkTo(view: ViewName, game: Game, own: Parameters = {}): string {
  const { trick, role, linkedRules: rules, secret } = game;
  switch (VIEWS[view].holds) {
    case "game":
      return link(view, { ...trick, role, rules, secret, ...own });
    case "rules":
      return link(view, { rules, ...own });
    case "nothing":
      return link(view, own);
  }
}

/** Stores where the person is, for their next visit. Nothing secret is stored, and no link's rules. */
export function rememberVisit({ view, game }: Model): void {
  // The magician alone is only ever the second half of someone's first look.
  if (view === undefined || view === "magician") return;
  const lastingGame = { ...game, linkedRules: undefined, secret: undefined };
  saveIfPossible("last-view", linkTo(view, lastingGame));
  saveIfPossible("last-game", linkTo("perform", lastingGame));
}

/** If the page was opened with no link, goes to the view that was last used, if there is one. */
export function resumeLastVisit(): void {
  const lastView = load("last-view");
  if (location.hash === "" && lastView.startsWith("#")) history.replaceState(null, "", lastView);
}
