// Seeded mutations of real links and files. Each must open, or be refused with a reason.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BadProfileFile,
  readProfileFile,
  writeProfileFile,
} from "../../web/core/pads/profile-file.ts";
import { catalogueOf } from "../../web/node/locales/catalogue.ts";
import { readSuspendData, writeSuspendData } from "../../web/core/scorm/suspend-data.ts";
import { applyLink } from "../../web/core/links/apply-link.ts";
import { formatLink, parseLink } from "../../web/core/links/link.ts";
import { openHeadlessEngine } from "../../web/node/site/headless-engine.ts";
import { paths } from "../../web/node/paths.ts";
import { BadProgressFile, readProgressFile } from "../../web/core/work/progress-file.ts";
import { Store } from "../../web/core/work/store.ts";
import { Work } from "../../web/core/work/work.ts";
import { dice } from "./dice.ts";
import { released, releasedText } from "./released.ts";
import { exported, ownCourse } from "./storage.ts";
import { chosenFile } from "./text-file.ts";

const pieces = [
  ...'&=%#?;,./-_"\\{}[]:0 \0\n',
  ...["%2", "%00", "%E3%81", "&amp;", "1e999", "-1", "null", "[]", "__proto__", "constructor"],
  ...["１", "\uFEFF", "\uD800", "😀", "<b>", "9".repeat(30), "&lab=", "&frame=", "&controls="],
];

function* mutations(samples: string[], count: number) {
  const below = dice(1);
  for (let round = 0; round < count; round++) {
    let text = samples[round % samples.length];
    for (let changes = 1 + below(3); changes > 0; changes--) {
      const at = below(text.length + 1);
      text = text.slice(0, at) + pieces[below(pieces.length)] + text.slice(at + below(4));
    }
    yield text;
  }
}

test("any link leaves a lab running, in a state that makes a clean link", async () => {
  const { session } = await openHeadlessEngine(paths.engine, "en");
  const links = released("links.json").map(({ link }) => link.replace(/&frame=\d+/, ""));
  for (const text of mutations(links, 1500)) {
    applyLink(session, parseLink(text));
    const { lab, values } = session.status();
    const again = formatLink({
      reserved: { lab },
      parameters: Object.entries(session.run().start),
    });
    assert.deepEqual(applyLink(session, parseLink(again)).problems, [], text);
    assert.deepEqual(Object.keys(session.status().values), Object.keys(values), text);
  }
});

async function importedAndExported(file) {
  const work = new Work(ownCourse, new Store());
  work.add(await readProgressFile(file, work));
  return exported(work);
}

const files = [
  [
    "progress.json",
    importedAndExported,
    (text) => text,
    (error) => error instanceof BadProgressFile,
  ],
  [
    "profiles.json",
    (file) => readProfileFile(file, catalogueOf("en").t),
    writeProfileFile,
    (error) => error instanceof BadProfileFile && error.message.includes("profiles.json"),
  ],
];
for (const [name, read, write, isRefusal] of files) {
  test(`any ${name} is refused with a reason, or is written back with nothing lost`, async () => {
    const outcomes = { opened: 0, refused: 0 };
    for (const text of mutations([releasedText(name)], 3000)) {
      const content = await read(chosenFile(text, name)).catch((error) => error);
      if (content instanceof Error) {
        assert.ok(isRefusal(content), text);
        outcomes.refused++;
      } else {
        assert.deepEqual(await read(chosenFile(write(content), name)), content, text);
        outcomes.opened++;
      }
    }
    assert.ok(outcomes.opened > 50 && outcomes.refused > 50, JSON.stringify(outcomes));
    assert.deepEqual(Object.keys(Object.prototype), []);
  });
}

test("any suspend data is refused, or is written back with every task's state", () => {
  const states = ({ others }) => [...others].map(([key, { done, hints }]) => [key, done, hints]);
  for (const text of mutations(["1;AbCd_D90;zzzz-A%E3%81%82;12345B"], 3000)) {
    const records = readSuspendData(text, []);
    if (records)
      assert.deepEqual(states(readSuspendData(writeSuspendData(records), [])), states(records));
  }
});
