// What the site builder supplies when it bundles the scripts (web/node/site/assets.ts).

declare module "subpixel-engine" {
  const createEngine: import("../core/engine/bind.ts").ModuleFactory;
  export default createEngine;
}

declare module "subpixel-workbench" {
  const createWorkbench: import("../core/engine/bind.ts").ModuleFactory;
  export default createWorkbench;
}

declare module "subpixel-emulator" {
  const createEmulator: import("../core/engine/bind.ts").ModuleFactory;
  export default createEmulator;
}

declare module "*.c" {
  const source: string;
  export default source;
}

declare const ENGINE_FILES: import("../core/engine/engine-files.ts").EngineFiles;
declare const MACHINE_FILES: import("../core/engine/engine-files.ts").MachineFiles;
/** Each exercise's definition, by its name. */
declare const EXERCISE_FILES: Partial<
  Record<string, import("../core/engine/engine-files.ts").EngineFile>
>;
declare const COURSE: import("../core/work/course-outline.ts").CourseOutline;
/** Each language's own name for itself. */
declare const LANGUAGE_NAMES: import("../core/text/language.ts").Translated<string>;
/** The script that turns a file's bytes into text. */
declare const DECODER: import("../core/engine/engine-files.ts").Bundle;
/** The script that lets a saved project build with GCC, and the fixed files that it has. */
declare const KIT: import("../core/engine/engine-files.ts").Bundle;
declare const KIT_FILES: import("../core/project/kit.ts").Kit;
/** The Hand in dialog, and what it lists. */
declare const HAND_IN: import("../core/engine/engine-files.ts").Bundle;
declare const LESSON_TASKS: import("../core/work/hand-in-contents.ts").LessonTasks[];
