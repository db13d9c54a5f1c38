// Guards against slips of the finger.
//
// If a double tap's first half removes, moves or relabels its control, the second would land on
// something that the person didn't aim at, so it is dropped. So is a second tap on a control marked
// `data-once`, such as Undo. Other controls that stay put, such as the deck's cards, take every tap,
// and so does one marked `data-repeats` even if it moves.
// Enter counts once, however long it is held.

import { useLayoutEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MILLIS = 500;
/** After this long, someone who was tapping cards has seen that the screen has changed. */
const SETTLING_MILLIS = 800;
/** How far a finger may stray between the two taps. */
const DOUBLE_TAP_PIXELS = 40;

interface Tap {
  event: MouseEvent;
  control: Element;
  /** The control's appearance just before the tap took effect. */
  appearance: string;
  /** Whether it was marked `data-repeats` then. The same element may since have another job. */
  couldRepeat: boolean;
}

let lastTap: Tap | undefined;

/** Where a control is and what it says, as text to compare. */
function appearanceOf(control: Element): string {
  const { x, y } = control.getBoundingClientRect();
  return [control.isConnected, Math.round(x), Math.round(y), control.textContent].join();
}

function isDoubleTap(first: MouseEvent, second: MouseEvent, isMouse: boolean): boolean {
  if (second.timeStamp - first.timeStamp >= DOUBLE_TAP_MILLIS) return false;
  // Browsers count a mouse's clicks in `detail`, but not all of them count a finger's taps.
  if (isMouse) return second.detail > 1;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return distance < DOUBLE_TAP_PIXELS;
}

/** Whether a second tap in the same place is likely to be meant. */
function mayRepeat({ control, appearance, couldRepeat }: Tap): boolean {
  if (couldRepeat) return control.hasAttribute("data-repeats");
  return !control.hasAttribute("data-once") && appearanceOf(control) === appearance;
}

/** A held Enter would press each button that takes the focus, one after another. */
function dropRepeatedEnter(event: KeyboardEvent): void {
  const isTypingLines = event.target instanceof HTMLTextAreaElement;
  if (event.key === "Enter" && event.repeat && !isTypingLines) event.preventDefault();
}

/** Starts guarding the whole page. Call it once. */
export function guardAgainstSlips(): void {
  let isMouse = true;
  /** Whether the press that is under way is to be dropped. */
  let isStray = false;

  /** Notes whether a mouse or a finger is pressing, which the later mouse events don't say. */
  function onPointerDown(event: PointerEvent): void {
    isMouse = event.pointerType === "mouse";
  }

  /** Decides whether a press is stray. Browsers send `mousedown` for a finger's tap too. */
  function onMouseDown(event: MouseEvent): void {
    isStray =
      lastTap !== undefined && isDoubleTap(lastTap.event, event, isMouse) && !mayRepeat(lastTap);
    // A stray press mustn't move the focus or open a list, either.
    if (isStray) event.preventDefault();
  }

  /** Drops the click of a stray press, or else remembers it as a possible first tap. */
  function onClick(event: MouseEvent): void {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard || !(event.target instanceof Element)) return;
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      const control = event.target.closest("button, a, summary, label") ?? event.target;
      const couldRepeat = control.hasAttribute("data-repeats");
      lastTap = { event, control, appearance: appearanceOf(control), couldRepeat };
    }
    isStray = false;
  }

  // In the capture phase, these run before any control's own handler.
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", dropRepeatedEnter, { capture: true });
}

/**
 * True for a moment, if the component has taken the place of the deck under a tapping finger. One
 * card too many would then press whichever of its buttons had come to lie there.
 */
export function useIsSettling(): boolean {
  const [isSettling, setSettling] = useState(
    () =>
      lastTap?.control.closest(".deck") != null &&
      performance.now() - lastTap.event.timeStamp < SETTLING_MILLIS,
  );
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettling(false), SETTLING_MILLIS);
    return () => clearTimeout(timer);
  }, []);
  return isSettling;
}
