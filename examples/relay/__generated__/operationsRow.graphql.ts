/**
 * @generated SignedSource<<3692fc2bb11518a385640536f7f567ba>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Access = "CONTENT" | "FACTS" | "PROGRESS";
export type DelegationStatus = "ABORTED" | "ACCEPTED" | "COMPLETED" | "FAILED" | "RECOVERING" | "RUNNING" | "WAITING";
import type { FragmentRefs } from "relay-runtime";
export type operationsRow$data = {
  readonly access: Access;
  readonly createdAt: string;
  readonly id: string;
  readonly name: string | null | undefined;
  readonly status: DelegationStatus;
  readonly " $fragmentType": "operationsRow";
};
export type operationsRow$key = {
  readonly " $data"?: operationsRow$data;
  readonly " $fragmentSpreads": FragmentRefs<"operationsRow">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "operationsRow",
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
  "type": "Delegation",
  "abstractKey": null
};

(node as any).hash = "01bf59e73445c2a512b025ed48ee95a8";

export default node;
