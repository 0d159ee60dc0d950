/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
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

export const LogEventFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LogEvent"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Event"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"content"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AssistantText"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]}}]} as unknown as DocumentNode<LogEventFragment, unknown>;
export const SnapshotDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Snapshot"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"sessionId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"session"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"sessionId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"events"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"100"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"LogEvent"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"streamCursor"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LogEvent"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Event"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"content"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AssistantText"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]}}]} as unknown as DocumentNode<SnapshotQuery, SnapshotQueryVariables>;
export const EventsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Events"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"sessionId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"sessionEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"sessionId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"sessionId"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"events"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"LogEvent"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cursor"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LogEvent"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Event"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"content"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AssistantText"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]}}]} as unknown as DocumentNode<EventsSubscription, EventsSubscriptionVariables>;