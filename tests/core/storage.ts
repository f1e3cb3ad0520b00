import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { readCourse } from "../../web/node/site/course.ts";
import { outlineOf } from "../../web/node/site/outline.ts";
import { paths } from "../../web/node/paths.ts";
import { openWork } from "../../web/core/work/open-work.ts";
import { readProgressFile, writeProgressFiles } from "../../web/core/work/progress-file.ts";
import { chosenFile } from "./text-file.ts";

/** Stands in for localStorage. */
export function storageWith(entries = {}) {
  const map = new Map(Object.entries(entries));
  let keys;
  return {
    map,
    get length() {
      keys = [...map.keys()];
      return map.size;
    },
    key: (index) => keys[index],
    getItem: (key) => map.get(key) ?? null,
    setItem: (key, value) => map.set(key, value),
    removeItem: (key) => map.delete(key),
  };
}

/** Its storage is the one in use until another browser's `use` is called. */
export function newBrowser(entries = {}) {
  const browser = {
    indexedDB: new IDBFactory(),
    localStorage: storageWith(entries),
    use() {
      globalThis.indexedDB = browser.indexedDB;
      Object.defineProperty(globalThis, "localStorage", {
        value: browser.localStorage,
        configurable: true,
      });
      return browser;
    },
  };
  return browser.use();
}

export const ownCourse = outlineOf(readCourse(paths.lessons));

/** As a page that has opened and has stored what it brought in. */
export async function openTab(course = ownCourse, path = "/", learner?: string) {
  const work = await openWork({ course, path, learner });
  await work.store.save();
  return work;
}

export const exported = (work) => writeProgressFiles(work)[0];

export async function importInto(work, text: string) {
  work.add(await readProgressFile(chosenFile(text, "mine.json"), work));
  await work.store.save();
}

/** The latest last. */
export const sourcesOf = (work, group: string) => work.drafts.of(group).map(({ source }) => source);
