// A static host on this computer, for the tests.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface Host {
  url: string;
  stop: () => Promise<void>;
}

/**
 * Serves a folder on a free port. Browsers may cache a file for ten minutes, as on GitHub Pages.
 */
export async function serve(folder: string): Promise<Host> {
  const files = sirv(folder, {
    dev: true,
    setHeaders: (response) => response.setHeader("Cache-Control", "max-age=600"),
  });
  const server = createServer(files).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
