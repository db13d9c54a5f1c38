// Lets a person pair the hands of a tiny trick with rows. When every hand has a row of its own, the
// pairs are a strategy that Perform can play. A codebook is the same pairs as text.
//
// A hand or a row is its index in the graph. finding.tsx describes what the person may run into.

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Graph, type Setting, call } from "../../core";
import { download } from "../../files";
import { classes } from "../../parts/classes";
import { Code, Fault, SentenceWithControl, Switch } from "../../parts/controls";
import { link, update } from "../../route";
import { say, sayRich } from "../../wording";
import { Action } from "./action";
import { GraphDrawing } from "./drawing";
import { type Finding, markedHands, markedPairs } from "./finding";
import { moveFocus } from "./keys";
import { type Pair, rowOf, useOwnPairs } from "./pairs";
import { RowsOfHand } from "./rows";

/**
 * Whose pairs are shown: the person's, or else those that the library starts with. Those are the
 * built-in strategy's, or if the trick has none, the most pairs that can be made.
 */
function sourceOfPairs(graph: Graph, ownPairs?: Pair[]): "own" | "built_in" | "best" {
  if (ownPairs) return "own";
  return graph.isBuiltIn ? "built_in" : "best";
}

/** Handles a key press among the hands, where moving the focus also chooses the hand. */
function chooseHandByKey(event: KeyboardEvent): void {
  moveFocus(event)?.click();
}

function fileName(name: string): `${string}.txt` {
  return `codebook-${name}.txt`;
}

/** The command that reads an exported codebook. */
function checkCommand(name: string, { deck, hand, show, from }: Setting): string {
  const numbering = from === undefined ? "" : ` --numbered-from ${from}`;
  const sizes = `--deck ${deck} --hand ${hand} --show ${show}${numbering}`;
  return `cheney codebook check ${sizes} --file ${fileName(name)}`;
}

interface PairingProps {
  /** The trick's sizes, to name its pairs in storage and as a file. */
  name: string;
  setting: Setting;
  isPossible: boolean;
  graph: Graph;
  /** The rules in the address, if any, which the link to Perform carries on. */
  rules?: string;
}

/** The graph, a button for each hand, and the rows that the chosen hand can lay. */
export function Pairing({ name, setting, isPossible, graph, rules }: PairingProps): JSX.Element {
  const { ownPairs, setOwnPairs, canUndo, undo, isDamaged } = useOwnPairs(name, setting);
  const pairs = ownPairs ?? graph.matched;
  const source = sourceOfPairs(graph, ownPairs);
  const codebook = useMemo(() => call("book", setting, pairs), [pairs, setting.from]);
  const [chosenHand, setChosenHand] = useState(0);
  const handGrid = useRef<HTMLDivElement>(null);

  // A finding holds only for the hand and the pairs that it was made for.
  const [found, setFound] = useState<{ finding: Finding; hand: number; pairs: Pair[] }>();
  const finding = found?.hand === chosenHand && found.pairs === pairs ? found.finding : undefined;
  const marked = markedHands(finding);

  /** Shows a finding under a hand, which becomes the chosen one. */
  function showFinding(newFinding: Finding, hand = chosenHand): void {
    setChosenHand(hand);
    setFound({ finding: newFinding, hand, pairs });
  }

  /** Replaces the person's pairs. With `undefined`, it goes back to the library's. */
  function edit(newPairs: Pair[] | undefined): void {
    setFound(undefined);
    setOwnPairs(newPairs);
  }

  /** Pairs the remaining hands, or shows the hands that prevent it. */
  function finish(): void {
    const outcome = call("finish", setting, pairs);
    if (outcome.kind === "pairs") {
      edit(outcome.pairs);
      return;
    }
    const firstHand = outcome.hands[0] ?? chosenHand;
    showFinding({ ...outcome, assuming: "ownPairs" }, firstHand);
    handGrid.current?.children[firstHand]?.scrollIntoView({ block: "nearest" });
  }

  /** The button that chooses a hand. It shows the hand's cards, and its row if it has one. */
  function handButton(cards: string, hand: number): JSX.Element {
    const rowIndex = rowOf(pairs, hand);
    const row = rowIndex === undefined ? undefined : graph.rows[rowIndex];
    const isMarked = marked.includes(hand);
    return (
      <button
        key={cards}
        class={classes({ marked: isMarked, unpaired: !isMarked && !row })}
        aria-current={hand === chosenHand}
        tabIndex={hand === chosenHand ? 0 : -1}
        onClick={() => setChosenHand(hand)}
      >
        <b>{cards}</b>{" "}
        <small>{row ? say("pairing_hand_has_row", { row }) : say("pairing_hand_has_no_row")}</small>
      </button>
    );
  }

  // The pairs are stored by the cards' places in the deck, so they are the same under either.
  const numberingSwitch = (
    <Switch
      label={say("pairing_numbering")}
      value={setting.from ?? "1"}
      options={["0", "1"].map((first) => [first, first])}
      onChange={(first) => update({ from: first === "0" ? first : undefined })}
    />
  );
  const isOwnStrategy = source === "own" && codebook.isWhole;
  // Perform plays the built-in strategy without being given its codebook.
  const linkedCodebook = source === "built_in" ? undefined : codebook.text;
  return (
    <section>
      <h2>{say("pairing_heading")}</h2>
      <p class="aside" role="status">
        {say("pairing_score", { source, paired: pairs.length, hands: graph.hands.length })}{" "}
        {isOwnStrategy ? say("pairing_is_strategy") : say("pairing_instructions")}
      </p>
      <div class="bar">
        {codebook.isWhole && (
          <a class="button" href={link("perform", { ...setting, codebook: linkedCodebook, rules })}>
            {say("explore_play")}
          </a>
        )}
        <Action
          label={say("pairing_clear")}
          isEnabled={pairs.length > 0}
          onClick={() => edit([])}
        />
        {isPossible && (
          <Action label={say("pairing_finish")} isEnabled={!codebook.isWhole} onClick={finish} />
        )}
        <Action
          label={say("pairing_reset")}
          isEnabled={source === "own"}
          onClick={() => edit(undefined)}
        />
        <Action label={say("button_undo")} isEnabled={canUndo} onClick={undo} />
        <Action
          label={say("pairing_export")}
          isEnabled={pairs.length > 0}
          onClick={() => download(fileName(name), codebook.text)}
        />
      </div>
      <div class="bar">
        <SentenceWithControl
          parts={sayRich("pairing_numbered_from", { numbers: numberingSwitch })}
        />
        {isPossible && (
          <a href={link("print", { sheet: "deck", ...setting })}>{say("pairing_print_deck")}</a>
        )}
      </div>
      {isDamaged && <Fault text={say("pairing_unreadable")} />}
      <GraphDrawing
        graph={graph}
        pairs={pairs}
        chosenHand={chosenHand}
        marked={markedPairs(finding)}
      />
      <div class="stack">
        <div
          class="hands"
          role="group"
          aria-label={say("pairing_hands")}
          ref={handGrid}
          style={{ "--letters": graph.hands.at(-1)?.length }}
          onKeyDown={chooseHandByKey}
        >
          {graph.hands.map(handButton)}
        </div>
        <RowsOfHand
          setting={setting}
          graph={graph}
          pairs={pairs}
          hand={chosenHand}
          finding={finding}
          onFind={showFinding}
          onEdit={edit}
          onChooseHand={setChosenHand}
        />
      </div>
      {isPossible && (
        <p class="aside">
          {sayRich("pairing_export_command", {
            command: <Code text={checkCommand(name, setting)} />,
          })}
        </p>
      )}
    </section>
  );
}
