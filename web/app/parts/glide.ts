// Cards that glide from where they were to where they are now.
//
// After each drawing, every element with a `data-card` is compared with the one that had the same
// value before, wherever in the document that was. If it lies elsewhere, it is animated from there.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const GLIDE_MILLIS = 650;
/** Each card sets off this much later than the one before, as if they were moved by hand. */
const STAGGER_MILLIS = 70;

interface Point {
  x: number;
  y: number;
}

/** Where an element is laid out in the document, whatever animation it is in the middle of. */
function placeOf(element: HTMLElement): Point {
  const place = { x: 0, y: 0 };
  for (let box: Element | null = element; box instanceof HTMLElement; box = box.offsetParent) {
    place.x += box.offsetLeft;
    place.y += box.offsetTop;
  }
  return place;
}

/** Makes the cards inside an element glide, unless the device asks for reduced motion. */
export function useGlidingCards(): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  const earlierPlaces = useRef(new Map<string, Point>());
  useLayoutEffect(() => {
    const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const places = new Map<string, Point>();
    let delay = 0;
    for (const element of frame.current?.querySelectorAll<HTMLElement>("[data-card]") ?? []) {
      const name = element.dataset.card ?? "";
      const to = placeOf(element);
      const from = earlierPlaces.current.get(name) ?? to;
      places.set(name, to);
      if (!mayMove || (from.x === to.x && from.y === to.y)) continue;
      element.animate(
        { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"], zIndex: [1, 1] },
        { duration: GLIDE_MILLIS, delay, easing: "ease-in-out", fill: "backwards" },
      );
      delay += STAGGER_MILLIS;
    }
    earlierPlaces.current = places;
  });
  return frame;
}
