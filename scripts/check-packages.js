// Runs publint and are-the-types-wrong on the tarballs in a folder from `pnpm pack:all`.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { published, tarballOf } from "./packages.js";

const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "packed");
for (const entry of published()) {
  const bytes = new Uint8Array(readFileSync(join(folder, tarballOf(entry))));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  const { types, problems = [] } = await checkPackage(createPackageFromTarballData(bytes));
  const faults = [
    ...messages.map((message) => formatMessage(message, pkg)),
    ...(types ? [] : ["It has no types."]),
    // The packages are ES modules only.
    ...problems
      .filter(({ resolutionKind }) => !["node10", "node16-cjs"].includes(resolutionKind))
      .map((problem) => JSON.stringify(problem)),
  ];
  console.log(`${entry.name}: ${faults.join("\n  ") || "ok"}`);
  if (faults.length > 0) process.exitCode = 1;
}
