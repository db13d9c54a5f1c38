// Saving text as a file, and reading a file that the person has chosen.

import type { Reply } from "./core";
import { say } from "./wording";

const BYTES_PER_MEBIBYTE = 1024 * 1024;

/** The media type of each kind of file. iOS adds ".txt" to the name of any that is `text/plain`. */
const MEDIA_TYPES = {
  csv: "text/csv",
  jsonl: "application/jsonl",
  toml: "application/toml",
  txt: "text/plain",
};

type Extension = keyof typeof MEDIA_TYPES;

/** Has the browser save text as a file with this name, by clicking a temporary link to it. */
export function download(name: `${string}.${Extension}`, text: string): void {
  const type = MEDIA_TYPES[name.split(".").at(-1) as Extension];
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.download = name;
  anchor.click();
  // No event says when the browser has finished reading the blob, so allow it a minute.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** A file's text: UTF-8, or UTF-16 if a byte-order mark says so, as the command reads it. */
export async function readText(file: File, maxMebibytes: number): Promise<Reply<string>> {
  const { name } = file;
  if (file.size > maxMebibytes * BYTES_PER_MEBIBYTE) {
    return { error: say("file_too_large", { name, mebibytes: maxMebibytes }) };
  }
  // `FileReader` follows a byte-order mark, and `file.text()` doesn't.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (typeof reader.result !== "string") return { error: say("file_unreadable", { name }) };
  return { ok: reader.result.replace(/\r\n?/g, "\n") };
}
