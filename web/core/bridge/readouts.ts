// Each lab declares its own readouts, so the bridge carries them as plain JSON.

export type ReadoutValue =
  number | string | boolean | null | ReadoutValue[] | { [field: string]: ReadoutValue };

export type Readouts = Record<string, ReadoutValue>;
