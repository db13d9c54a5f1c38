// A seeded wander through Perform and the stage, under every routine. It taps, presses keys, makes
// typing slips, reloads and uses a second tab. After every step these must hold:
//
// - No hidden card is in the document until it has been asked for.
// - The cards that are named are those that the command gives for the row on the screen.
// - Whenever an entered card has gone, Undo brings it back.
// - Nothing on stage hints at the method.
//
// `WANDER_SEED` and `WANDER_STEPS` choose another walk, or a longer one.

import type { Page } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { PAGE } from "../scripts/browser";
import { type App, ROUTINES, cheney, expect, test } from "./support";

const SEED = Number(process.env.WANDER_SEED ?? 1);
const STEPS = Number(process.env.WANDER_STEPS ?? 70);

test.skip(({ hasTouch }) => !hasTouch, "one size of screen is enough, and the small one is harder");

/** Each changes at most one key, so a routine follows either all of it or none. */
const RULES = [
  "",
  'sort = "rank-first"',
  'direction = "down"',
  "key_position = { round = [2, 3, 1] }",
  "key_position = { rank_sum = [1, 2, 3, 4] }",
];
const KEYS = ["Tab", "Tab", "Shift+Tab", "Enter", "Enter", "Space", "Escape", "ArrowDown", "5"];
const HINTS =
  /\b(order|key|rules?|method|routine|suit|sort|count|step|ladder|classic|kleber|bridge|mit)\b/i;
const TURN_OVER = /^Turn (it|them) over$/;

/** A linear congruential generator. It is also run in the page, so it uses nothing from outside. */
function generator(seed: number): () => number {
  // Neighbouring seeds would otherwise start alike.
  let state = Math.imul(seed, 0x9e3779b1);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Runs in the page, and reports what anyone could find there, beside the cards that are stored. */
function look() {
  const route: string = history.state?.concealed ?? location.hash;
  const parameters = new URLSearchParams(route.split("?")[1]);
  const role = parameters.get("role") ?? "assistant";
  const { performances = {} } = JSON.parse(sessionStorage["cheney.performance"] ?? "{}");
  const [stored] = Object.values<Record<string, { cards: string[] }>>(performances);
  const names = (selector: string) =>
    [...document.querySelectorAll(selector)].map(
      (card) => card.getAttribute("alt") ?? card.getAttribute("aria-label") ?? card.textContent,
    );
  // The deck and the box's example are the same for every hand. An account is of a revealed card.
  const copy = document.getElementById("app")!.cloneNode(true) as HTMLElement;
  for (const part of copy.querySelectorAll(".deck, .routines, .on-request p")) part.remove();
  const words = [document.title, location.hash, copy.textContent];
  for (const element of copy.querySelectorAll("*")) {
    for (const name of ["alt", "aria-label", "href", "title"])
      words.push(element.getAttribute(name) ?? "");
  }
  return {
    isPerform: route.startsWith("#perform"),
    isStaged: parameters.has("stage"),
    role,
    round: Number(stored?.round ?? 1),
    cards: stored?.[role]?.cards ?? [],
    hasTable: document.querySelector(".table") !== null,
    isOutcome: document.querySelector(".outcome") !== null,
    isUncovered: role === "assistant" && document.querySelector(".picker:not(.covered)") !== null,
    row: names(".cloth li:not(.apart) .card:not(.gap)"),
    named: names(".cloth .apart .face"),
    caption: document.querySelector(".caption")?.textContent ?? "",
    alerts: [...copy.querySelectorAll("[role=alert]")].map((alert) => alert.textContent).join(),
    document: words.join(" | "),
  };
}

type Screen = ReturnType<typeof look>;

/** A card as the page names it, in the form that the command reads and writes. */
const asTyped = (name: string): string =>
  name
    .replace(/^a card,? face down/, "XX")
    .replace(", face down", ":down")
    .replace(", turned", ":turned");

class Wanderer {
  readonly page: Page;
  readonly random: () => number;
  /** The flag for the rules in force, if the routine follows them. */
  rulesFlag = "";
  /** The round whose hidden cards have been asked for on purpose. */
  askedFor?: string;
  /** Whether the last step pressed Undo, which takes cards away on purpose. */
  hasUndone = false;
  readonly seen = { named: 0, lost: 0, staged: 0 };
  readonly hands: string[][];

  constructor(
    readonly app: App,
    readonly otherTab: Page,
    readonly routine: string,
    seed: number,
  ) {
    this.page = app.page;
    this.random = generator(seed);
    const hands = cheney(`deal --routine ${routine} --count 20 --seed ${seed}`).split("\n");
    this.hands = hands.map((hand) => hand.split(","));
  }

  pick<T>(things: T[]): T {
    return things[Math.floor(this.random() * things.length)]!;
  }

  look = () => this.page.evaluate(look);

  /** What the command prints for these cards, or `undefined` if it refuses them. */
  command(job: string, round: number, cards: string[]): string[] | undefined {
    if (cards.length === 0) return undefined;
    try {
      const flags = `--routine ${this.routine} --round ${round}${this.rulesFlag}`;
      return cheney(`${job} ${flags}`, cards.join()).split(",");
    } catch {
      return undefined;
    }
  }

  roundKey = ({ role, isStaged, round, cards }: Screen) =>
    JSON.stringify([role, isStaged, round, cards, this.rulesFlag]);

  /** Notes what it means to press this control on purpose. */
  aimAt(label: string | undefined, screen: Screen): void {
    if (TURN_OVER.test(label ?? "")) this.askedFor = this.roundKey(screen);
    if (label === "Undo") this.hasUndone = true;
  }

  async press(name: string | RegExp, screen: Screen): Promise<void> {
    const button = this.page.getByRole("button", { name, exact: true, disabled: false }).first();
    if (!(await button.isVisible())) return;
    this.aimAt(await button.innerText(), screen);
    await button.evaluate((chosen) => void Object.assign(window, { chosen }));
    await button.click();
  }

  /** The cards that would finish the round: the rest of a hand, or of a real row. */
  missingCards({ role, round, cards }: Screen): string[] {
    const hand = this.pick(this.hands);
    const whole = role === "assistant" ? hand : this.command("assist --row-only", round, hand)!;
    return whole.slice(cards.length);
  }

  async type(text: string): Promise<void> {
    if (await this.page.locator(".picker form").isVisible()) await this.app.type(text);
  }

  async tapAt(x: number, y: number, screen?: Screen): Promise<void> {
    const target = await this.page.evaluate(
      ([x, y]) => {
        const element = document.elementFromPoint(x!, y!);
        const button = element?.closest("button");
        Object.assign(window, { chosen: button });
        return { label: button?.innerText, isRoutines: element?.closest(".routines") != null };
      },
      [x, y],
    );
    if (target.isRoutines) return;
    if (screen) this.aimAt(target.label, screen);
    await this.page.mouse.click(x, y);
  }

  /** Each kind of step, and how often it is taken. */
  steps: Record<string, [weight: number, take: (screen: Screen) => Promise<unknown>]> = {
    "type the rest": [4, (screen) => this.type(this.missingCards(screen).join(" "))],
    "type a card": [2, (screen) => this.type(this.missingCards(screen)[0] ?? "AC")],
    "make a typing slip": [
      3,
      (screen) => {
        const cards = this.missingCards(screen);
        const text = cards.join(this.pick([" ", ""]));
        const slips = [`${text}X`, text + text.at(-1), `${text} ${cards[0]}`, `${text} JK2`];
        return this.type(this.pick([...slips, cards.toReversed().join(" ")]));
      },
    ],
    "finish, and press Enter again and again": [
      2,
      async (screen) => {
        if (screen.isOutcome || !screen.hasTable) return;
        await this.type(this.missingCards(screen).join(" "));
        await this.page.keyboard.press("Enter");
        // A second `down` without an `up` is a held key's repeat.
        for (let repeats = 0; repeats < 3; repeats++) await this.page.keyboard.down("Enter");
        await this.page.keyboard.up("Enter");
      },
    ],
    "tap cards, and one too many": [
      2,
      async ({ isStaged }) => {
        const deck = await this.page.locator(".deck").all();
        // Off stage the page may scroll, so that the last tap could be on any link.
        const box = isStaged && (await deck[0]?.boundingBox());
        for (let taps = 0; box && taps < 15; taps++) {
          const isOver = (await this.look()).isOutcome;
          await this.tapAt(box.x + this.random() * box.width, box.y + this.random() * box.height);
          if (isOver) return;
        }
      },
    ],
    "tap a card of the deck": [
      3,
      async () => {
        const cards = await this.page.locator(".deck button:not([aria-disabled=true])").all();
        if (cards.length > 0) await this.pick(cards).click();
      },
    ],
    "touch a card on the cloth": [
      4,
      async () => {
        const cards = await this.page.locator(".cloth .card").all();
        if (cards.length > 0) await this.pick(cards).click();
      },
    ],
    "tap anywhere": [5, (screen) => this.tapAt(this.random() * 360, this.random() * 740, screen)],
    "press a key": [
      6,
      async (screen) => {
        const key = this.pick(KEYS);
        // A key is deliberate only on a control that the person moved the focus to.
        const label = await this.page.evaluate<string | undefined>(
          "document.activeElement === window.chosen ? window.chosen.innerText : undefined",
        );
        if (key === "Enter" || key === "Space") this.aimAt(label, screen);
        await this.page.keyboard.press(key);
        if (key.endsWith("Tab")) await this.page.evaluate("void (chosen = document.activeElement)");
      },
    ],
    "turn it over": [
      9,
      async (screen) => {
        await this.press(TURN_OVER, screen);
        if (screen.isOutcome) await expect(this.page.getByText(TURN_OVER)).toHaveCount(0);
      },
    ],
    "press a button": [
      10,
      (screen) => {
        const others = ["Deal", "Undo", "Change a card", "Turned", "Have a guess", "Done"];
        return this.press(this.pick([...others, "Next round", "Next round", /^Not th/]), screen);
      },
    ],
    "change role": [
      3,
      (screen) => this.press(screen.role === "magician" ? "Assistant" : "Magician", screen),
    ],
    "go on or off stage": [4, (screen) => this.press(/^(Stage|Leave the stage)$/, screen)],
    reload: [1, () => this.reload()],
    "change the rules in another tab": [2, () => this.changeRules(this.pick(RULES))],
    "play in another tab": [
      1,
      async () => {
        await this.otherTab.evaluate(`location.hash = "#perform?routine=${this.routine}"`);
        await this.otherTab.getByRole("button", { name: /^(Deal|Next round)$/ }).click();
      },
    ],
  };

  async reload(): Promise<void> {
    this.askedFor = undefined;
    await this.page.reload();
    await this.page.getByRole("main").waitFor();
  }

  async changeRules(file: string): Promise<void> {
    await this.otherTab.evaluate(`location.hash = "#rules"`);
    await this.otherTab.getByLabel("The rules file").fill(file);
    const stored = await this.otherTab.evaluate(`localStorage["cheney.rules"]`);
    await expect.poll(() => this.page.evaluate(`localStorage["cheney.rules"]`)).toBe(stored);
    // Coming back to the tab makes sure that it has caught up.
    await this.page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`);

    const path = test.info().outputPath(`rules-${RULES.indexOf(file)}.toml`);
    writeFileSync(path, file);
    this.rulesFlag = ` --rules ${path}`;
    const isFollowed = this.command("assist", 1, this.hands[0]!) !== undefined;
    if (!isFollowed) this.rulesFlag = "";
  }

  /** Takes a random step, and returns its name. */
  async step(screen: Screen): Promise<string> {
    this.hasUndone = false;
    const weighted = Object.entries(this.steps).flatMap(([name, [weight]]) =>
      Array<string>(weight).fill(name),
    );
    const name = this.pick(weighted);
    await this.steps[name]![1](screen);
    return name;
  }

  /** The hidden cards of the cards on the table, by the command. The row on screen must be its row. */
  hiddenCards({ role, round, cards, row, isOutcome }: Screen, style: string): string[] | undefined {
    if (role === "magician")
      return this.command(`reveal --style ${style}`, round, row.map(asTyped));
    const shown = this.command("assist --row-only --style words", round, cards);
    if (isOutcome) expect(row.map(asTyped)).toEqual(shown);
    return this.command(`assist --style ${style}`, round, cards)?.slice(shown?.length);
  }

  checkSecret(screen: Screen): void {
    const { role, cards, named, caption, isOutcome } = screen;
    if (this.askedFor !== this.roundKey(screen)) this.askedFor = undefined;
    if (screen.isStaged) {
      this.seen.staged++;
      expect(screen.document).not.toMatch(HINTS);
    }
    if (!screen.hasTable || screen.isUncovered) return;
    // An error may name neither an entered card, nor one that was typed with a slip.
    if (role === "assistant")
      expect(screen.alerts).not.toMatch(/\d|[AKQJT][CDHS]|\bof (clu|dia|hea|spa)/);

    const hidden = this.hiddenCards(screen, "words");
    if (this.askedFor && isOutcome) {
      const isGuess = /^Could|beaten/.test(caption);
      if (isGuess) expect(named).not.toEqual(hidden);
      else if (named.length > 0) expect(named).toEqual(hidden);
      this.seen.named += Number(!isGuess && named.length > 0);
      return;
    }
    expect(named).toEqual([]);
    if (role === "assistant" && !hidden) {
      expect(screen.row).toEqual(cards.map(() => "a card face down"));
    }
    // A numbered card's name may be the round's number too, so only playing cards are looked for.
    if (!hidden || /^\d+$/.test(hidden[0]!)) return;
    const symbols = this.hiddenCards(screen, "symbols") ?? [];
    const short = this.hiddenCards(screen, "short") ?? [];
    // The joker's name is a part of the second joker's.
    const document = screen.document.replaceAll(
      hidden.includes("joker") ? "second joker" : "\0",
      "",
    );
    for (const name of [...hidden, ...symbols]) expect(document).not.toContain(name);
    for (const id of short)
      expect(decodeURIComponent(document)).not.toMatch(new RegExp(`\\b${id}\\b`));
  }

  async checkNothingIsLost(before: Screen, after: Screen): Promise<void> {
    if (after.hasTable && after.role === "magician")
      expect(after.row).toHaveLength(after.cards.length);
    const isKept = before.cards.every((card, at) => card === after.cards[at]);
    if (isKept || this.hasUndone || before.role !== after.role) return;
    this.seen.lost++;
    // Half the time the walk goes on without the cards, so that it gets to later rounds.
    if (this.random() < 0.5) return expect(this.app.button("Undo")).toBeEnabled();
    if (this.random() < 0.3) await this.reload();
    // One step may have replaced a card and then added others, which Undo takes back first.
    for (let undos = 0; undos < 20; undos++) {
      await this.app.tap("Undo");
      const { cards, round } = await this.look();
      if (cards.join() === before.cards.join() && round === before.round) break;
    }
    this.askedFor = undefined;
    expect(await this.look()).toMatchObject({ cards: before.cards, round: before.round });
  }
}

for (const [index, [routine]] of ROUTINES.entries()) {
  test(`a wander through ${routine} keeps the secret and the cards`, async ({ app, page }) => {
    test.setTimeout(STEPS * 2000);
    const seed = SEED * 100 + index;
    await page.addInitScript(`{
      const random = (${generator})(${seed});
      crypto.getRandomValues = (array) => array.fill(BigInt(Math.floor(random() * 2 ** 32)));
    }`);
    const otherTab = await page.context().newPage();
    await otherTab.goto(PAGE.href + "#rules");
    await app.open(`#perform?routine=${routine}&role=${index % 2 ? "magician" : "assistant"}`);
    const wanderer = new Wanderer(app, otherTab, routine, seed);

    const { seen } = wanderer;
    const hasSeenEnough = () => seen.named > 0 && seen.lost > 0 && seen.staged > 0;
    const trail: string[] = [];
    try {
      while (trail.length < STEPS || (!hasSeenEnough() && trail.length < STEPS * 3)) {
        const before = await wanderer.look();
        trail.push(await wanderer.step(before));
        // A tap or a key may have followed a link. The cards must be there on coming back.
        if (!(await wanderer.look()).isPerform) {
          wanderer.askedFor = undefined;
          await page.goBack();
          await page.locator(".table").waitFor();
        }
        const after = await wanderer.look();
        wanderer.checkSecret(after);
        await wanderer.checkNothingIsLost(before, after);
      }
    } catch (error) {
      console.log(`${routine}, seed ${SEED}, step ${trail.length}: ${trail.slice(-6).join("; ")}`);
      throw error;
    }
    expect(hasSeenEnough(), JSON.stringify(seen)).toBe(true);
  });
}
