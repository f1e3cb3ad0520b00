// What a student is told of a mark, on their page and in Gradescope. It has nothing of a private case.

import type { Translate } from "../../../core/text/messages.ts";
import type { Failure, Mark } from "../rows.ts";

export function failureForStudent({ failure }: Mark, t: Translate): Failure {
  return failure?.isPrivate ? { words: t("grade.failsPrivately") } : (failure ?? {});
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
