import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const program = process.env.npm_config_user_agent?.startsWith("pnpm/") ? "pnpm" : `npx -y ${packageManager}`;

/** Runs pnpm, and returns what it prints. Paths reach it through `cwd` and `env`, never through the shell. */
export function pnpm(command, { cwd = root, env } = {}) {
  return execSync(`${program} ${command}`, {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
}

/** The name, version and folder of each package that is published. */
export function published() {
  return JSON.parse(pnpm("list --recursive --depth -1 --json")).filter((entry) => !entry.private);
}

export const tarballOf = ({ name, version }) => `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;
