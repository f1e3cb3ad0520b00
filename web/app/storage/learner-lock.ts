// A page of the package that is opened in a new tab cannot reach the LMS. The LMS's window holds a
// lock that is named for its learner, by which such a tab knows whose work to open.

function prefixFor(path: string): string {
  return `subpixel.lms:${path} `;
}

/** Only a page that came by https has them. */
function locks(): LockManager | undefined {
  return (navigator as Partial<Navigator>).locks;
}

/** Until this page closes. `path` is the package's. */
export function holdLearnerLock(path: string, learner: string): void {
  const forEver = (): Promise<void> => new Promise(() => undefined);
  locks()
    ?.request(prefixFor(path) + learner, { mode: "shared" }, forEver)
    .catch(() => undefined);
}

/** Undefined unless the package is open in the LMS, for one learner. */
export async function lmsLearner(path: string): Promise<string | undefined> {
  const state = await locks()
    ?.query()
    .catch(() => undefined);
  const names = (state?.held ?? []).map(({ name = "" }) => name);
  const [own, other] = new Set(names.filter((name) => name.startsWith(prefixFor(path))));
  return other === undefined ? own?.slice(prefixFor(path).length) : undefined;
}
