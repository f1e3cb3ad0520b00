// The browser's localStorage, which the types of a worker do not have. Tests put their own there.

export interface WebStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** Throws where storage is blocked. */
export function webStorage(): WebStorage {
  return (globalThis as unknown as { localStorage: WebStorage }).localStorage;
}
