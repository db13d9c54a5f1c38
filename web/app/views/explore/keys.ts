// Arrow keys in a grid of buttons.

/** Moves the focus as the buttons lie on screen, and returns the button that it moved to. */
export function moveFocus(event: KeyboardEvent): HTMLElement | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const from = (event.target as HTMLElement).getBoundingClientRect();
  const isBelow = (button: HTMLElement): boolean => {
    const { top, right } = button.getBoundingClientRect();
    return top >= from.bottom && right > from.left + 1;
  };
  const isAbove = (button: HTMLElement): boolean => {
    const { bottom, left } = button.getBoundingClientRect();
    return bottom <= from.top && left < from.right - 1;
  };
  const moves: Record<string, () => HTMLElement | undefined> = {
    ArrowLeft: () => buttons[at - 1],
    ArrowRight: () => buttons[at + 1],
    ArrowUp: () => buttons.findLast(isAbove),
    ArrowDown: () => buttons.find(isBelow),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  };
  const move = moves[event.key];
  if (!move) return undefined;
  event.preventDefault();
  const next = move();
  next?.focus({ preventScroll: true });
  // Unlike the focus, this heeds the margin that keeps a button clear of the readout.
  next?.scrollIntoView({ block: "nearest", inline: "nearest" });
  return next;
}
