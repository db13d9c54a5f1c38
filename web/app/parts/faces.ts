// The pictures of the playing cards.

import { unpack } from "../attachments";

/** A joker's short name is this and its number, as in "JK1". */
const JOKER_PREFIX = "JK";

/**
 * The corner letters that other languages have on their court cards, as SVG paths in the style of
 * the drawings' own J, Q and K. A letter is about 570 wide and 920 high, round its centre.
 */
const CORNER_LETTERS: Record<string, string> = {
  B: "M-285-460H0A215 215 0 0 1 0-30H-185M0-30A245 245 0 0 1 0 460H-285M-185-460V460",
  D: "M-285-460H-60A290 290 0 0 1 230-170V170A290 290 0 0 1-60 460H-285M-185-460V460",
  H: "M-285-460h200m170 0h200M-285 460h200m170 0h200M-185-460V460M185-460V460M-185 0H185",
  R: "M-285-460H0A230 230 0 0 1 0 0H-185M-185-460V460M-285 460h200m170 0h200M-10 10L185 440",
  V: "M-285-460h180m210 0h180M-195-440L0 460L195-440",
};

/** In a drawing, the path of the corner letter, and the text before it. */
const CORNER_PATH = /(<symbol id="V[^>]*><path d=")[^"]*/;

/** Each face's SVG, by the card's short name. */
let drawings: Record<string, string> = {};
/** The blob URLs of the faces that have been shown so far, by their labels. */
const imageUrls = new Map<string, string>();

/** Unpacks the drawings of the cards. No card may be drawn until this has finished. */
export async function loadFaces(): Promise<void> {
  drawings = await unpack("faces").json();
}

/**
 * The SVG of a joker. The drawings have one joker, "2J", so to tell the jokers apart each gets its
 * number, on a disc of its own colour.
 */
function jokerDrawing(number: string): string | undefined {
  const colour = number === "1" ? "#23201b" : "#c0182b";
  const disc = `<circle cx="72" cy="-120" r="38" fill="${colour}"/>
    <text x="72" y="-99" text-anchor="middle" fill="#fff" font-family="sans-serif" font-size="60"
      font-weight="bold">${number}</text>`;
  return drawings["2J"]?.replace(/<\/svg>\s*$/, `${disc}</svg>`);
}

/** A face's SVG, with the first letter of its label in its corners. */
function drawingOf(face: string, label: string): string | undefined {
  if (face.startsWith(JOKER_PREFIX)) return jokerDrawing(face.slice(JOKER_PREFIX.length));
  const letter = CORNER_LETTERS[label.charAt(0)];
  return letter ? drawings[face]?.replace(CORNER_PATH, `$1${letter}`) : drawings[face];
}

/**
 * The URL of a card's picture, which is made on first use. A numbered card has none. `face` is its
 * short name, such as "QH", and `label` is its name in the page's language, such as "D♥".
 */
export function imageUrl(face: string, label: string): string | undefined {
  if (!imageUrls.has(label)) {
    const drawing = drawingOf(face, label);
    if (drawing === undefined) return undefined;
    imageUrls.set(label, URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" })));
  }
  return imageUrls.get(label);
}
