// Makes the one file into a folder for a static host, which installs and works offline.

import { Resvg, initWasm } from "@resvg/resvg-wasm";
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
const hash = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("base64");

await initWasm(readFileSync(here("node_modules/@resvg/resvg-wasm/index_bg.wasm")));

const icon = (size: number): Uint8Array =>
  new Resvg(readFileSync(here("site/icon.svg")), { fitTo: { mode: "width", value: size } })
    .render()
    .asPng();

async function script(entry: string, define: Record<string, string> = {}): Promise<string> {
  const options = { bundle: true, minify: true, write: false, target: "es2022" } as const;
  const { outputFiles } = await build({ entryPoints: [here(entry)], define, ...options });
  return outputFiles.map((file) => file.text).join("");
}

/** The page, with leave to load the site's own manifest, icons and worker, and nothing more. */
async function index(page: string): Promise<string> {
  const register = await script("site/register.ts");
  const insertions = {
    "default-src 'none';": " manifest-src 'self'; worker-src 'self';",
    " script-src": ` 'sha256-${hash(register)}'`,
    " img-src": " 'self'",
    "</title>": `
<meta name="theme-color" content="#17563f">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-180.png">
<script>${register}</script>`,
  };
  return Object.entries(insertions).reduce((text, [after, added]) => {
    if (!text.includes(after)) throw new Error(`the page has no ${after}`);
    return text.replace(after, () => after + added);
  }, page);
}

export async function writeSite(page: string, folder: string): Promise<void> {
  const offline = Object.entries({
    "index.html": await index(page),
    "manifest.webmanifest": readFileSync(here("site/manifest.webmanifest")),
    ...Object.fromEntries([180, 192, 512].map((size) => [`icon-${size}.png`, icon(size)])),
  });
  const files = offline.map(([url, content]) => ({ url, revision: hash(content) }));
  const worker = await script("site/worker.ts", { FILES: JSON.stringify(files) });
  const licence = readFileSync(here("node_modules/workbox-core/LICENSE"), "utf8");

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of offline) writeFileSync(join(folder, name), content);
  writeFileSync(join(folder, "worker.js"), `${worker}/* This includes Workbox:\n\n${licence}*/\n`);
  writeFileSync(join(folder, "cheney.html"), page);
}
