// Only relay-compiler reads this file. Importing what it generates saves the need for a Babel plugin.
import { graphql } from "relay-runtime";

export const row = graphql`
  fragment operationsRow on Delegation {
    id
    createdAt
    status
    access
    name
  }
`;

export const page = graphql`
  query operationsPageQuery($filter: DelegationFilter, $first: Int!, $after: String) {
    delegations(filter: $filter, first: $first, after: $after)
      @connection(key: "List_delegations", filters: ["filter"]) {
      edges {
        node {
          ...operationsRow @relay(mask: false)
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
      streamCursor
    }
  }
`;

export const changes = graphql`
  subscription operationsChangesSubscription($filter: DelegationFilter, $after: String!) {
    delegationChanges(filter: $filter, after: $after) {
      delegations {
        ...operationsRow @relay(mask: false)
      }
      removedIds
      cursor
    }
  }
`;
