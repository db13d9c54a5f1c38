// Makes the one file into a folder for a static host, which installs and works offline.

import { Resvg, initWasm } from "@resvg/resvg-wasm";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "./compile";

/** In pixels. iOS uses the first, and the manifest names the others. */
const ICON_SIZES = [180, 192, 512];

/** The full path of a file in web/. */
function inWeb(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64");
}

await initWasm(readFileSync(inWeb("node_modules/@resvg/resvg-wasm/index_bg.wasm")));

function iconAsPng(size: number): Uint8Array {
  const svg = readFileSync(inWeb("site/icon.svg"));
  return new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng();
}

/**
 * Adds text after the first `marker`. It throws if there is none, as when index.html has changed.
 */
function insertAfter(page: string, marker: string, added: string): string {
  if (!page.includes(marker)) throw new Error(`the page has no ${marker}`);
  // With a function, `replace` gives no special meaning to a `$` in the added text.
  return page.replace(marker, () => marker + added);
}

/**
 * The site's index.html: the page, with tags for the manifest, the icon and the worker. Its
 * Content-Security-Policy is widened to allow those, and nothing more.
 */
async function indexPage(page: string): Promise<string> {
  const register = await compile(inWeb("site/register.ts"));
  const headTags = `
<meta name="theme-color" content="#17563f">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-180.png">
<script>${register.text}</script>`;
  page = insertAfter(page, "default-src 'none';", " manifest-src 'self'; worker-src 'self';");
  page = insertAfter(page, " script-src", ` 'sha256-${sha256(register.text)}'`);
  page = insertAfter(page, " img-src", " 'self'");
  return insertAfter(page, "</title>", headTags);
}

/** The service worker, which keeps a copy of these files. */
async function workerScript(files: Map<string, string | Uint8Array>): Promise<string> {
  // With `integrity`, a file that the host is halfway through replacing fails the worker's install.
  // The earlier worker then stays, and the next look for an update fetches the file again.
  const entries = [...files].map(([url, content]) => {
    const revision = sha256(content);
    return { url, revision, integrity: `sha256-${revision}` };
  });
  const worker = await compile(inWeb("site/worker.ts"), { FILES: JSON.stringify(entries) });
  const licence = readFileSync(inWeb("node_modules/workbox-core/LICENSE"), "utf8");
  return `${worker.text}/* This includes Workbox:\n\n${licence}*/\n`;
}

/** Replaces `folder` with a site for this page. */
export async function writeSite(page: string, folder: string): Promise<void> {
  const offlineFiles = new Map<string, string | Uint8Array>();
  offlineFiles.set("index.html", await indexPage(page));
  offlineFiles.set("manifest.webmanifest", readFileSync(inWeb("site/manifest.webmanifest")));
  for (const size of ICON_SIZES) offlineFiles.set(`icon-${size}.png`, iconAsPng(size));
  const worker = await workerScript(offlineFiles);

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of offlineFiles) writeFileSync(join(folder, name), content);
  writeFileSync(join(folder, "worker.js"), worker);
  // The site also offers the one file, unchanged, for people to download.
  writeFileSync(join(folder, "cheney.html"), page);
}
