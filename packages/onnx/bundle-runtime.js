// Puts the ONNX runtime inside the tarball, or with --undo takes it out of the checkout again. As a dependency, its
// install script would download CUDA under npm, and fail the whole install where it cannot.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const target = new URL("dist/node_modules/", import.meta.url);
rmSync(target, { recursive: true, force: true });
if (!process.argv.includes("--undo")) {
  cpSync(new URL("node_modules/onnxruntime-node", import.meta.url), new URL("onnxruntime-node", target), {
    recursive: true,
    dereference: true,
    filter: (path) => !["script", "lib", "node_modules"].includes(basename(path)),
  });
  // It is under the MIT licence too, whose notice must go with any copy.
  const licence = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8");
  writeFileSync(
    new URL("onnxruntime-node/LICENSE", target),
    licence.replace(/^Copyright.*/m, "Copyright (c) Microsoft Corporation"),
  );
}
