import fc from "fast-check";

fc.configureGlobal({ seed: 20081006, numRuns: 50 });
