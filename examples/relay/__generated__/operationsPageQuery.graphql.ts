/**
 * @generated SignedSource<<6f2be3c9df36cb7c434896affab4eae1>>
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
export type operationsPageQuery$variables = {
  after?: string | null | undefined;
  filter?: DelegationFilter | null | undefined;
  first: number;
};
export type operationsPageQuery$data = {
  readonly delegations: {
    readonly edges: ReadonlyArray<{
      readonly node: {
        readonly access: Access;
        readonly createdAt: string;
        readonly id: string;
        readonly name: string | null | undefined;
        readonly status: DelegationStatus;
      };
    }>;
    readonly pageInfo: {
      readonly endCursor: string | null | undefined;
      readonly hasNextPage: boolean;
    };
    readonly streamCursor: string;
  };
};
export type operationsPageQuery = {
  response: operationsPageQuery$data;
  variables: operationsPageQuery$variables;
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
v2 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "first"
},
v3 = {
  "kind": "Variable",
  "name": "filter",
  "variableName": "filter"
},
v4 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "DelegationEdge",
    "kind": "LinkedField",
    "name": "edges",
    "plural": true,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "Delegation",
        "kind": "LinkedField",
        "name": "node",
        "plural": false,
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
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "__typename",
            "storageKey": null
          }
        ],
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
  },
  {
    "alias": null,
    "args": null,
    "concreteType": "PageInfo",
    "kind": "LinkedField",
    "name": "pageInfo",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "hasNextPage",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "endCursor",
        "storageKey": null
      }
    ],
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "streamCursor",
    "storageKey": null
  }
],
v5 = [
  {
    "kind": "Variable",
    "name": "after",
    "variableName": "after"
  },
  (v3/*:: as any*/),
  {
    "kind": "Variable",
    "name": "first",
    "variableName": "first"
  }
];
return {
  "fragment": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "operationsPageQuery",
    "selections": [
      {
        "alias": "delegations",
        "args": [
          (v3/*:: as any*/)
        ],
        "concreteType": "DelegationConnection",
        "kind": "LinkedField",
        "name": "__List_delegations_connection",
        "plural": false,
        "selections": (v4/*:: as any*/),
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [
      (v1/*:: as any*/),
      (v2/*:: as any*/),
      (v0/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "operationsPageQuery",
    "selections": [
      {
        "alias": null,
        "args": (v5/*:: as any*/),
        "concreteType": "DelegationConnection",
        "kind": "LinkedField",
        "name": "delegations",
        "plural": false,
        "selections": (v4/*:: as any*/),
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v5/*:: as any*/),
        "filters": [
          "filter"
        ],
        "handle": "connection",
        "key": "List_delegations",
        "kind": "LinkedHandle",
        "name": "delegations"
      }
    ]
  },
  "params": {
    "cacheID": "b359453f1b2f0bbede11b092f5763c28",
    "id": null,
    "metadata": {
      "connection": [
        {
          "count": "first",
          "cursor": "after",
          "direction": "forward",
          "path": [
            "delegations"
          ]
        }
      ]
    },
    "name": "operationsPageQuery",
    "operationKind": "query",
    "text": "query operationsPageQuery(\n  $filter: DelegationFilter\n  $first: Int!\n  $after: String\n) {\n  delegations(filter: $filter, first: $first, after: $after) {\n    edges {\n      node {\n        id\n        createdAt\n        status\n        access\n        name\n        __typename\n      }\n      cursor\n    }\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n    streamCursor\n  }\n}\n"
  }
};
})();

(node as any).hash = "0ff7e8e701ebb03c787a0e4acd9a6907";

export default node;
