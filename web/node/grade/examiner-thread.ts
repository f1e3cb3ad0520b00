// What each of examiner-pool.ts's threads runs. The package has it as a script of its own.

import { parentPort, workerData } from "node:worker_threads";
import type { Attempt } from "./attempts.ts";
import { enginesFor, examiner } from "./examiner.ts";
import type { Exam } from "./scheme.ts";

const exam = workerData as Exam;
const examine = examiner(exam, await enginesFor(exam));

parentPort?.on("message", (attempts: Attempt[][]) => {
  void examine(attempts).then((judged) => parentPort?.postMessage(judged));
});
