import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  buildClientSchema,
  buildSchema,
  findBreakingChanges,
  getIntrospectionQuery,
  GraphQLSchema,
  isEnumType,
  isIntrospectionType,
  isSpecifiedDirective,
  isSpecifiedScalarType,
  lexicographicSortSchema,
  printSchema,
  validateSchema,
} from "graphql";
import { startBaton } from "./baton.js";

const published = buildSchema(
  await readFile(new URL("../../schema.graphql", import.meta.url), "utf8"),
);
const baton = await startBaton();
const served = buildClientSchema(
  await baton.request(await baton.token("viewer"), getIntrospectionQuery({ oneOf: true })),
);

// graphql-js puts its own versions of the standard directives into every schema that it builds,
// and the server lists every standard scalar, used or not.
function own(schema) {
  const directives = schema.getDirectives().filter((it) => !isSpecifiedDirective(it));
  const types = Object.values(schema.getTypeMap()).filter((it) => !isSpecifiedScalarType(it));
  return new GraphQLSchema({ ...schema.toConfig(), directives, types });
}

test("schema.graphql is a valid schema", () => {
  assert.deepEqual(validateSchema(published), []);
});

test("schema.graphql prints as the server's introspection does", () => {
  const print = (schema) => printSchema(lexicographicSortSchema(schema));
  assert.equal(print(served), print(published));
});

test("neither schema.graphql nor the server's introspection breaks the other", () => {
  assert.deepEqual(findBreakingChanges(own(published), own(served)), []);
  assert.deepEqual(findBreakingChanges(own(served), own(published)), []);
});

test("every type, field, input field and enum value has a description", () => {
  const members = (type) =>
    isEnumType(type) ? type.getValues() : Object.values(type.getFields?.() ?? {});
  const undescribed = Object.values(published.getTypeMap())
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) =>
      [type, ...members(type)]
        .filter(({ description }) => !description?.trim())
        .map((it) => (it === type ? type.name : `${type.name}.${it.name}`)),
    );
  assert.deepEqual(undescribed, []);
});

// Clients can then select them side by side with no alias.
test("fields of one name have one type in all kinds of event", () => {
  const fields = published
    .getType("EventContent")
    .getTypes()
    .flatMap((kind) => Object.values(kind.getFields()));
  const clashes = fields.filter(({ name, type }) =>
    fields.some((other) => other.name === name && String(other.type) !== String(type)),
  );
  assert.deepEqual(
    clashes.map(({ name, type }) => `${name}: ${type}`),
    [],
  );
});
