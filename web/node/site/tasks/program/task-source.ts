// Where a program task is written, for naming the line of a mistake and for finding its files.

import type { Language } from "../../../../core/text/language.ts";
import { SourceError } from "../../../source-file.ts";
import { builtInLesson, type Lesson, lessonCalled } from "../../course.ts";
import { SourceErrors } from "../../mistakes.ts";
import type { YamlPath } from "../../read-yaml.ts";
import type { ProgramTask, Task } from "../read.ts";
import type { TaskFile } from "../task-file.ts";

export class TaskSource {
  constructor(
    readonly lesson: Lesson,
    readonly tasks: TaskFile,
    readonly task: ProgramTask,
    readonly language: Language,
  ) {}

  static of(task: ProgramTask, lessons: readonly Lesson[], language: Language): TaskSource {
    const lesson = lessons.find(({ tasks }) => tasks?.data.includes(task));
    if (!lesson?.tasks) throw new RangeError(`No lesson has the task ${task.id}.`);
    return new TaskSource(lesson, lesson.tasks, task, language);
  }

  /** As its work is stored. */
  get name(): string {
    return `${this.lesson.storedName}/${this.task.id}`;
  }

  /** `key` leads from the task to one of its values. */
  lineOf(key: YamlPath): number {
    return this.tasks.lineOf([this.indexOf(this.task), ...key]);
  }

  fail(key: YamlPath, problem: string): never {
    throw new SourceError(this.tasks.file.path, this.lineOf(key), problem);
  }

  /** The task that this one carries on from. */
  earlier(lessons: readonly Lesson[]): TaskSource | undefined {
    const { from } = this.task;
    if (from === undefined) return undefined;
    const slash = from.lastIndexOf("/");
    const [entry, id] = [from.slice(0, Math.max(slash, 0)), from.slice(slash + 1)];
    const lesson = entry === "" ? this.lesson : this.lessonCalled(entry, lessons);
    const programs = lesson.tasks?.data.filter((each) => each.kind === "program") ?? [];
    const task = programs.find((each) => each.id === id);
    const broken = lesson.tasks?.broken.find((each) => each.id === id);
    if (!task && broken) throw new SourceErrors(broken.errors);
    if (!task || !lesson.tasks) {
      const ids = programs.filter((each) => each !== this.task).map((each) => each.id);
      const choices = ids.length > 0 ? `It has: ${ids.join(", ")}.` : "It has none.";
      this.fail(["from"], `from: ${lesson.name} has no program task “${id}”. ${choices}`);
    }
    const isLater =
      lesson.folder === this.lesson.folder
        ? programs.indexOf(task) >= programs.findIndex((each) => each.id === this.task.id)
        : lessons.indexOf(lesson) > lessons.indexOf(this.lesson) && !this.isSubpixels();
    if (isLater) this.fail(["from"], `from: “${from}” must come before this task.`);
    return new TaskSource(lesson, lesson.tasks, task, this.language);
  }

  private indexOf(task: Task): number {
    return this.tasks.data.indexOf(task);
  }

  private isSubpixels(): boolean {
    return builtInLesson(`subpixel/${this.lesson.name}`)?.folder === this.lesson.folder;
  }

  /** A course may take one of our lessons without the one before it. */
  private lessonCalled(entry: string, lessons: readonly Lesson[]): Lesson {
    const name = this.isSubpixels() ? `subpixel/${entry}` : entry;
    const ours = name.startsWith("subpixel/") ? builtInLesson(name) : undefined;
    return (
      lessonCalled(name, lessons) ??
      ours ??
      this.fail(["from"], `from: the course has no lesson “${entry}”.`)
    );
  }
}
