#!/usr/bin/env node
// The `pdmbench` command of an install from git.
await import("../bundle/node_modules/pdmbench/dist/main.js");
