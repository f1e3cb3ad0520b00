import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { UsageError } from "../source-file.ts";

export interface RunningServer {
  server: Server;
  address: string;
}

export function folderHandler(folder: string): RequestListener {
  return sirv(folder, { dev: true });
}

/** On loopback only. Port 0 takes any free one. */
export async function serve(handler: RequestListener, port: number): Promise<RunningServer> {
  const server = createServer(handler);
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

export function serveFolder(folder: string, port: number): Promise<RunningServer> {
  return serve(folderHandler(folder), port);
}

/** On the port that the user gave as `setting`, or on another if that is taken. Prints the address. */
export async function serveNear(
  typed: string,
  setting: string,
  handler: RequestListener,
): Promise<RunningServer> {
  const port = typed.normalize("NFKC");
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new UsageError(`${setting} takes a whole number from 0 to 65535, not “${typed}”.`);
  }
  const running = await serve(handler, Number(port)).catch((error: unknown) => {
    console.log(`Port ${port} cannot be used (${String(error)}), so another is.`);
    return serve(handler, 0);
  });
  console.log(`\nSubpixel is running at ${running.address}\nPress Ctrl+C to stop.`);
  return running;
}
