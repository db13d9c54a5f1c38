// One of the library's diagnoses, as a sentence.

import type { JSX } from "preact";
import type { Span } from "../core";
import { capitalise, sayRich } from "../wording";
import { Words } from "./cards";

/** Gives words a capital letter, unless they start with a card. */
function capitaliseWords(words: Span[]): Span[] {
  const [first, ...rest] = words;
  return typeof first === "string" ? [capitalise(first), ...rest] : words;
}

export function Diagnosis({ words }: { words: Span[] }): JSX.Element {
  const diagnosis = <Words words={capitaliseWords(words)} />;
  return <>{sayRich("question_diagnosis", { diagnosis })}</>;
}
