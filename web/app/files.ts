// Files in and out.

import { type Reply, attempt } from "./core";

export function download(name: string, text: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** A file's text, in any encoding that the command reads. */
export async function readText(file: File, mostMebibytes: number): Promise<Reply<string>> {
  if (file.size > mostMebibytes << 20)
    return { error: `${file.name} is larger than ${mostMebibytes} MiB` };
  return attempt("decode", [...new Uint8Array(await file.arrayBuffer())]);
}
