import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,benchmarks}/*/src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/seed-properties.ts"],
    // Built packages run as Node loads them, not through vitest's slower module runner.
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
