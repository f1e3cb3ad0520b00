/** A file that the user has chosen. It is read only once its size is known to be fit. */
export interface TextFile {
  name: string;
  size: number;
  read(): Promise<string>;
}

/** `decode` is `decodeText`, which a page fetches only when it is needed. */
export function textFileOf(file: File, decode: (bytes: Uint8Array) => string): TextFile {
  const read = async (): Promise<string> => decode(new Uint8Array(await file.arrayBuffer()));
  return { name: file.name, size: file.size, read };
}
