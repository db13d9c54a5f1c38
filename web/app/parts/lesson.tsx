// The library's lessons, scene by scene or as one sheet. Nothing here knows a method.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Figure, Scene, Spot } from "../core";
import { say } from "../wording";
import { Cloth, Inline, Words } from "./cards";
import { Drawing, TaggedRow } from "./figures";

/** The first row of each scene that has one. These are the rows that lie on the cloth. */
function clothRows(scenes: Scene[]): Spot[][] {
  const rows = scenes.map((scene) => scene.figures.find((figure) => figure.kind === "row"));
  return rows.filter((row) => row !== undefined).map((row) => row.spots);
}

/** The row on the cloth during a scene. A row stays there until a later scene has one. */
function clothRowAt(scenes: Scene[], at: number): Spot[] | undefined {
  const latest = clothRows(scenes.slice(0, at + 1)).at(-1);
  if (latest) return latest;
  // Until then the first row is shown without its tags, which would give its scene away.
  return clothRows(scenes)[0]?.map((spot) => ({ ...spot, tag: "", lit: true }));
}

/** One scene at a time, with buttons to move between them. */
export function Lesson({ scenes }: { scenes: Scene[] }): JSX.Element | null {
  const [at, setAt] = useState(0);
  const scene = scenes[at];
  if (!scene) return null;
  const isLast = at === scenes.length - 1;
  const clothRow = clothRowAt(scenes, at);
  // Every figure but the row on the cloth goes under the scene's text.
  const otherFigures = scene.figures.filter(
    (figure) => figure.kind !== "row" || figure.spots !== clothRow,
  );
  return (
    <>
      <Cloth caption={scene.title}>
        {clothRow && <TaggedRow spots={clothRow} allRows={clothRows(scenes)} />}
      </Cloth>
      <div class="bar">
        <button aria-disabled={at === 0} onClick={() => setAt(Math.max(at - 1, 0))}>
          {say("lesson_back")}
        </button>
        <span class="aside">
          {say("lesson_scene_number", { number: at + 1, count: scenes.length })}
        </span>
        <button class="primary" onClick={() => setAt(isLast ? 0 : at + 1)}>
          {isLast ? say("lesson_again") : say("lesson_next")}
        </button>
      </div>
      <div class="lesson" aria-live="polite">
        <p>
          <Words words={scene.text} />
        </p>
        {otherFigures.map((figure, index) => (
          // The scene's number is in the key, so that each scene's animations start afresh.
          <Drawing key={`${at} ${index}`} figure={figure} />
        ))}
      </div>
    </>
  );
}

/** Scenes one under another, each with its title and its figures. */
export function Explanation({ scenes }: { scenes: Scene[] }): JSX.Element {
  return (
    <>
      {scenes.map(({ title, text, figures }, at) => (
        <div key={at} class="explanation">
          <h3>{title}</h3>
          <p>
            <Words words={text} />
          </p>
          {figures.map((figure, index) => (
            <Drawing key={index} figure={figure} />
          ))}
        </div>
      ))}
    </>
  );
}

/** A figure as a cue card has it. A circle is a list of its cards, since a ring needs too much room. */
function CompactFigure({ figure }: { figure: Figure }): JSX.Element {
  if (figure.kind !== "circle") return <Drawing figure={figure} />;
  return (
    <p class="listed-circle">
      <Inline cards={figure.cards} />
    </p>
  );
}

/** The paragraphs and figures of some scenes, each as one element. */
export function sheetParts(scenes: Scene[]): JSX.Element[] {
  return scenes.flatMap(({ title, text, figures }, at) => [
    <p key={at}>
      <b>{say("lesson_run_in_title", { title })}</b> <Words words={text} />
    </p>,
    ...figures.map((figure, index) => <CompactFigure key={`${at} ${index}`} figure={figure} />),
  ]);
}

/** Every scene at once, for paper. */
export function Sheet({ scenes }: { scenes: Scene[] }): JSX.Element {
  return <div class="sheet">{sheetParts(scenes)}</div>;
}
