// What the site builder supplies when it bundles the scripts (web/site/assets.ts).

declare module "subpixel-engine" {
  const createEngine: import("./module.ts").ModuleFactory<import("./module.ts").EngineModule>;
  export default createEngine;
}

declare module "subpixel-workbench" {
  const createWorkbench: import("./module.ts").ModuleFactory<
    import("./workbench.ts").WorkbenchModule
  >;
  export default createWorkbench;
}

declare module "*.c" {
  const source: string;
  export default source;
}

declare const ENGINE_FILES: import("../shared/engine-files.ts").EngineFiles;
declare const COURSE: import("../work/course-outline.ts").CourseOutline;
