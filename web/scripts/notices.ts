// The licences of the crates that a build links in. Run by itself, it prints the file NOTICES.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  source: string | null;
  authors: string[];
  manifest_path: string;
}

/** The platforms that a release has programs and wheels for. */
const RELEASED = [
  "x86_64-unknown-linux-gnu",
  "aarch64-unknown-linux-gnu",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
];

function cargo(command: string): string {
  const words = [...command.split(" "), "--locked", "--quiet", "--all-features"];
  return execFileSync("cargo", words, { encoding: "utf8", maxBuffer: 1 << 26 });
}

/** `cargo metadata` merges the features of the whole workspace, so `cargo tree` picks the crates. */
function linked(root: string, targets: string[]): Crate[] {
  const each = (flag: string): string => targets.map((target) => `${flag} ${target}`).join(" ");
  const tree = cargo(`tree -p ${root} -e normal,no-proc-macro --prefix none ${each("--target")}`);
  const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo(`metadata --format-version 1 ${each("--filter-platform")}`);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  return packages.filter(({ name, version, source }) => source && used.has(`${name} v${version}`));
}

const owner = (crate: Crate): string => crate.authors.join(", ") || `the authors of ${crate.name}`;

/** Where a crate offers a choice of files, we take MIT's, which is short. */
function licences(crate: Crate): string[] {
  const folder = dirname(crate.manifest_path);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copy|notice)/i.test(file));
  if (files.length === 0) {
    // Boost's licence asks for no notice with compiled code.
    if (crate.license === "BSL-1.0") return [];
    if (!/^([\w.-]+ OR )*MIT( OR [\w.-]+)*$/.test(crate.license ?? "")) {
      throw new Error(`${crate.name} ${crate.version} has no licence file, and doesn't offer MIT`);
    }
    return [`MIT, on the terms given elsewhere in these notices. By ${owner(crate)}.`];
  }
  const hasMit = files.some((file) => /mit/i.test(file));
  return files
    .filter((file) => !(hasMit && /apache/i.test(file) && /OR|\//.test(crate.license ?? "")))
    .sort()
    .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim());
}

/** Each licence once, under the names of the crates that it covers. */
export function notices(root: string, targets: string[]): string {
  const users = new Map<string, Set<string>>();
  for (const crate of linked(root, targets)) {
    for (const text of licences(crate)) {
      users.set(text, (users.get(text) ?? new Set<string>()).add(crate.name));
    }
  }
  const parts = [...users].map(([text, names]) => `${[...names].join(", ")}\n\n${text}`);
  const lead =
    "cheney includes Rust's standard library (The Rust Project Contributors; MIT or Apache 2.0)\n" +
    "and these crates, unchanged, under these licences. Rust's package registry has their source.";
  return [lead, ...parts].join(`\n\n${"=".repeat(79)}\n`);
}

if (process.argv[1]?.endsWith("notices.ts")) console.log(notices("cheney-python", RELEASED));
