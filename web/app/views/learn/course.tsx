// The course: its list of contents, or the chapter that the address names. The library writes the
// chapters for the routine and the rules in force, and the page adds two at the end.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Chapter, type Trick, call } from "../../core";
import { type Game, type ViewProps, linkTo, settingOf } from "../../model";
import { classes } from "../../parts/classes";
import { Fault } from "../../parts/controls";
import { Routines } from "../../parts/routines";
import { update } from "../../route";
import { toRoutine } from "../../routines";
import { say } from "../../wording";
import { Bound } from "./bound";
import { ChapterFrame, LibraryStage } from "./chapter";
import { Finish } from "./finish";
import { type StagesDone, noteDone, useProgress } from "./progress";

/** The names of the page's own chapters, in links and in stored progress. */
const FINISH = "finish";
const BOUND = "bound";

function ownChapters(): Chapter[] {
  return [
    { name: FINISH, title: say("finish_title"), about: say("finish_about"), length: 1 },
    { name: BOUND, title: say("bound_title"), about: say("bound_about"), length: 1 },
  ];
}

function isDone({ name, length }: Chapter, done: StagesDone): boolean {
  return (done[name] ?? 0) >= length;
}

/**
 * The index of the stage to show. The address's `part` counts from 1. Without one, a chapter goes on
 * from where it was left, or starts again if it is done.
 */
function stageToShow(chapter: Chapter, done: StagesDone, part?: string): number {
  const linked = Number(part) - 1;
  if (Number.isInteger(linked) && linked >= 0 && linked < chapter.length) return linked;
  return isDone(chapter, done) ? 0 : Math.max(0, done[chapter.name] ?? 0);
}

export function Course({ game, parameters, trick }: ViewProps & { trick: Trick }): JSX.Element {
  const setting = settingOf(game);
  const settingKey = JSON.stringify(setting);
  const chapters = useMemo(() => [...call("chapters", setting), ...ownChapters()], [settingKey]);
  const { done, isUnreadable } = useProgress(trick);
  const number = chapters.findIndex(({ name }) => name === parameters.chapter);
  const chapter = chapters[number];
  const stage = chapter ? stageToShow(chapter, done, parameters.part) : 0;

  // The stage goes in the address, so that it stays on screen when the progress moves past it.
  useLayoutEffect(() => {
    if (chapter && chapter.length > 1) update({ part: String(stage + 1) });
    scrollTo(0, 0);
  }, [chapter?.name, stage, parameters.part]);

  if (!chapter) {
    return (
      <>
        {isUnreadable && <Fault text={say("course_progress_unreadable")} />}
        <Contents game={game} trick={trick} chapters={chapters} done={done} />
      </>
    );
  }

  const next = chapters[number + 1];
  const nextLink = linkTo("learn", game, { chapter: next?.name });
  const finishStage = (): void => noteDone(trick, chapter.name, stage + 1);

  function drawChapter({ name, length }: Chapter): JSX.Element {
    if (name === FINISH) return <Finish game={game} onSeen={finishStage} nextLink={nextLink} />;
    if (name === BOUND) return <Bound game={game} onFound={finishStage} />;
    const isLast = stage === length - 1;
    return (
      <LibraryStage
        key={[settingKey, name, stage].join()}
        place={[setting, number, stage]}
        deck={trick.cards}
        onDone={finishStage}
        nextLabel={
          isLast && next ? say("course_next_chapter", { title: next.title }) : say("lesson_next")
        }
        onNext={() => (isLast ? location.assign(nextLink) : update({ part: String(stage + 2) }))}
      />
    );
  }

  return (
    <ChapterFrame
      chapter={chapter}
      number={number + 1}
      stage={stage}
      contentsLink={linkTo("learn", game)}
    >
      {drawChapter(chapter)}
    </ChapterFrame>
  );
}

interface ContentsProps {
  game: Game;
  trick: Trick;
  chapters: Chapter[];
  done: StagesDone;
}

/** One button to go on with, above the list of chapters. */
function Contents({ game, trick, chapters, done }: ContentsProps): JSX.Element {
  const linkToChapter = ({ name }: Chapter): string => linkTo("learn", game, { chapter: name });
  // The last chapter is only for the curious, so the course is finished without it.
  const next = chapters.find((chapter) => chapter.name !== BOUND && !isDone(chapter, done));

  function mainButton(): [href: string, label: string] {
    if (!next) return [linkTo("practise", game), say("course_to_practice")];
    if (Object.keys(done).length === 0) return [linkToChapter(next), say("course_begin")];
    return [linkToChapter(next), say("course_continue", { title: next.title })];
  }

  const [href, label] = mainButton();
  return (
    <div class="stack narrow">
      <h2>{say("course_heading")}</h2>
      <p class="lead">{say(next ? "course_introduction" : "course_finished")}</p>
      <div class="bar">
        <a class="button primary large" href={href}>
          {label}
        </a>
      </div>
      <ol class="contents numbered-list" aria-label={say("course_chapters")}>
        {chapters.map((chapter) => (
          <li
            key={chapter.name}
            class={classes({ done: isDone(chapter, done), next: chapter === next })}
          >
            <a href={linkToChapter(chapter)}>
              <b>{chapter.title}</b> <span>{chapter.about}</span>
              {isDone(chapter, done) && <span class="unseen">{say("course_chapter_done")}</span>}
            </a>
          </li>
        ))}
      </ol>
      <Routines trick={trick} onChange={(name) => update(toRoutine(name))} />
      <div class="bar">
        <a class="button" href={linkTo("learn", game, { walk: "on" })}>
          {say("course_to_walk")}
        </a>
      </div>
    </div>
  );
}
