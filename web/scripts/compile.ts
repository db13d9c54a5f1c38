// Compiles a script or a style sheet, with all that it imports, into one minified text.

import { type Metafile, build } from "esbuild";

/**
 * The browsers that the manual promises. esbuild rewrites later syntax for them, and adds prefixes to
 * the styles. The page needs Safari 16.4 for `DecompressionStream`, Chrome 110 for `toSorted`, and
 * Firefox 121 for `:has()`.
 */
const OLDEST_BROWSERS = ["safari16.4", "ios16.4", "chrome110", "firefox121"];

export interface Compiled {
  text: string;
  /** The names of the npm packages that went into it. */
  packages: string[];
}

/**
 * Bundles and minifies the file `entry`. `define` gives the source text of global constants. It
 * fails if our own files import each other in a cycle.
 */
export async function compile(
  entry: string,
  define: Record<string, string> = {},
): Promise<Compiled> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    define,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: OLDEST_BROWSERS,
  });
  checkNoImportCycle(metafile);
  return {
    text: outputFiles.map((file) => file.text).join(""),
    packages: packagesIn(metafile),
  };
}

/** The npm package that a file belongs to, or `undefined` for one of our own files. */
function packageOf(path: string): string | undefined {
  return /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
}

function packagesIn({ inputs }: Metafile): string[] {
  const names = Object.keys(inputs).flatMap((path) => packageOf(path) ?? []);
  return [...new Set(names)].sort();
}

/**
 * Throws if our own files import each other in a cycle, which a depth-first search finds. It can't
 * see imports of types alone, which esbuild drops.
 */
function checkNoImportCycle({ inputs }: Metafile): void {
  const checked = new Set<string>();
  /** `importers` is the chain of files that led to this one. */
  function visit(path: string, importers: string[]): void {
    if (checked.has(path) || packageOf(path) !== undefined) return;
    if (importers.includes(path)) {
      const cycle = [...importers.slice(importers.indexOf(path)), path];
      throw new Error(`these files import each other: ${cycle.join(" -> ")}`);
    }
    for (const imported of inputs[path]?.imports ?? []) visit(imported.path, [...importers, path]);
    checked.add(path);
  }
  for (const path of Object.keys(inputs)) visit(path, []);
}
