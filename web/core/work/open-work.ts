// Finds whose work a page should open, and brings in what that owner has from before.

import type { CourseOutline } from "./course-outline.ts";
import { newId, timeAfter } from "./entries.ts";
import { Store } from "./store.ts";
import { adoptVersion1, isAdoptionMark } from "./version-1.ts";
import { Work } from "./work.ts";

export interface Owner {
  course: CourseOutline;
  /** The path of the site's root on its host. */
  path: string;
  /** In an LMS: its id of the student. */
  learner?: string;
}

/** The id alone, where that is enough. An LMS may hold one package as two activities. */
export function ownerKey({ course, path, learner }: Owner): string {
  if (learner !== undefined) return JSON.stringify([course.id ?? "", path, learner]);
  return course.id ?? JSON.stringify(["", path]);
}

/**
 * Where the owner goes by its path, a course that has moved or been uploaded again would open
 * empty. So at a new path it starts with a copy of the work from the last path with its name.
 */
async function inherit(work: Work, owner: Owner): Promise<void> {
  const { course, learner } = owner;
  const key = ownerKey(owner);
  if (key === course.id) return;
  const visits = new Store(JSON.stringify(["paths", course.id ?? course.title, learner ?? null]));
  await visits.refresh();
  const earlier = visits.all("mark").sort((one, other) => one.time - other.time);
  const last = earlier.at(-1);
  if (last?.name === key) return;

  const here = visits.named("mark", key);
  if (last && here.length === 0) {
    const old = new Work(course, new Store(last.name));
    await old.store.refresh();
    const { tasks, drafts } = old.snapshot();
    // It may be another activity of the LMS, which alone says what has been done in this one.
    const isOwn = ([task]: [string, unknown]): boolean =>
      learner === undefined || work.progress.get(task).done;
    work.add({ tasks: new Map([...tasks].filter(isOwn)), drafts });
    work.store.apply({ add: old.store.all("mark").filter(isAdoptionMark), remove: [] });
    await work.store.save();
  }
  visits.apply({
    add: [{ kind: "mark", id: newId(), name: key, time: timeAfter(last?.time) }],
    remove: here.map(({ id }) => id),
  });
  await visits.save();
}

/** Never rejects. `addKnown` may add what an LMS holds, before anything older is brought in. */
export async function openWork(
  owner: Owner,
  keepsTasks = true,
  addKnown?: (work: Work) => void,
): Promise<Work> {
  const work = new Work(owner.course, new Store(ownerKey(owner)), keepsTasks);
  await work.store.refresh();
  addKnown?.(work);
  await inherit(work, owner);
  adoptVersion1(work, owner.learner);
  return work;
}
