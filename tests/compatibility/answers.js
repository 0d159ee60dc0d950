// Reads a data set through the API, and tells what the answers leave out.
import { buildSchema, executeSync, getNamedType, parse, print, separateOperations } from "graphql";

const OPERATIONS = {
  arc: "Archive",
  art: "Artifact",
  bat: "Batch",
  cas: "Case",
  col: "Collaboration",
  dlg: "Delegation",
  msg: "Message",
  qst: "Question",
  rnd: "Round",
  run: "Run",
  ses: "Session",
  trn: "Turn",
};

/** The enums whose values are stored. */
const STORED = [
  "Access",
  "ArtifactRole",
  "Audience",
  "AuditAction",
  "CollaborationStatus",
  "DelegationStatus",
  "MessageState",
  "Party",
  "PlanStepState",
  "QuestionKind",
  "Reason",
  "Ruling",
  "RunLifecycle",
  "SenderKind",
  "TurnState",
  "Visibility",
];

// A later release may spell cursors and URLs otherwise, as long as it takes the old ones. Actions
// are not stored, and it may have more.
const OPAQUE = /\.(url|cursor|startCursor|startsAfter|actions)$/;

/** Gives a function that runs one of `queries` with one of `tokens`. */
export function asker(server, queries, tokens) {
  const documents = separateOperations(parse(queries));
  return ({ caller, operation, id }) =>
    server.request(tokens[caller], print(documents[operation]), id && { id });
}

/** Answers the first question, and then one for each object that any answer names. */
export async function crawl(ask, first) {
  const answers = [];
  const questions = new Map([[first.id, first]]);
  for (const question of questions.values()) {
    const data = await ask(question);
    answers.push({ ...question, data });
    for (const [, id, prefix] of JSON.stringify(data).matchAll(/"id":"(([a-z]+)_\w+)"/g)) {
      const operation = OPERATIONS[prefix];
      if (operation && !questions.has(id)) questions.set(id, { ...first, operation, id });
    }
  }
  return answers;
}

/** The stored enum values, and the fields of nodes and events, that no answer has a value for. */
export function uncovered(schemaText, queries, answers) {
  const [schema, document, seen] = [buildSchema(schemaText), parse(queries), new Set()];
  // Executing a query over its own answer tells the type of each value in it.
  function fieldResolver(
    source,
    _arguments,
    _context,
    { path, parentType, fieldName, returnType },
  ) {
    const value = source[path.key];
    for (const item of [value ?? []].flat()) {
      seen.add(`${parentType}.${fieldName}`);
      if (typeof item === "string") seen.add(`${getNamedType(returnType)}.${item}`);
    }
    return value;
  }
  for (const { operation: operationName, id, data: rootValue } of answers) {
    const variableValues = { id };
    executeSync({ schema, document, operationName, variableValues, rootValue, fieldResolver });
  }

  const names = (type, members) => members.map(({ name }) => `${type}.${name}`);
  const values = STORED.flatMap((name) => names(name, schema.getType(name)?.getValues() ?? []));
  const fields = ["Node", "EventContent"]
    .flatMap((name) => schema.getPossibleTypes(schema.getType(name)))
    .flatMap((type) => names(type, Object.values(type.getFields())));
  return [...values, ...fields].filter((it) => !seen.has(it) && !OPAQUE.test(it));
}
