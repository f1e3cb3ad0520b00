// Makes plain functions of a WebAssembly module's exports. No other file sees a pointer.

type Pointer = number;
type Export = (...numbers: (number | boolean)[]) => number;

/** What Emscripten gives. Its exports are further members, whose names begin with an underscore. */
export interface EmscriptenModule {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  UTF8ToString(text: Pointer): string;
  _malloc(size: number): Pointer;
  _free(memory: Pointer): void;
}

export type ModuleFactory = (options: {
  canvas?: object;
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): void;
}) => Promise<EmscriptenModule>;

/** Makes a call. A page uses it to notice that the module has aborted. */
export type Guard = <Result>(call: () => Result) => Result;

/** Compiles from bytes, which unlike streaming works whatever type the server gives the file. */
export function instantiate(
  factory: ModuleFactory,
  wasm: BufferSource,
  canvas?: object,
): Promise<EmscriptenModule> {
  return new Promise((resolve, reject) => {
    factory({
      canvas,
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(wasm, imports)
          .then(({ instance }) => {
            receive(instance);
          })
          .catch(reject);
      },
    }).then(resolve, reject);
  });
}

const encoder = new TextEncoder();

/** Text and bytes are copied in for the length of the call, and passed with their size. */
function callWith(
  module: EmscriptenModule,
  exported: Export,
  given: (number | boolean | string | Uint8Array)[],
): number {
  const copies: Pointer[] = [];
  const numbers = given.flatMap((value) => {
    if (typeof value === "number" || typeof value === "boolean") return value;
    // A NUL would end the text early when it came back, or was quoted in a message.
    const bytes =
      typeof value === "string" ? encoder.encode(value.replaceAll("\0", "\uFFFD")) : value;
    const copy = module._malloc(bytes.length);
    copies.push(copy);
    module.HEAPU8.set(bytes, copy);
    return [copy, bytes.length];
  });
  const result = exported(...numbers);
  for (const copy of copies) module._free(copy);
  return result;
}

/** A result that is not a number points to a `Loan` (src/bridge/loan.hpp). */
function resultOf(module: EmscriptenModule, kind: string, returned: number): unknown {
  if (kind === "number") return returned;
  if (kind === "flag") return returned === 1;
  if (returned === 0) return undefined;
  const [start = 0, size = 0] = module.HEAPU32.subarray(returned / 4, returned / 4 + 2);
  if (kind === "bytes") return module.HEAPU8.slice(start, start + size);
  const text = module.UTF8ToString(start);
  return kind === "json" ? JSON.parse(text) : text;
}

/** The export `_json_status` becomes `status`. The caller knows which calls the module has. */
export function bind(module: EmscriptenModule, guard: Guard = (call) => call()): unknown {
  const calls: Record<string, unknown> = {};
  for (const [exportName, exported] of Object.entries(module)) {
    const [, kind, name] = /^_(number|flag|text|bytes|json)_(\w+)$/.exec(exportName) ?? [];
    if (kind === undefined || name === undefined) continue;
    calls[name] = (...given: Parameters<typeof callWith>[2]): unknown =>
      guard(() => resultOf(module, kind, callWith(module, exported as Export, given)));
  }
  return calls;
}
