// An abort of the emulator costs only the run that it was in.

import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { setImmediate } from "node:timers/promises";

// The emulator is the last module that the engine starts.
const instantiating = mock.method(WebAssembly, "instantiate");
const { gba, runProject, session } = await import("./interpreter.ts");

async function latestMemory(): Promise<WebAssembly.Memory> {
  const { instance } = await instantiating.mock.calls.at(-1).result;
  return Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
}

function step() {
  session.step("3");
  while (session.catchUp());
  return session.readouts();
}

/** Every pointer then leads outside the memory, which is a real trap. */
async function abortAndWait() {
  const wrecked = await latestMemory();
  new Uint8Array(wrecked.buffer).fill(0xfe);
  const readouts = step();
  await setImmediate();
  assert.notEqual(await latestMemory(), wrecked);
  await setImmediate();
  return readouts;
}

const printing = (word: string) => ({ "main.c": `int main(void) { puts("${word}"); }` });
const onGba = { machine: "gba", frames: 3 };

test("the abort is reported, and an edited program then runs", async () => {
  assert.equal(runProject(printing("one"), onGba).readouts.output, "one\n");
  assert.match((await abortAndWait()).error.message, /The emulator has stopped/);
  assert.match(step().error.message, /The emulator has stopped/);
  assert.equal(runProject(printing("two"), onGba).readouts.output, "two\n");
});

test("after an abort on a ROM from elsewhere, a reset runs the student's own program", async () => {
  runProject(printing("theirs"), onGba);
  const guest = gba.rom();
  runProject(printing("mine"), onGba);
  const mine = gba.rom();
  gba.runGuest(guest, "guest.gba");
  session.reset();
  assert.equal(step().output, "theirs\n");

  assert.match((await abortAndWait()).error.message, /The emulator has stopped/);
  session.reset();
  assert.equal(step().output, "mine\n");
  assert.deepEqual(gba.rom(), mine);
});
