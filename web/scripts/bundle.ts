// Packs the script, the styles, the card faces and the wasm into one HTML file, and writes the site.

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { notices } from "./notices";
import { writeSite } from "./site";

const FACES = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color-bf";

/** A file for app/attachments.ts to read. A browser gets through a comment soonest. */
const attach = (name: string, bytes: Buffer): string =>
  `<i id="${name}"><!--${bytes.toString("base64")}--></i>`;
const pack = (name: string, bytes: Buffer | string): string =>
  attach(name, gzipSync(bytes, { level: 9 }));

/** A deeper red and a softer edge than the originals have. */
function face(file: string): [string, string] {
  const svg = readFileSync(`${FACES}/${file}`, "utf8")
    .replaceAll('"red"', '"#c0182b"')
    .replace('fill="white" stroke="black"', 'fill="white" stroke="#b9b4a8"');
  return [file.replace(".svg", ""), svg];
}

async function bundle(entry: string): Promise<string> {
  const options = { bundle: true, minify: true, write: false, target: "es2022" } as const;
  const { outputFiles } = await build({ entryPoints: [entry], ...options });
  return outputFiles.map((file) => file.text).join("");
}

const plans = readdirSync("../plans")
  .filter((name) => name.endsWith(".plan"))
  .sort();
const script = await bundle("app/main.tsx");
const parts: Record<string, string> = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: await bundle("app/styles/index.css"),
  wasm: pack("wasm", readFileSync("generated/core_bg.wasm")),
  faces: pack("faces", JSON.stringify(Object.fromEntries(readdirSync(FACES).sort().map(face)))),
  plans: plans.map((name) => attach(name, readFileSync(`../plans/${name}`))).join("\n"),
  preact: readFileSync("node_modules/preact/LICENSE", "utf8"),
  // Nothing may end the comment that these stand in. A file of pure ASCII is read sooner.
  crates: notices("cheney-page", ["wasm32-unknown-unknown"])
    .replace(/--(?=!?>)/g, "-- ")
    .replaceAll("©", "(c)"),
};
const page = readFileSync("app/index.html", "utf8").replace(
  /%([a-z]+)%/g,
  (_, name: string) => parts[name] ?? "",
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/cheney.html", page);
console.log(`web/dist/cheney.html, ${Math.round(page.length / 1000)} kB`);
await writeSite(page, "dist/site");
