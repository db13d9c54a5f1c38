// Guards against double taps. If the first tap removes, moves or relabels its control, the second
// would land on something that the person didn't aim at, so it is dropped. Taps on controls that
// stay put, such as the deck's cards, are never dropped, and nor are keys.

const DOUBLE_TAP_MILLIS = 500;
/** How far a finger may stray between the two taps. */
const DOUBLE_TAP_PIXELS = 40;

interface Tap {
  event: MouseEvent;
  control: Element;
  /** The control's appearance just before the tap took effect. */
  appearance: string;
}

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

/** Starts guarding the whole page. Call it once. */
export function guardDoubleTaps(): void {
  let lastTap: Tap | undefined;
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
      lastTap !== undefined &&
      isDoubleTap(lastTap.event, event, isMouse) &&
      appearanceOf(lastTap.control) !== lastTap.appearance;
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
      lastTap = { event, control, appearance: appearanceOf(control) };
    }
    isStray = false;
  }

  // In the capture phase, these run before any control's own handler.
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
