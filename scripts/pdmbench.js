// The `pdmbench` command of this checkout, built first.
await import("./build.js");
// pnpm runs scripts in the workspace's root; the user's relative paths start where they typed the command.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../apps/bench/dist/main.js");
