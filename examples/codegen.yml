# From the repository root: npx graphql-codegen --config examples/codegen.yml
schema: schema.graphql
documents: examples/operations.graphql
generates:
  examples/generated.ts:
    plugins: [typescript-operations, typed-document-node]
    config:
      useTypeImports: true
      strictScalars: true
      scalars: { DateTime: string, JSON: unknown, Long: number }
