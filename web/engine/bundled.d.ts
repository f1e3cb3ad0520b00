// What the site builder supplies when it bundles the scripts (web/site/bundle.ts).

declare module "subpixel-engine" {
  const createEngine: import("./module.ts").EngineFactory;
  export default createEngine;
}

declare const ENGINE_FILES: import("../shared/engine-files.ts").EngineFiles;
