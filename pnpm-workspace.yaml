packages:
  - packages/*
  - apps/*
  - benchmarks/suites
  - benchmarks/results
  - benchmarks/speed
  - test

# `pnpm bench` and `pnpm test` install what is missing by themselves.
verifyDepsBeforeRun: install

# Each ships its binaries in the package. onnxruntime-node's script only fetches CUDA.
ignoredBuiltDependencies:
  - esbuild
  - koffi
  - msgpackr-extract
  - onnxruntime-node
  - xgboost_node

# Only the library file inside xgboost_node is used, so its build tools are left out.
overrides:
  xgboost_node>@changesets/cli: "-"
  xgboost_node>node-addon-api: "-"
  xgboost_node>node-gyp: "-"

catalog:
  "@bufbuild/protobuf": ^2.17.0
  "@msgpack/msgpack": ^3.1.3
  "@observablehq/plot": ^0.6.19
  "@stdlib/math-base-special-erfc": ^0.2.4
  "@stdlib/math-base-special-gammainc": ^0.3.1
  "@stdlib/stats-base-dists-t-cdf": ^0.2.2
  "@stdlib/stats-base-dists-t-quantile": ^0.2.2
  "@types/cli-progress": ^3.11.6
  "@types/papaparse": ^5.3.16
  assemblyscript: ^0.28.20
  atomically: ^2.1.1
  bullmq: ^6.9.0
  cli-progress: ^3.12.0
  commander: ^14.0.3
  date-fns: ^4.1.0
  env-paths: ^4.0.0
  esbuild: ^0.28.2
  fastest-levenshtein: ^1.0.16
  fflate: ^0.8.4
  fs-native-extensions: 1.5.0 # 1.6 crashes Node 20
  ioredis: ^6.2.0
  jiti: ^2.7.0
  koffi: ^3.5.0
  linkedom: ^0.18.15
  lru-cache: ^11.2.0
  ml-kmeans: ^7.0.1
  ml-matrix: ^6.15.1
  ml-svm: ^2.1.2
  onnx-buf: 1.20.0-1
  onnxruntime-common: ~1.31.1
  onnxruntime-node: ~1.31.1
  p-queue: ^9.0.0
  papaparse: ^5.7.2
  playwright-core: ^1.66.1
  pure-rand: ^8.4.2
  quickselect: ^3.0.0
  read-excel-file: ^9.3.20
  shlex: ^3.0.0
  smote: ^0.1.1
  tinypool: ^2.2.0
  verdaccio: ~6.2.9
  wrap-ansi: ^9.0.0
  xgboost_node: 0.4.2
  zod: ^4.6.7
