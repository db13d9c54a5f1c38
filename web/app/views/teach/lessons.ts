// The three lessons, as lists of messages and links. The page draws them, and scripts/manual.ts
// writes them into the manual.

import type { Parameters } from "../../route";
import type { LabelId } from "../../wording";

/** One part of a lesson. */
export interface Step {
  /** The minute at which it ends. */
  until: number;
  /** What happens, for the teacher. It may give answers away. */
  doing: LabelId;
  /** What the class is to do, for the projector. */
  task: LabelId;
  /** The question for the class. */
  ask: LabelId;
}

/** A link to another view. */
export interface Resource {
  label: LabelId;
  view: "print" | "perform" | "start" | "mark";
  parameters: Parameters;
  /** Whether it follows the class's secret rules. Any other link follows the default ones. */
  isBySecret?: boolean;
}

export interface Lesson {
  /** Its name in a link, which never changes. */
  name: string;
  title: LabelId;
  audience: LabelId;
  aim: LabelId;
  preparation: LabelId;
  steps: Step[];
  /** The pupils' page. Without one, they hunt for a secret that the teacher sets up. */
  classPage?: { view: "investigate" | "explore"; parameters: Parameters };
  /** What the teacher opens to show the trick. */
  opening: Resource;
  toPrint: Resource[];
  marking: Resource;
  why: { question: LabelId; answer: LabelId }[];
}

function sheet(label: LabelId, name: string, parameters: Parameters): Resource {
  return { label, view: "print", parameters: { sheet: name, ...parameters } };
}

/** A lesson's "why" questions, and their model answers. */
function whySheets(lesson: string): Resource[] {
  return [
    sheet("teach_print_why", "why", { lesson }),
    sheet("teach_print_why_key", "why-key", { lesson }),
  ];
}

const CIRCLE: Lesson = {
  name: "circle",
  title: "circle_title",
  audience: "circle_audience",
  aim: "circle_aim",
  preparation: "circle_preparation",
  steps: [
    { until: 5, doing: "circle_doing_1", task: "circle_task_1", ask: "circle_ask_1" },
    { until: 12, doing: "circle_doing_2", task: "circle_task_2", ask: "circle_ask_2" },
    { until: 20, doing: "circle_doing_3", task: "circle_task_3", ask: "circle_ask_3" },
    { until: 30, doing: "circle_doing_4", task: "circle_task_4", ask: "circle_ask_4" },
    { until: 42, doing: "circle_doing_5", task: "circle_task_5", ask: "circle_ask_5" },
    { until: 45, doing: "circle_doing_6", task: "circle_task_6", ask: "circle_ask_6" },
  ],
  classPage: { view: "investigate", parameters: { routine: "six" } },
  opening: {
    label: "circle_opening",
    view: "perform",
    parameters: { routine: "six", role: "magician", stage: "on" },
  },
  toPrint: [
    sheet("circle_print_deck", "deck", { routine: "fifteen" }),
    sheet("circle_print_cue", "cue", { routine: "fifteen" }),
    ...whySheets("circle"),
    sheet("teach_print_worksheets", "worksheet", { routine: "fifteen", seed: "B1" }),
  ],
  marking: { label: "teach_mark", view: "mark", parameters: { routine: "fifteen", seed: "B1" } },
  why: [
    { question: "circle_why_1", answer: "circle_because_1" },
    { question: "circle_why_2", answer: "circle_because_2" },
    { question: "circle_why_3", answer: "circle_because_3" },
    { question: "circle_why_4", answer: "circle_because_4" },
  ],
};

export const HUNT: Lesson = {
  name: "hunt",
  title: "hunt_title",
  audience: "hunt_audience",
  aim: "hunt_aim",
  preparation: "hunt_preparation",
  steps: [
    { until: 5, doing: "hunt_doing_1", task: "hunt_task_1", ask: "hunt_ask_1" },
    { until: 10, doing: "hunt_doing_2", task: "hunt_task_2", ask: "hunt_ask_2" },
    { until: 25, doing: "hunt_doing_3", task: "hunt_task_3", ask: "hunt_ask_3" },
    { until: 35, doing: "hunt_doing_4", task: "hunt_task_4", ask: "hunt_ask_4" },
    { until: 42, doing: "hunt_doing_5", task: "hunt_task_5", ask: "hunt_ask_5" },
    { until: 45, doing: "hunt_doing_6", task: "hunt_task_6", ask: "hunt_ask_6" },
  ],
  opening: { label: "hunt_opening", view: "start", parameters: {} },
  toPrint: [
    sheet("hunt_print_record", "record", {}),
    ...whySheets("hunt"),
    { ...sheet("hunt_print_worksheets", "worksheet", {}), isBySecret: true },
  ],
  marking: { label: "teach_mark", view: "mark", parameters: {}, isBySecret: true },
  why: [
    { question: "hunt_why_1", answer: "hunt_because_1" },
    { question: "hunt_why_2", answer: "hunt_because_2" },
    { question: "hunt_why_3", answer: "hunt_because_3" },
    { question: "hunt_why_4", answer: "hunt_because_4" },
  ],
};

const HALL: Lesson = {
  name: "hall",
  title: "hall_title",
  audience: "hall_audience",
  aim: "hall_aim",
  preparation: "hall_preparation",
  steps: [
    { until: 8, doing: "hall_doing_1", task: "hall_task_1", ask: "hall_ask_1" },
    { until: 20, doing: "hall_doing_2", task: "hall_task_2", ask: "hall_ask_2" },
    { until: 28, doing: "hall_doing_3", task: "hall_task_3", ask: "hall_ask_3" },
    { until: 35, doing: "hall_doing_4", task: "hall_task_4", ask: "hall_ask_4" },
    { until: 45, doing: "hall_doing_5", task: "hall_task_5", ask: "hall_ask_5" },
  ],
  classPage: { view: "explore", parameters: { deck: "8", hand: "3", show: "2", from: "0" } },
  opening: {
    label: "hall_opening",
    view: "perform",
    parameters: { routine: "eight", stage: "on" },
  },
  toPrint: [
    sheet("hall_print_deck", "deck", { routine: "eight" }),
    ...whySheets("hall"),
    sheet("hall_print_worksheets", "worksheet", { routine: "eight", seed: "B1" }),
  ],
  marking: { label: "teach_mark", view: "mark", parameters: { routine: "eight", seed: "B1" } },
  why: [
    { question: "hall_why_1", answer: "hall_because_1" },
    { question: "hall_why_2", answer: "hall_because_2" },
    { question: "hall_why_3", answer: "hall_because_3" },
    { question: "hall_why_4", answer: "hall_because_4" },
  ],
};

export const LESSONS = [CIRCLE, HUNT, HALL];

export function lessonNamed(name?: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.name === name);
}

/** The minutes of a step, such as "5–12". */
export function minutesOf({ steps }: Lesson, index: number): string {
  return `${steps[index - 1]?.until ?? 0}–${steps[index]?.until}`;
}
