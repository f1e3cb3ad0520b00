// What a student is told of a mark, on their page and in Gradescope.

import type { Translate } from "../../../core/text/messages.ts";
import type { Failure, Mark } from "../rows.ts";
import type { Scheme } from "../scheme.ts";

/** It has nothing of a private case, unless the teacher has asked for that. */
export function failureForStudent({ failure }: Mark, { t, showsPrivate }: Scheme): Failure {
  if (!failure?.isPrivate) return failure ?? {};
  const words = t("grade.failsPrivately");
  if (!showsPrivate) return { words };
  return { words, detail: failure.words ?? failure.detail, fault: failure.fault };
}

/** They change no mark. */
export function remarksOn(mark: Mark, t: Translate): string[] {
  return [
    mark.hints > 0 && t("grade.hintsOpened", { count: mark.hints }),
    mark.wrongAnswers > 0 && t("grade.wrongAnswers", { count: mark.wrongAnswers }),
    mark.solution && t(`grade.solutionOpened.${mark.solution}`),
    mark.isSolutionsCode && t("grade.solutionsCode"),
    mark.isClaimFalse && t("grade.falseClaim"),
  ].filter((remark) => typeof remark === "string");
}
