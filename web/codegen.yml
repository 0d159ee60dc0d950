schema: schema.graphql
documents: web/src/**/*.graphql
generates:
  web/src/api/generated.ts:
    plugins: [typescript-operations, typed-document-node]
    config:
      documentMode: string
      useTypeImports: true
      strictScalars: true
      scalars: { DateTime: string, JSON: unknown, Long: number }
