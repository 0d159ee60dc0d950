/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** How much of an object this caller may read. It tells a withheld null from an absent one. */
export type Access =
  /** Everything. */
  | 'CONTENT'
  /** Ids, status, reason, revision and the times of status changes. Guarded fields are null. */
  | 'FACTS'
  /**
   * A private worker, to its requester under audience proof: FACTS, `workProgress`, and for the
   * requester in person its questions.
   */
  | 'PROGRESS';

/**
 * Conditions that a delegation must all meet. One on a guarded field covers only the
 * delegations whose content the caller reads.
 */
export type DelegationFilter = {
  /** Handed to this agent. */
  agent?: string | null | undefined;
  /** Created before this time. */
  createdBefore?: string | null | undefined;
  /** Created at or after this time. */
  createdFrom?: string | null | undefined;
  /** With each of these labels. The one whose key sorts first narrows the search. */
  labels?: Array<LabelInput> | null | undefined;
  /** Delegated by the runs of this delegation. It finds your private workers too. */
  parentId?: string | number | null | undefined;
  /** Your private workers that are bound to this session, given proof. */
  privateWorkersOf?: string | number | null | undefined;
  /** Delegated by this subject. Your own name also finds your private workers, given proof. */
  requester?: string | null | undefined;
  /** Sent to this session. */
  sessionId?: string | number | null | undefined;
  /** Any of these statuses. */
  statuses?: Array<DelegationStatus> | null | undefined;
  /** If true, only the caller's own that wait for an answer. */
  waitingForMe?: boolean | null | undefined;
};

/** Where a delegation stands: the state of the turn that owns its message. */
export type DelegationStatus =
  /** It was stopped. */
  | 'ABORTED'
  /** It is stored, and no worker has started on it. */
  | 'ACCEPTED'
  /** It ended well. */
  | 'COMPLETED'
  /** Its worker reported failure, its attempts ran out, or audience proof was missing. */
  | 'FAILED'
  /** Its worker was lost or gave it back, and it waits for another attempt. */
  | 'RECOVERING'
  /** A worker is executing it. */
  | 'RUNNING'
  /** Its agent waits for the answer to a question. */
  | 'WAITING';

/** A key and a value that a frontend has put on a delegation. */
export type LabelInput = {
  /** Up to 64 bytes, without `=`. */
  key: string;
  /** Up to 256 bytes. */
  value: string;
};

export type LogEventFragment = { id: string, createdAt: string, content:
    | { __typename: 'AllowanceWithdrawn' }
    | { __typename: 'ArtifactStored' }
    | { __typename: 'AssistantText', text: string }
    | { __typename: 'AudienceChanged' }
    | { __typename: 'DelegationEnded' }
    | { __typename: 'Diagnostic' }
    | { __typename: 'EpochEnded' }
    | { __typename: 'EpochStarted' }
    | { __typename: 'FinalSummary' }
    | { __typename: 'GateVerdict' }
    | { __typename: 'Grounding' }
    | { __typename: 'MessageAdmitted' }
    | { __typename: 'MessageTaken' }
    | { __typename: 'MessageWithdrawn' }
    | { __typename: 'Plan' }
    | { __typename: 'Progress' }
    | { __typename: 'QuestionAnswered' }
    | { __typename: 'QuestionAsked' }
    | { __typename: 'QuestionWithdrawn' }
    | { __typename: 'RunEnded' }
    | { __typename: 'RunError' }
    | { __typename: 'RunMetadata' }
    | { __typename: 'TextAbandoned' }
    | { __typename: 'Thinking' }
    | { __typename: 'ToolCall' }
    | { __typename: 'ToolResult' }
    | { __typename: 'TurnChanged' }
    | { __typename: 'Usage' }
   };

export type SnapshotQueryVariables = Exact<{
  sessionId: string | number;
  after?: string | null | undefined;
}>;


export type SnapshotQuery = { session: { events: { streamCursor: string, nodes: Array<{ id: string, createdAt: string, content:
          | { __typename: 'AllowanceWithdrawn' }
          | { __typename: 'ArtifactStored' }
          | { __typename: 'AssistantText', text: string }
          | { __typename: 'AudienceChanged' }
          | { __typename: 'DelegationEnded' }
          | { __typename: 'Diagnostic' }
          | { __typename: 'EpochEnded' }
          | { __typename: 'EpochStarted' }
          | { __typename: 'FinalSummary' }
          | { __typename: 'GateVerdict' }
          | { __typename: 'Grounding' }
          | { __typename: 'MessageAdmitted' }
          | { __typename: 'MessageTaken' }
          | { __typename: 'MessageWithdrawn' }
          | { __typename: 'Plan' }
          | { __typename: 'Progress' }
          | { __typename: 'QuestionAnswered' }
          | { __typename: 'QuestionAsked' }
          | { __typename: 'QuestionWithdrawn' }
          | { __typename: 'RunEnded' }
          | { __typename: 'RunError' }
          | { __typename: 'RunMetadata' }
          | { __typename: 'TextAbandoned' }
          | { __typename: 'Thinking' }
          | { __typename: 'ToolCall' }
          | { __typename: 'ToolResult' }
          | { __typename: 'TurnChanged' }
          | { __typename: 'Usage' }
         }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type EventsSubscriptionVariables = Exact<{
  sessionId: string | number;
  after?: string | null | undefined;
}>;


export type EventsSubscription = { sessionEvents: { cursor: string, events: Array<{ id: string, createdAt: string, content:
        | { __typename: 'AllowanceWithdrawn' }
        | { __typename: 'ArtifactStored' }
        | { __typename: 'AssistantText', text: string }
        | { __typename: 'AudienceChanged' }
        | { __typename: 'DelegationEnded' }
        | { __typename: 'Diagnostic' }
        | { __typename: 'EpochEnded' }
        | { __typename: 'EpochStarted' }
        | { __typename: 'FinalSummary' }
        | { __typename: 'GateVerdict' }
        | { __typename: 'Grounding' }
        | { __typename: 'MessageAdmitted' }
        | { __typename: 'MessageTaken' }
        | { __typename: 'MessageWithdrawn' }
        | { __typename: 'Plan' }
        | { __typename: 'Progress' }
        | { __typename: 'QuestionAnswered' }
        | { __typename: 'QuestionAsked' }
        | { __typename: 'QuestionWithdrawn' }
        | { __typename: 'RunEnded' }
        | { __typename: 'RunError' }
        | { __typename: 'RunMetadata' }
        | { __typename: 'TextAbandoned' }
        | { __typename: 'Thinking' }
        | { __typename: 'ToolCall' }
        | { __typename: 'ToolResult' }
        | { __typename: 'TurnChanged' }
        | { __typename: 'Usage' }
       }> } };

export type ListRowFragment = { id: string, createdAt: string, status: DelegationStatus, access: Access, name: string | null };

export type ListPageQueryVariables = Exact<{
  filter?: DelegationFilter | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type ListPageQuery = { delegations: { streamCursor: string, nodes: Array<{ id: string, createdAt: string, status: DelegationStatus, access: Access, name: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ListChangesSubscriptionVariables = Exact<{
  filter?: DelegationFilter | null | undefined;
  after: string;
}>;


export type ListChangesSubscription = { delegationChanges: { removedIds: Array<string>, cursor: string, delegations: Array<{ id: string, createdAt: string, status: DelegationStatus, access: Access, name: string | null }> } };

export const LogEventFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LogEvent"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Event"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"content"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AssistantText"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]}}]} as unknown as DocumentNode<LogEventFragment, unknown>;
export const ListRowFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ListRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Delegation"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"access"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]} as unknown as DocumentNode<ListRowFragment, unknown>;
export const SnapshotDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Snapshot"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"sessionId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"session"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"sessionId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"events"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"100"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"LogEvent"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"streamCursor"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LogEvent"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Event"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"content"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AssistantText"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]}}]} as unknown as DocumentNode<SnapshotQuery, SnapshotQueryVariables>;
export const EventsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Events"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"sessionId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"sessionEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"sessionId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"sessionId"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"events"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"LogEvent"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cursor"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LogEvent"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Event"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"content"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AssistantText"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]}}]} as unknown as DocumentNode<EventsSubscription, EventsSubscriptionVariables>;
export const ListPageDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ListPage"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"DelegationFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"delegations"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ListRow"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"streamCursor"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ListRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Delegation"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"access"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]} as unknown as DocumentNode<ListPageQuery, ListPageQueryVariables>;
export const ListChangesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"ListChanges"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"DelegationFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"delegationChanges"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"delegations"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ListRow"}}]}},{"kind":"Field","name":{"kind":"Name","value":"removedIds"}},{"kind":"Field","name":{"kind":"Name","value":"cursor"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ListRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Delegation"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"access"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]} as unknown as DocumentNode<ListChangesSubscription, ListChangesSubscriptionVariables>;