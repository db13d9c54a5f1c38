// The licences of the crates and the npm packages that a build includes. Run by itself, it prints
// the file NOTICES, which covers the programs and the wheels. The page carries its own notices.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The fields that we read from a package in `cargo metadata`. */
interface Crate {
  name: string;
  version: string;
  license: string | null;
  /** The registry, or null for one of our own crates. */
  source: string | null;
  authors: string[];
  manifest_path: string;
}

/** The platforms that a release has programs and wheels for. */
const RELEASED_TARGETS = [
  "x86_64-unknown-linux-gnu",
  "aarch64-unknown-linux-gnu",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
];

/** `cargo metadata` prints more than the one mebibyte that Node.js allows by default. */
const MOST_CARGO_OUTPUT_BYTES = 64 * 1024 * 1024;

const DIVIDER = `\n\n${"=".repeat(79)}\n`;

/**
 * A licence's text, with its line endings and edges tidied so that equal licences compare equal.
 */
function readLicence(path: string): string {
  return readFileSync(path, "utf8").replaceAll("\r", "").trim();
}

function licenceFilesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copy|notice)/i.test(file))
    .sort();
}

/** Runs cargo with these space-separated arguments, and returns what it prints. */
function cargo(command: string): string {
  const words = [...command.split(" "), "--locked", "--quiet", "--all-features"];
  return execFileSync("cargo", words, { encoding: "utf8", maxBuffer: MOST_CARGO_OUTPUT_BYTES });
}

/** The crates from a registry that are linked into `root` on any of these targets. */
function linkedCrates(root: string, targets: string[]): Crate[] {
  const forEachTarget = (flag: string): string =>
    targets.map((target) => `${flag} ${target}`).join(" ");
  // `cargo metadata` merges the features of the whole workspace, so `cargo tree` picks the crates.
  const tree = cargo(
    `tree -p ${root} -e normal,no-proc-macro --prefix none ${forEachTarget("--target")}`,
  );
  // Each line starts with a name and a version, such as "serde v1.0.0".
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo(`metadata --format-version 1 ${forEachTarget("--filter-platform")}`);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  return packages.filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`));
}

/** The notices for a crate that is published without a licence file. */
function noticesWithoutFile(crate: Crate): string[] {
  // Boost's licence asks for no notice with compiled code.
  if (crate.license === "BSL-1.0") return [];
  // Older crates write a choice as "Apache-2.0/MIT".
  const offersMit = /^([\w.-]+( OR |\/))*MIT(( OR |\/)[\w.-]+)*$/.test(crate.license ?? "");
  if (!offersMit) {
    throw new Error(`${crate.name} ${crate.version} has no licence file, and doesn't offer MIT`);
  }
  const owner = crate.authors.join(", ") || `the authors of ${crate.name}`;
  return [`MIT, on the terms given elsewhere in these notices. By ${owner}.`];
}

/** The texts that must go with a crate: its licence files, less any for a choice not taken. */
function licencesOfCrate(crate: Crate): string[] {
  const folder = dirname(crate.manifest_path);
  let files = licenceFilesIn(folder);
  if (files.length === 0) return noticesWithoutFile(crate);
  // Where a crate offers a choice, we take MIT's licence, which is shorter than Apache's.
  const offersChoice = /OR|\//.test(crate.license ?? "");
  if (offersChoice && files.some((file) => /mit/i.test(file))) {
    files = files.filter((file) => !/apache/i.test(file));
  }
  return files.map((file) => readLicence(join(folder, file)));
}

/** Each licence once, under the names of the crates that it covers. */
export function crateNotices(root: string, targets: string[]): string {
  const cratesByLicence = new Map<string, Set<string>>();
  for (const crate of linkedCrates(root, targets)) {
    for (const licence of licencesOfCrate(crate)) {
      const names = cratesByLicence.get(licence) ?? new Set<string>();
      names.add(crate.name);
      cratesByLicence.set(licence, names);
    }
  }
  const sections = [...cratesByLicence].map(
    ([licence, names]) => `${[...names].join(", ")}\n\n${licence}`,
  );
  const introduction =
    "cheney includes Rust's standard library (The Rust Project Contributors; MIT or Apache 2.0)\n" +
    "and these crates, unchanged, under these licences. Rust's package registry has their source.";
  return [introduction, ...sections].join(DIVIDER);
}

function licenceOfNpmPackage(name: string): string {
  const folder = fileURLToPath(new URL(`../node_modules/${name}`, import.meta.url));
  const files = licenceFilesIn(folder);
  if (files.length > 0) return files.map((file) => readLicence(join(folder, file))).join("\n\n");

  // @fluent/bundle is published without its licence. Apache's text names no owner, so ours serves.
  const { license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  if (license !== "Apache-2.0" || typeof author !== "string") {
    throw new Error(`${name} has no licence file, and isn't under Apache 2.0 with a named author`);
  }
  const apache = readLicence(fileURLToPath(new URL("../../LICENSE-APACHE", import.meta.url)));
  return `By ${author}.\n\n${apache}`;
}

/** The licence of each of these npm packages, under its name. */
export function npmNotices(names: string[]): string {
  const sections = names.map((name) => `${name}\n\n${licenceOfNpmPackage(name)}`);
  return ["The page includes these npm packages, under these licences.", ...sections].join(DIVIDER);
}

const isRunByItself = process.argv[1]?.endsWith("notices.ts");
if (isRunByItself) console.log(crateNotices("cheney-python", RELEASED_TARGETS));
