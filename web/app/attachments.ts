// Reads the files that the page carries: the wasm, the card faces, the translations and the plans.
// scripts/bundle.ts writes each one in base64, as a comment inside an element whose id is the
// file's name.
//
// A plan is the stored result of a search for a way to play one trick. The plans are large, so they
// come after the script, and the page may start before the browser has read them all.

let onEarlyRequest: (() => void) | undefined;

/** Sets what to do when an attachment is asked for before the browser has read that far. */
export function whenAskedTooEarly(listener: () => void): void {
  onEarlyRequest = listener;
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  // Recent browsers have a faster decoder built in.
  const native = Uint8Array as { fromBase64?: typeof fromBase64 };
  if (native.fromBase64) return native.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * An attachment's bytes, which are empty if it is missing. The wasm imports this function by name,
 * and calls it for a plan when it first plays by that plan.
 */
export function attachment(name: string): Uint8Array<ArrayBuffer> {
  const base64 = document.getElementById(name)?.firstChild?.nodeValue;
  if (!base64 && document.readyState === "loading") onEarlyRequest?.();
  return fromBase64(base64 ?? "");
}

/** The content of a gzipped attachment, as a stream. */
export function unpack(name: string): Response {
  const packed = new Response(attachment(name)).body;
  return new Response(packed?.pipeThrough(new DecompressionStream("gzip")));
}
