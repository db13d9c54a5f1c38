// Files in and out.

import type { Reply } from "./core";

export function download(name: string, text: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** A file's text: UTF-8, or UTF-16 if a byte-order mark says so, as the command reads it. */
export async function readText(file: File, mostMebibytes: number): Promise<Reply<string>> {
  if (file.size > mostMebibytes << 20)
    return { error: `${file.name} is larger than ${mostMebibytes} MiB` };
  // `FileReader` follows a byte-order mark, and `file.text()` doesn't.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (typeof reader.result !== "string") return { error: `${file.name} can't be read` };
  return { ok: reader.result.replace(/\r\n?/g, "\n") };
}
