import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface RunningServer {
  server: Server;
  address: string;
}

/** Serves a folder on loopback only. Port 0 takes any free one. */
export async function serveFolder(folder: string, port: number): Promise<RunningServer> {
  const server = createServer(sirv(folder, { dev: true }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
