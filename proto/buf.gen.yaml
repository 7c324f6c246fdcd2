# Run from the repository root, by `npm run generate`.
version: v2
clean: true
inputs:
  - directory: proto
plugins:
  - local: protoc-gen-ts_proto
    out: libs/contracts/src/generated
    strategy: all
    opt:
      - outputServices=nice-grpc
      - outputServices=generic-definitions
      # With these three, a message in memory is already its proto3 JSON.
      - stringEnums=true
      - enumsAsLiterals=true
      - useDate=string
      - useExactTypes=false
      - exportCommonSymbols=false
      - annotateFilesWithVersion=false
      - esModuleInterop=true
