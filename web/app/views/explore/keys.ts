// The arrow keys, Home and End in a grid of buttons.

const MOVING_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"];

/** The button that a key leads to. Up and down go by where the buttons lie on the screen. */
function destination(
  buttons: HTMLElement[],
  from: HTMLElement,
  key: string,
): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  // The margin of one pixel keeps a neighbouring column that only touches this one from counting.
  function isBelow(button: HTMLElement): boolean {
    const { top, right } = button.getBoundingClientRect();
    return top >= start.bottom && right > start.left + 1;
  }
  function isAbove(button: HTMLElement): boolean {
    const { bottom, left } = button.getBoundingClientRect();
    return bottom <= start.top && left < start.right - 1;
  }
  switch (key) {
    case "ArrowLeft":
      return buttons[buttons.indexOf(from) - 1];
    case "ArrowRight":
      return buttons[buttons.indexOf(from) + 1];
    case "ArrowUp":
      return buttons.findLast(isAbove);
    case "ArrowDown":
      return buttons.find(isBelow);
    case "Home":
      return buttons[0];
    case "End":
      return buttons.at(-1);
    default:
      return undefined;
  }
}

/**
 * Handles a key press on the grid's element. Returns the button that the focus moved to, if any.
 */
export function moveFocus(event: KeyboardEvent): HTMLElement | undefined {
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  if (isShortcut || !MOVING_KEYS.includes(event.key)) return undefined;
  // Even at the edge of the grid, these keys mustn't scroll the page.
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const next = destination(buttons, event.target as HTMLElement, event.key);
  next?.focus({ preventScroll: true });
  // Unlike `focus`, this heeds the scroll margin that keeps a button clear of the readout, the
  // panel that sticks to the bottom of the screen.
  next?.scrollIntoView({ block: "nearest", inline: "nearest" });
  return next;
}
