import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

/** Contents by path. Requests are answered from this alone, so none can reach the disk. */
export type Site = Map<string, string | Uint8Array>;

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** Any other name means that some site has pointed its own domain here, to read the board. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

export function readSite(folder: string): Site {
  return new Map(readdirSync(folder).map((name) => [`/${name}`, readFileSync(join(folder, name))]));
}

function respond(site: Site, { method, url = "/", headers }: IncomingMessage, response: ServerResponse): void {
  const send = (status: number, body: string | Uint8Array, type = "text/plain") => {
    response.writeHead(status, {
      "Content-Type": `${type}; charset=utf-8`,
      "Content-Length": Buffer.byteLength(body),
      "Cache-Control": "no-cache",
      "Cross-Origin-Resource-Policy": "same-origin",
      "X-Content-Type-Options": "nosniff",
      Allow: "GET, HEAD",
    });
    response.end(body);
  };
  const path = url.split("?")[0].replace(/^\/$/, "/index.html");
  const content = site.get(path);
  if (!OWN_HOST.test(headers.host ?? "")) send(403, "Open this page as 127.0.0.1 or localhost.\n");
  else if (method !== "GET" && method !== "HEAD") send(405, "This server only hands out the page.\n");
  else if (content === undefined) send(404, "There is nothing here.\n");
  else send(200, content, TYPES[extname(path)]);
}

/** Serves a site to this computer only, and returns its address. */
export async function serve(site: Site, port: number): Promise<string> {
  const server = createServer((request, response) => respond(site, request, response)).listen(port, "127.0.0.1");
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
