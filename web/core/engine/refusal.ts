/** The reason for turning something down, in words for the user. Nothing was changed. */
export class Refusal extends Error {
  readonly isRefusal = true;
}

/** Runs `action`, and returns the reason if it is refused. */
export function refusalOf(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    // The editor is a bundle of its own, with another copy of the class.
    if (error instanceof Error && "isRefusal" in error) return error.message;
    throw error;
  }
}
