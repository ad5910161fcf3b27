import { defineConfig } from "vitest/config";

const test = {
  setupFiles: ["test/seed-properties.ts"],
  // Built packages run as Node loads them, not through vitest's slower module runner.
  server: { deps: { external: [/\/dist\//] } },
  testTimeout: 300_000,
  hookTimeout: 300_000,
};

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...test,
          name: "product",
          include: ["{packages,apps,benchmarks}/*/src/**/*.test.ts", "test/*.test.ts"],
        },
      },
      // These install from the npm registry, so they need the network.
      { test: { ...test, name: "install", include: ["test/install/*.test.ts"] } },
    ],
  },
});
