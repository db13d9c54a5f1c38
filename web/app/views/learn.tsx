// The view Learn: the course, or a walk through one hand.

import type { JSX } from "preact";
import { type ViewProps, settingOf } from "../model";
import { useTrick } from "../routines";
import { Course } from "./learn/course";
import { Walk } from "./learn/walk";

/**
 * The course, unless the address asks for a walk or names its cards. Only a routine that people can
 * do in their heads has a course, so any other trick gets the walk too.
 */
export function Learn(props: ViewProps): JSX.Element {
  const { walk, row, cards } = props.parameters;
  const linkedTrick = useTrick(settingOf(props.game));
  const trick = linkedTrick.ok;
  const hasCourse = trick !== undefined && trick.routine !== null && trick.subject !== null;
  const wantsWalk = walk !== undefined || row !== undefined || cards !== undefined;
  if (hasCourse && !wantsWalk) return <Course {...props} trick={trick} />;
  return <Walk {...props} linkedTrick={linkedTrick} hasCourse={hasCourse} />;
}
