// For `npm install git+…`: installs the packed packages into bundle/, which is all that npm then takes from here.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pnpm, root } from "./packages.js";

// pnpm runs this after every install in a checkout. npm runs it once as it installs the clone, and again to pack it.
const isNeeded = process.env.npm_config_user_agent?.startsWith("npm/") && !process.env._PACOTE_NO_PREPARE_;

if (isNeeded) {
  const bundle = join(root, "bundle");
  rmSync(bundle, { recursive: true, force: true });
  pnpm("install --frozen-lockfile --config.confirm-modules-purge=false");
  pnpm("run pack:all bundle");
  // Plain copies in one flat folder: npm's tarballs keep no links.
  pnpm(
    "install --ignore-workspace --ignore-scripts --prefer-offline --node-linker=hoisted --package-import-method=copy",
    { cwd: bundle },
  );
  for (const name of readdirSync(bundle)) if (name !== "node_modules") rmSync(join(bundle, name), { recursive: true });
}
