// The files that the page carries: the wasm, the card faces and the plans.

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const native = Uint8Array as { fromBase64?: typeof fromBase64 };
  if (native.fromBase64) return native.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** What to do when a plan is asked for before the browser has read that far. */
export const early: { onMissing?: () => void } = {};

/** An attachment's bytes. The library asks for a plan when it first plays by it. */
export function attachment(name: string): Uint8Array<ArrayBuffer> {
  const base64 = document.getElementById(name)?.firstChild?.nodeValue;
  if (!base64 && document.readyState === "loading") early.onMissing?.();
  return fromBase64(base64 ?? "");
}

/** One that is gzipped. */
export function unpack(name: string): Response {
  const packed = new Response(attachment(name)).body;
  return new Response(packed?.pipeThrough(new DecompressionStream("gzip")));
}
