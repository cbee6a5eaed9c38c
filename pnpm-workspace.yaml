packages:
  - packages/*
  - apps/*

ignoredBuiltDependencies:
  - esbuild

# Examples and benchmarks import these by name. They are not in package.json, because npm reads
# that file to install from a git URL, and does not know `workspace:`.
packageExtensions:
  rulebench:
    dependencies:
      "@rulebench/client": workspace:*
      "@rulebench/connectors": workspace:*
      "@rulebench/gateway": workspace:*
      "@rulebench/policy-core": workspace:*
      "@rulebench/rule-eval": workspace:*
      "@rulebench/scenarios": workspace:*
      "@rulebench/tool-policy": workspace:*
