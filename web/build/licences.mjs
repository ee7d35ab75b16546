import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of every package that left something in the bundle, as one text. */
export function licences(root, metafile) {
  const packages = new Set(Object.keys(metafile.inputs).flatMap(packageOf));
  const notices = [...packages].sort().map((name) => notice(join(root, "node_modules", name)));
  return ["The Rumpus client includes the following works.", ...notices].join(
    `\n\n${"=".repeat(79)}\n\n`,
  );
}

function packageOf(input) {
  const iconSet = input.match(/^icon:([^/]+)/)?.[1];
  if (iconSet) return `@iconify-json/${iconSet}`;
  return input.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [];
}

function notice(folder) {
  const read = (file) => readFileSync(join(folder, file), "utf8").trim();
  const { name, version } = JSON.parse(read("package.json"));
  if (existsSync(join(folder, "LICENSE"))) return `${name} ${version}\n\n${read("LICENSE")}`;

  // An icon set names its author and licence in place of carrying the text.
  const { name: title, author, license } = JSON.parse(read("info.json"));
  return [
    `${name} ${version}\n`,
    `${title} by ${author.name}, ${author.url}`,
    `Licensed under ${license.title}, https://spdx.org/licenses/${license.spdx}.html`,
  ].join("\n");
}
