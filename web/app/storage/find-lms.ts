import { type Api, Lms } from "../../core/scorm/lms.ts";

function apiFrom(start: Window | null): Api | undefined {
  for (let current = start; current; current = current.parent === current ? null : current.parent) {
    try {
      const { API: api } = current as { API?: Api };
      if (api) return api;
    } catch {
      // That window is from another origin.
    }
  }
  return undefined;
}

/** Undefined if no window around this one has an LMS, or it will not begin. */
export function connectToLms(): Lms | undefined {
  const api = apiFrom(window) ?? apiFrom(window.opener as Window | null);
  return api && Lms.begin(api);
}
