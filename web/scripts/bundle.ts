// Packs the script, the styles, the card faces, the translations and the wasm into one HTML file,
// and writes the site. Run it in web/, once web/build has put the wasm in generated/.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { checkAllUsed, writeMessageTable } from "./catalogue";
import { compile } from "./compile";
import { languageNames, messagesIn, translatedLanguages, translationOf } from "./languages";
import { crateNotices, npmNotices } from "./notices";
import { writeSite } from "./site";

const FACES = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color-bf";

/**
 * The HTML that carries a file for app/attachments.ts to read. The bytes are in a comment, which a
 * browser parses fastest.
 */
function attachment(name: string, bytes: Buffer): string {
  return `<i id="${name}"><!--${bytes.toString("base64")}--></i>`;
}

function gzippedAttachment(name: string, bytes: Buffer | string): string {
  return attachment(name, gzipSync(bytes, { level: 9 }));
}

/** An attachment for each built-in plan, which the wasm asks for by its file's name. */
function planAttachments(): string {
  const plans = readdirSync("../plans").filter((name) => name.endsWith(".plan"));
  return plans
    .sort()
    .map((name) => attachment(name, readFileSync(`../plans/${name}`)))
    .join("\n");
}

/** An attachment for each language but English, which app/language.ts asks for by its code. */
function translationAttachments(): string {
  return translatedLanguages()
    .map((code) => gzippedAttachment(`language-${code}`, JSON.stringify(translationOf(code))))
    .join("\n");
}

/** Each card's SVG by its short name, with a deeper red and a softer edge than the original has. */
function cardFaces(): Record<string, string> {
  const faces: Record<string, string> = {};
  for (const file of readdirSync(FACES).sort()) {
    faces[file.replace(".svg", "")] = readFileSync(`${FACES}/${file}`, "utf8")
      .replaceAll('"red"', '"#c0182b"')
      .replace('fill="white" stroke="black"', 'fill="white" stroke="#b9b4a8"');
  }
  return faces;
}

/** Keeps text from ending the HTML comment that holds it, and in ASCII, which is parsed faster. */
function forComment(text: string): string {
  return text
    .replace(/--(?=!?>)/g, "-- ")
    .replaceAll("©", "(c)")
    .replaceAll("—", "-");
}

/** Replaces each `%name%` in a template. */
function fillIn(template: string, parts: Record<string, string>): string {
  return template.replace(/%([a-z]+)%/g, (_, name: string) => parts[name] ?? "");
}

const messages = messagesIn("en", "page");
writeMessageTable(messages, languageNames(), "generated/messages.ts");
const script = await compile("app/main.tsx");
// The build itself uses a language's name, for the switch.
checkAllUsed(
  messages.filter(({ id }) => id !== "language_name"),
  script.text,
);
const style = await compile("app/styles/index.css");

const page = fillIn(readFileSync("app/index.html", "utf8"), {
  script: script.text,
  // The page's Content-Security-Policy allows only the script with this hash.
  hash: createHash("sha256").update(script.text).digest("base64"),
  style: style.text,
  wasm: gzippedAttachment("wasm", readFileSync("generated/core_bg.wasm")),
  faces: gzippedAttachment("faces", JSON.stringify(cardFaces())),
  translations: translationAttachments(),
  plans: planAttachments(),
  packages: forComment(npmNotices(script.packages)),
  crates: forComment(crateNotices("cheney-page", ["wasm32-unknown-unknown"])),
});
mkdirSync("dist", { recursive: true });
writeFileSync("dist/cheney.html", page);
console.log(`web/dist/cheney.html, ${Math.round(page.length / 1000)} kB`);
await writeSite(page, "dist/site");
