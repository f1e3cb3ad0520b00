// Where this page's files are: on a server, or in the offline file.

declare global {
  interface Window {
    /** In the offline file: the address of a file of the site. */
    subpixelOfflineAddress?: (path: string) => string;
  }
}

/** This can be read only while the script first runs. */
const scriptAddress = (document.currentScript as HTMLScriptElement).src;

export const isOffline = window.subpixelOfflineAddress !== undefined;

/** A sandboxed frame has no origin, and may fetch nothing. Nor may a file. Both can run scripts. */
export const canFetch = isOffline || (origin !== "null" && location.protocol !== "file:");

/** `path` is from the site's root. */
export function siteAddress(path: string): string {
  return window.subpixelOfflineAddress?.(path) ?? new URL(`../${path}`, scriptAddress).href;
}
