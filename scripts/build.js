// Builds whatever has changed. Says nothing unless the build fails, so that a command's own output stands alone.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const turbo = fileURLToPath(import.meta.resolve("turbo/bin/turbo"));
const build = spawnSync(process.execPath, [turbo, "run", "build", "--output-logs=errors-only"], {
  cwd: new URL("..", import.meta.url),
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
  encoding: "utf8",
});
if (build.status !== 0) {
  console.error(build.error?.message ?? build.stdout + build.stderr);
  process.exit(1);
}
