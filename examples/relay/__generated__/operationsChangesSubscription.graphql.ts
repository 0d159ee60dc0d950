/**
 * @generated SignedSource<<c878d6a52b0104dc6d65dc5a2c70de93>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type Access = "CONTENT" | "FACTS" | "PROGRESS";
export type DelegationStatus = "ABORTED" | "ACCEPTED" | "COMPLETED" | "FAILED" | "RECOVERING" | "RUNNING" | "WAITING";
export type DelegationFilter = {
  agent?: string | null | undefined;
  createdBefore?: string | null | undefined;
  createdFrom?: string | null | undefined;
  labels?: ReadonlyArray<LabelInput> | null | undefined;
  parentId?: string | null | undefined;
  privateWorkersOf?: string | null | undefined;
  requester?: string | null | undefined;
  sessionId?: string | null | undefined;
  statuses?: ReadonlyArray<DelegationStatus> | null | undefined;
  waitingForMe?: boolean | null | undefined;
};
export type LabelInput = {
  key: string;
  value: string;
};
export type operationsChangesSubscription$variables = {
  after: string;
  filter?: DelegationFilter | null | undefined;
};
export type operationsChangesSubscription$data = {
  readonly delegationChanges: {
    readonly cursor: string;
    readonly delegations: ReadonlyArray<{
      readonly access: Access;
      readonly createdAt: string;
      readonly id: string;
      readonly name: string | null | undefined;
      readonly status: DelegationStatus;
    }>;
    readonly removedIds: ReadonlyArray<string>;
  };
};
export type operationsChangesSubscription = {
  response: operationsChangesSubscription$data;
  variables: operationsChangesSubscription$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "after"
},
v1 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "filter"
},
v2 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "after",
        "variableName": "after"
      },
      {
        "kind": "Variable",
        "name": "filter",
        "variableName": "filter"
      }
    ],
    "concreteType": "DelegationChanges",
    "kind": "LinkedField",
    "name": "delegationChanges",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "Delegation",
        "kind": "LinkedField",
        "name": "delegations",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "id",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "createdAt",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "status",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "access",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "name",
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "removedIds",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "cursor",
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "operationsChangesSubscription",
    "selections": (v2/*:: as any*/),
    "type": "Subscription",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [
      (v1/*:: as any*/),
      (v0/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "operationsChangesSubscription",
    "selections": (v2/*:: as any*/)
  },
  "params": {
    "cacheID": "5a664c44c0174e17c8626925953d0875",
    "id": null,
    "metadata": {},
    "name": "operationsChangesSubscription",
    "operationKind": "subscription",
    "text": "subscription operationsChangesSubscription(\n  $filter: DelegationFilter\n  $after: String!\n) {\n  delegationChanges(filter: $filter, after: $after) {\n    delegations {\n      id\n      createdAt\n      status\n      access\n      name\n    }\n    removedIds\n    cursor\n  }\n}\n"
  }
};
})();

(node as any).hash = "11d9385ec9de63414d09277ab14b77ba";

export default node;
