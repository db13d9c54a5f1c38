// Writes the parts of the manual that the page shows too, so that their text has one source, which
// is the catalogue. Each part stands between two comments in its page of the manual.
//
// Run it after web/build. With `--check` it changes nothing, and fails if a page is out of date.

import { readFileSync, writeFileSync } from "node:fs";
import { GUIDE, GUIDE_INTRODUCTION, type GuideSection } from "../app/views/guide/text";
import { LESSONS, type Lesson, minutesOf } from "../app/views/teach/lessons";
import { say } from "../app/wording";

const START = "<!-- From here, `npm run manual` in web/ writes this page from the catalogue. -->";
const END = "<!-- The catalogue's text ends here. -->";

function guideSection({ title, introduction, isScript, items }: GuideSection): string[] {
  const list = items.map((item, at) => `${isScript ? `${at + 1}.` : "-"} ${say(item)}`);
  return [`## ${say(title)}`, ...(introduction ? [say(introduction)] : []), list.join("\n")];
}

function lessonSection(lesson: Lesson): string[] {
  const steps = lesson.steps.map(
    ({ doing, ask }, index) => `| ${minutesOf(lesson, index)} | ${say(doing)} | ${say(ask)} |`,
  );
  const why = lesson.why.map(({ question, answer }) => `- **${say(question)}** ${say(answer)}`);
  return [
    `## ${say(lesson.title)}`,
    say("teach_lesson_about", { audience: say(lesson.audience), aim: say(lesson.aim) }),
    say(lesson.preparation),
    "Print:",
    lesson.toPrint.map(({ label }) => `- ${say(label)}`).join("\n"),
    ["| Minutes | What happens | Ask |", "|---|---|---|", ...steps].join("\n"),
    "The “why” questions, with model answers:",
    why.join("\n"),
  ];
}

/** The paragraphs of each page's part. */
const PARTS = {
  "show.md": [say(GUIDE_INTRODUCTION), ...GUIDE.flatMap(guideSection)],
  "classroom.md": LESSONS.flatMap(lessonSection),
};

for (const [name, paragraphs] of Object.entries(PARTS)) {
  const path = new URL(`../../docs/${name}`, import.meta.url);
  const page = readFileSync(path, "utf8");
  const [before, , after] = page.split(new RegExp(`${START}|${END}`));
  if (after === undefined) throw new Error(`docs/${name} lacks the comments around its part`);
  const written = before + [START, ...paragraphs, END].join("\n\n") + after;
  if (!process.argv.includes("--check")) writeFileSync(path, written);
  else if (written !== page) throw new Error(`docs/${name} is out of date: run npm run manual`);
}
