// The second half of a double tap is dropped if the first half has changed what lies under it.
// Taps on controls that stay put, such as the deck's cards, are never held up, and nor are keys.

const DOUBLE_TAP_MILLIS = 500;
/** How far a finger strays between the two halves. */
const DOUBLE_TAP_PIXELS = 40;

interface Tap {
  event: MouseEvent;
  control: Element;
  look: string;
}

/** Where a control is, and what it says. */
function lookOf(control: Element): string {
  const { x, y } = control.getBoundingClientRect();
  return [control.isConnected, Math.round(x), Math.round(y), control.textContent].join();
}

/** A mouse counts its own clicks. Not every browser counts a finger's. */
function isDouble(first: MouseEvent, second: MouseEvent, isMouse: boolean): boolean {
  const strayed = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MILLIS &&
    (isMouse ? second.detail > 1 : strayed < DOUBLE_TAP_PIXELS)
  );
}

export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  let isMouse = true;
  let isStray = false;
  const press = (event: MouseEvent): void => {
    isStray =
      last !== undefined &&
      isDouble(last.event, event, isMouse) &&
      lookOf(last.control) !== last.look;
    // A stray press mustn't move the focus or open a list, either.
    if (isStray) event.preventDefault();
  };
  const click = (event: MouseEvent): void => {
    const isKey = event.detail === 0;
    if (isKey || !(event.target instanceof Element)) return;
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      const control = event.target.closest("button, a, summary, label") ?? event.target;
      last = { event, control, look: lookOf(control) };
    }
    isStray = false;
  };
  addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"), true);
  addEventListener("mousedown", press, true);
  addEventListener("click", click, true);
}
