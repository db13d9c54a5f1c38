// The library's lessons, scene by scene or as one sheet. Nothing here knows a method.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Scene, Spot } from "../core";
import { Cloth, Words } from "./cards";
import { Drawing, Stage } from "./figures";

const stageOf = (scene: Scene): Spot[] | undefined =>
  scene.figures.find((figure) => figure.kind === "row")?.spots;

/** One scene at a time. Its first row lies on the cloth, and stays until a later scene has one. */
export function Lesson({ scenes }: { scenes: Scene[] }): JSX.Element | null {
  const [at, setAt] = useState(0);
  const scene = scenes[at];
  if (!scene) return null;
  const stages = scenes.map(stageOf);
  const rows = stages.filter((stage) => stage !== undefined);
  const spots =
    stages.slice(0, at + 1).findLast((stage) => stage) ??
    rows[0]?.map((spot) => ({ ...spot, tag: "", lit: true }));
  const figures = scene.figures.filter((figure) => figure.kind !== "row" || figure.spots !== spots);
  return (
    <>
      <Cloth caption={scene.title}>{spots && <Stage spots={spots} rows={rows} />}</Cloth>
      <div class="bar">
        <button aria-disabled={at === 0} onClick={() => setAt(Math.max(at - 1, 0))}>
          Back
        </button>
        <span class="aside">
          {at + 1} of {scenes.length}
        </span>
        <button class="primary" onClick={() => setAt((at + 1) % scenes.length)}>
          {at + 1 < scenes.length ? "Next" : "Again"}
        </button>
      </div>
      <div class="lesson" aria-live="polite">
        <p>
          <Words words={scene.text} />
        </p>
        {figures.map((figure, place) => (
          <Drawing key={`${at} ${place}`} figure={figure} />
        ))}
      </div>
    </>
  );
}

/** Every scene at once, for paper. */
export function Sheet({ scenes }: { scenes: Scene[] }): JSX.Element {
  return (
    <div class="sheet">
      {scenes.flatMap(({ title, text, figures }, at) => [
        <p key={at}>
          <b>{title}.</b> <Words words={text} />
        </p>,
        ...figures.map((figure, place) => <Drawing key={`${at} ${place}`} figure={figure} />),
      ])}
    </div>
  );
}
