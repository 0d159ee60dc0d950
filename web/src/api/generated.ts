/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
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
 * Something that this caller may do now. The mutation can still be refused for its input, or
 * because the state has moved on.
 */
export type Action =
  /** `invitationCreate` for a further device. */
  | 'ADD_DEVICE'
  /** `tokensRevoke`, `budgetSet`, and the lists of people, invitations, keys and audit records. */
  | 'ADMINISTER'
  /** `questionAnswer`. */
  | 'ANSWER'
  /** `delegationCorrect`. */
  | 'CORRECT'
  /** `batchCreate`. */
  | 'CREATE_BATCH'
  /** `collaborationCreate`. */
  | 'CREATE_COLLABORATION'
  /** `delegationCreate`. Of a session: with that as the target. */
  | 'DELEGATE'
  /** `archiveDelete`. */
  | 'DELETE'
  /** `collaborationDispatch`. */
  | 'DISPATCH'
  /** `sessionErase`. */
  | 'ERASE'
  /** `collaborationReport` with APPROVED or CHANGES_REQUESTED, by a person. */
  | 'GIVE_VERDICT'
  /** `invitationCreate` for someone else. */
  | 'INVITE'
  /** `delegationPrioritize`. */
  | 'PRIORITIZE'
  /** `archiveRerun`. */
  | 'RERUN'
  /** `collaborationReset`. */
  | 'RESET'
  /** `delegationResume`. */
  | 'RESUME'
  /** `runVerdictSet`. */
  | 'SET_VERDICT'
  /** `delegationCreate` of INTERNAL work, with the session as its origin. */
  | 'START_PRIVATE_WORKER'
  /** `collaborationReport` with REVIEWING, by a person. */
  | 'START_REVIEW'
  /** `delegationSteer`. */
  | 'STEER'
  /**
   * `delegationStop` or `turnStop` where that would change something, or `batchStop` until the
   * batch has ended.
   */
  | 'STOP'
  /** `allowanceWithdraw`. */
  | 'WITHDRAW_ALLOWANCE';

/** The allowance to withdraw. */
export type AllowanceWithdrawInput = {
  /** The question whose answer gave it. */
  id: string | number;
};

/** The version to delete. */
export type ArchiveDeleteInput = {
  /** The archive. */
  id: string | number;
  /** Idempotency key, scoped to the caller. */
  key?: string | null | undefined;
};

/** The version to run again. */
export type ArchiveRerunInput = {
  /** The archive. */
  id: string | number;
  /** Idempotency key, scoped to the caller. */
  key?: string | null | undefined;
};

/** What part a file plays in its run. */
export type ArtifactRole =
  /** A picture of the work on the way. */
  | 'FRAME'
  /** A log of its own. */
  | 'LOG'
  /** Anything else. */
  | 'OTHER'
  /** What it made. */
  | 'OUTPUT'
  /** A picture of what it made. */
  | 'RENDER'
  /** What the run was to match. */
  | 'TARGET';

/** Who can read an outside chat. */
export type Audience =
  /** One person, and the agent. */
  | 'DIRECT'
  /** Someone from outside the organization. */
  | 'EXTERNAL'
  /** The channel does not know yet. */
  | 'PENDING'
  /** Several people. */
  | 'SHARED';

/** What an audit record tells of. */
export type AuditAction =
  /** A budget was set or removed. */
  | 'BUDGET_CHANGE'
  /** A subject linked a user of an outside chat system to itself. */
  | 'CHAT_LINK'
  /** A subject removed such a link. */
  | 'CHAT_UNLINK'
  /** Someone erased a session. */
  | 'ERASURE'
  /** The server erased a session that had been idle for its retention. */
  | 'EXPIRY'
  /** A link was made for a subject, by someone else or for a further device. */
  | 'INVITATION'
  /** A link was withdrawn. */
  | 'INVITATION_WITHDRAWAL'
  /** A key was made. */
  | 'KEY_CREATION'
  /** A key was revoked. */
  | 'KEY_REVOCATION'
  /** A subject's tokens were revoked. */
  | 'REVOCATION'
  /** A link was used. */
  | 'SIGN_IN'
  /** A subject ended one of its sign-ins. */
  | 'SIGN_OUT'
  /** A delegation, a turn or a batch was stopped. */
  | 'STOP'
  /** A renewal token was used twice, so the server ended its sign-in. */
  | 'TOKEN_REUSE'
  /** A subject added a webhook. */
  | 'WEBHOOK_CREATION'
  /** A subject deleted one of its webhooks. */
  | 'WEBHOOK_DELETION';

/** Cases for one agent. Its priority, dependencies, start, limits, model and labels are each item's. */
export type BatchCreateInput = {
  /** The agent that runs them. */
  agent: string;
  /** 1 unless given. It is clamped to the range from 1 to the server's ceiling, by default 8. */
  concurrency?: number | null | undefined;
  /** Up to 32 delegations that you read, which must be COMPLETED before it starts. */
  dependsOn?: Array<string | number> | null | undefined;
  /** 1 to 500. They start in this order. */
  items: Array<BatchItemInput>;
  /** Idempotency key, scoped to the caller. */
  key?: string | null | undefined;
  /** Up to 16, for your own use. */
  labels?: Array<LabelInput> | null | undefined;
  /**
   * It is stopped once it reaches any of these. A child has what is left of its parent's,
   * unless it asks for less.
   */
  limits?: LimitsInput | null | undefined;
  /** The model that the agent is to use, as the agent spells it. */
  model?: string | null | undefined;
  /** It does not start before this. */
  notBefore?: string | null | undefined;
  /** From -100 to 100, and higher goes first. Unless given, 0, or for a child its parent's. */
  priority?: number | null | undefined;
  /** What the checkouts start from; HEAD unless given. All start from the same commit. */
  ref?: string | null | undefined;
  /** How often to run each item: 1 to 100, and 1 unless given. That must make 500 at most. */
  repeats?: number | null | undefined;
  /** A short name for the batch. */
  title?: string | null | undefined;
  /** Of it and of its sessions; WORKSPACE unless given. */
  visibility?: Visibility | null | undefined;
};

/** One case of a batch. Its fields are those of `DelegationCreateInput`. */
export type BatchItemInput = {
  /** What the agent is to do. */
  brief: string;
  /** The case that its run becomes a version of. */
  caseName: string;
  /** The artifacts that its run should leave. */
  expectedRoles?: Array<ArtifactRole> | null | undefined;
  /** How many workers may be lost on it. */
  maxAttempts?: number | null | undefined;
  /** A short name for it. */
  title?: string | null | undefined;
};

/** The batch to stop. */
export type BatchStopInput = {
  /** The batch. */
  id: string | number;
  /** Idempotency key, scoped to the caller. */
  key?: string | null | undefined;
};

/** A budget for an agent, a person, or else the workspace. With neither limit, it is removed. */
export type BudgetSetInput = {
  /** The agent. */
  agent?: string | null | undefined;
  /** The most dollars in a month. */
  costUsd?: number | null | undefined;
  /** The person's subject. */
  person?: string | null | undefined;
  /** The most tokens in a month. */
  tokens?: number | null | undefined;
};

/** The link to confirm. */
export type ChatLinkConfirmInput = {
  /** What follows `#code=` in it. */
  code: string;
};

/** Who is to work with whom. */
export type CollaborationCreateInput = {
  /** The agent that does the work. */
  implementer: string;
  /** Idempotency key, scoped to the caller. */
  key?: string | null | undefined;
  /** The agent that reviews it. The caller is the reviewer unless one is named. */
  reviewer?: string | null | undefined;
  /** A name for it, of up to 256 characters. */
  title: string;
  /** Of it and of its sessions; WORKSPACE unless given. */
  visibility?: Visibility | null | undefined;
};

/** A new round. */
export type CollaborationDispatchInput = {
  /** The `revision` that you saw. With any other, the dispatch is refused as STALE_ROUND. */
  expectedRevision?: number | null | undefined;
  /** The collaboration. */
  id: string | number;
  /**
   * What the implementer is to do. Refused if it is empty or over 64 KiB. After
   * CHANGES_REQUESTED it is added to the task. Without it, the task goes on as it is.
   */
  instruction?: string | null | undefined;
  /** Idempotency key, scoped to the caller. */
  key?: string | null | undefined;
  /** For the first round: what the implementer's checkout starts from; HEAD unless given. */
  ref?: string | null | undefined;
};

/** An agent reports under the lease of that round's work or review; a person needs none. */
export type CollaborationReportInput = {
  /**
   * With a verdict: all that the next round is to know, in up to 512 KiB. For a run, its reply
   * unless given.
   */
  findings?: string | null | undefined;
  /** The secret from the claim. It can be left out where it is the bearer token. */
  lease?: string | null | undefined;
  /** The current round. */
  roundId: string | number;
  /** The next status, or the present one again. */
  status: CollaborationStatus;
  /** A line for the record. It is sanitized, and cut to 240 characters. */
  summary?: string | null | undefined;
};

/** The collaboration to return to IDLE. */
export type CollaborationResetInput = {
  /** The collaboration. */
  id: string | number;
  /** Idempotency key, scoped to the caller. */
  key?: string | null | undefined;
};

/** Where a collaboration stands, by its last dispatch, report or reset. */
export type CollaborationStatus =
  /** The reviewer accepts the work. */
  | 'APPROVED'
  /** The reviewer wants another round. */
  | 'CHANGES_REQUESTED'
  /** The implementer has finished. */
  | 'DONE'
  /** One of the two could not do its part. */
  | 'FAILED'
  /** It has no current round. */
  | 'IDLE'
  /** The reviewer has started. */
  | 'REVIEWING'
  /** A round was dispatched. */
  | 'SENT'
  /** The implementer has started. */
  | 'WORKING';

/** What the difference between two batches amounts to. */
export type ComparisonConclusion =
  /** Case by case, the first did better by more than chance would explain. */
  | 'A_IS_BETTER'
  /** Case by case, the second did better by more than chance would explain. */
  | 'B_IS_BETTER'
  /** Some cases differ, and `pValue` is 0.05 or more. */
  | 'COULD_BE_CHANCE'
  /** No case has been decided in both. */
  | 'NOTHING_TO_COMPARE'
  /** Each case passed at the same rate in both. */
  | 'NO_DIFFERENCE';

/** What was wrong with a delegation. It needs a target or a brief. */
export type DelegationCorrectInput = {
  /** The old work's newest brief unless given. */
  brief?: string | null | undefined;
  /** The delegation to replace. */
  id: string | number;
  /** Idempotency key, scoped to the caller. */
  key?: string | null | undefined;
  /**
   * Where the replacement goes; the same session unless given. A new session is as visible as
   * the old one, and an existing one may be no more so.
   */
  target?: TargetInput | null | undefined;
  /** The old title unless given. */
  title?: string | null | undefined;
};

/** Work to hand to an agent. */
export type DelegationCreateInput = {
  /** Up to 20 files, by the ids that `PUT /uploads` gave the caller. */
  attachments?: Array<string | number> | null | undefined;
  /** What the agent is to do. Refused if it is empty or over 64 KiB. */
  brief: string;
  /** Names a repeatable job; its runs are archived as numbered versions. It needs a new session. */
  caseName?: string | null | undefined;
  /** Up to 32 delegations that you read, which must be COMPLETED before it starts. */
  dependsOn?: Array<string | number> | null | undefined;
  /** For a run's child: whether it goes on when its parent is stopped. False unless given. */
  detached?: boolean | null | undefined;
  /** The artifacts that its runs should leave, by role. */
  expectedRoles?: Array<ArtifactRole> | null | undefined;
  /** Idempotency key, scoped to the caller. */
  key?: string | null | undefined;
  /** Up to 16, for your own use. */
  labels?: Array<LabelInput> | null | undefined;
  /**
   * It is stopped once it reaches any of these. A child has what is left of its parent's,
   * unless it asks for less.
   */
  limits?: LimitsInput | null | undefined;
  /** How many workers may be lost on it before it fails: 1 to 100, and 3 unless given. */
  maxAttempts?: number | null | undefined;
  /** The model that the agent is to use, as the agent spells it. */
  model?: string | null | undefined;
  /** It does not start before this. */
  notBefore?: string | null | undefined;
  /**
   * The conversation that this work was asked for in; woken when the work ends. INTERNAL work
   * needs a PRIVATE one of its requester, which for a run is its own session unless given.
   */
  originSessionId?: string | number | null | undefined;
  /** FOLLOW_UP unless given. */
  placement?: Placement | null | undefined;
  /** From -100 to 100, and higher goes first. Unless given, 0, or for a child its parent's. */
  priority?: number | null | undefined;
  /** The branch, tag or commit that a new session's checkout starts from; HEAD unless given. */
  ref?: string | null | undefined;
  /** Where it goes. */
  target: TargetInput;
  /** A short name for it, of up to 256 characters. */
  title?: string | null | undefined;
  /** Of the new session. Unless given, WORKSPACE, or for a run that of its own session. */
  visibility?: Visibility | null | undefined;
};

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

/** A new priority. */
export type DelegationPrioritizeInput = {
  /** Work that is ACCEPTED or RECOVERING. */
  id: string | number;
  /** From -100 to 100. */
  priority: number;
};

/** Ended work to take up again. */
export type DelegationResumeInput = {
  /** What to tell the agent; its newest brief again unless given. */
  brief?: string | null | undefined;
  /** An ABORTED or FAILED delegation that has not been superseded. */
  id: string | number;
  /** Idempotency key, scoped to the caller. */
  key?: string | null | undefined;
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

/** Steering for work that has been delegated. */
export type DelegationSteerInput = {
  /** Up to 20 files, by the ids that `PUT /uploads` gave the caller. */
  attachments?: Array<string | number> | null | undefined;
  /** What to tell the agent. Refused if it is empty or over 64 KiB. */
  brief: string;
  /** Any delegation in the session to steer. */
  id: string | number;
  /** Idempotency key, scoped to the caller. */
  key?: string | null | undefined;
};

/** The delegation to stop. */
export type DelegationStopInput = {
  /** The delegation. */
  id: string | number;
  /** Idempotency key, scoped to the caller. A retry gets the first outcome. */
  key?: string | null | undefined;
};

/** Something that a run's events lack. */
export type EvidenceGap =
  /** A count that the worker reported is not that of the stored events. */
  | 'COUNT_MISMATCH'
  /** There is no `Grounding`. */
  | 'NO_GROUNDING'
  /** There is no `RunMetadata`. */
  | 'NO_METADATA'
  /** There is no `FinalSummary`. */
  | 'NO_SUMMARY'
  /** An epoch lacks its start or its end. */
  | 'UNPAIRED_EPOCH'
  /** A tool call lacks its result, or a result its call. */
  | 'UNPAIRED_TOOL_CALL';

/** What happened to a file. */
export type FileChange =
  /** It is new. */
  | 'ADDED'
  /** It is gone. */
  | 'DELETED'
  /** Its content, its mode or its type changed. */
  | 'MODIFIED'
  /** It moved, and may have changed too. */
  | 'RENAMED';

/** What a run's last gate said. */
export type GateOutcome =
  /** The work passed. */
  | 'ACCEPTED'
  /** There was no gate. */
  | 'NONE'
  /** It did not. */
  | 'REJECTED';

/** Whom to invite. */
export type InvitationCreateInput = {
  /** VIEWER, MEMBER or ADMIN. The default is MEMBER. */
  roles?: Array<Role> | null | undefined;
  /** Their name. Leave it out for a link that signs you in on a further device. */
  subject?: string | null | undefined;
  /** Three days by default, and 30 at most. For a further device, ten minutes and three days. */
  validSeconds?: number | null | undefined;
};

/** A key and a value that a frontend has put on a delegation. */
export type LabelInput = {
  /** Up to 64 bytes, without `=`. */
  key: string;
  /** Up to 256 bytes. */
  value: string;
};

/** Each holds over all attempts, and must be above 0. */
export type LimitsInput = {
  /** Dollars, with its children's. It is refused for an agent that reports no cost. */
  costUsd?: number | null | undefined;
  /** Seconds of being RUNNING. */
  seconds?: number | null | undefined;
  /** Total tokens, with its children's. */
  tokens?: number | null | undefined;
};

/** Where a message is. */
export type MessageState =
  /** Steering that a worker has seen, and that its agent has not taken. */
  | 'OFFERED'
  /** A turn owns it. */
  | 'OWNED'
  /** A follow-up that waits for its turn. */
  | 'QUEUED'
  /** Steering that no worker has seen. */
  | 'STEERING'
  /** Steering that was stopped after it was offered. The agent may still take it. */
  | 'WITHDRAWING'
  /** It was stopped before any agent took it. */
  | 'WITHDRAWN';

/** Why a run is no version of a case. */
export type NotArchivedReason =
  /** Its version was deleted. */
  | 'DELETED'
  /** Its lease lapsed, or its worker gave the turn back. */
  | 'LOST'
  /** Its delegation names no case. */
  | 'NO_CASE'
  /** It finished with no result, and had streamed no text. */
  | 'NO_RESULT'
  /** It has not ended. */
  | 'STILL_RUNNING'
  /** Its worker stopped it. */
  | 'STOPPED';

/** One side of a collaboration. */
export type Party =
  /** Reports WORKING, and then DONE or FAILED. */
  | 'IMPLEMENTER'
  /** Reports REVIEWING, and then APPROVED, CHANGES_REQUESTED or FAILED. */
  | 'REVIEWER';

/** What a pass is. */
export type PassKind =
  /** A user of an outside chat system, whom one channel knows as this subject. */
  | 'CHAT_LINK'
  /** A link that has not been used. Its use makes it a SIGN_IN. */
  | 'INVITATION'
  /** The token of a worker or a bridge, which does not expire. */
  | 'KEY'
  /** One device on which a person is signed in. */
  | 'SIGN_IN';

/** Which pass to revoke. */
export type PassRevokeInput = {
  /** The pass. */
  id: string | number;
};

/** What a message does when its session is busy. To an idle one, both start a turn. */
export type Placement =
  /** It waits for a turn of its own, first in, first out. */
  | 'FOLLOW_UP'
  /**
   * It is offered to the live turn. If the agent does not take it, it folds with all other
   * steering into the next turn, ahead of the follow-ups.
   */
  | 'STEER';

/** How far a step of a plan has got. */
export type PlanStepState =
  /** It is finished. */
  | 'DONE'
  /** The agent is at it. */
  | 'IN_PROGRESS'
  /** It has not started. */
  | 'PENDING';

/** A person's answer. Letter case counts in a label only where two differ in nothing else. */
export type QuestionAnswerInput = {
  /** The person's own words. Without `choices`, it can be the label of a choice instead. */
  answer?: string | null | undefined;
  /** The labels of the choices. */
  choices?: Array<string> | null | undefined;
  /** The question that it answers. */
  id: string | number;
  /** Idempotency key, scoped to the caller. */
  key?: string | null | undefined;
};

/** Why a turn or a delegation stands as it does, when its worker did not put it there. */
export type Reason =
  /** The lease of its last allowed attempt lapsed. */
  | 'ATTEMPTS_EXHAUSTED'
  /** For want of audience proof, it is withheld from workers, has failed, or lost its result. */
  | 'AUDIENCE_UNVERIFIED'
  /** It waits because a budget is spent. */
  | 'BUDGET_SPENT'
  /** It was stopped before it had started. */
  | 'CANCELLED'
  /** It has reached a limit in dollars, its own or an ancestor's. It is being stopped, or has been. */
  | 'COST_LIMIT'
  /** It waits for its dependencies to complete. */
  | 'DEPENDENCY'
  /** One of its dependencies failed or was aborted, so it never started. */
  | 'DEPENDENCY_FAILED'
  /** Its worker gave it back, which costs no attempt. */
  | 'HANDED_BACK'
  /** Its worker stopped renewing the lease, or had left while the turn waited. */
  | 'LEASE_LAPSED'
  /** The token that its worker claimed it with was revoked, which costs no attempt. */
  | 'LEASE_REVOKED'
  /** Its agent's model was overloaded or out of reach. It counts as USAGE_LIMIT does. */
  | 'MODEL_UNAVAILABLE'
  /** It waits for its `notBefore`. */
  | 'NOT_BEFORE'
  /** Its agent was not signed in to its model. It counts as USAGE_LIMIT does. */
  | 'SIGNED_OUT'
  /** It was stopped after it had started. */
  | 'STOPPED'
  /** Its worker was told to stop, and has not yet ended it. */
  | 'STOP_REQUESTED'
  /** The same for a limit in seconds. */
  | 'TIME_LIMIT'
  /** The same for a limit in tokens. */
  | 'TOKEN_LIMIT'
  /** Its agent reached a usage limit. That costs no attempt, and fails it only if it goes on. */
  | 'USAGE_LIMIT'
  /** It is steering that was stopped after it was offered. The agent may still take it. */
  | 'WITHDRAWAL_REQUESTED';

/** What a token allows. */
export type Role =
  /**
   * A member who may also stop anything, invite and revoke, read the audit records, and act for
   * any requester whose work it reads. It reads no more work than a member does.
   */
  | 'ADMIN'
  /** Claims turns for the agents that its token names, and reads nothing by itself. */
  | 'AGENT'
  /**
   * Speaks for an outside chat system: opens chats, attests their audience, sends their messages
   * and reads their replies.
   */
  | 'CHANNEL'
  /** Reads and delegates. */
  | 'MEMBER'
  /** Reads. */
  | 'VIEWER';

/** Where a run stands. All but RUNNING are final. */
export type RunLifecycle =
  /** Its worker reported success. */
  | 'COMPLETED'
  /** Its worker reported failure. */
  | 'FAILED'
  /** Its lease lapsed, or its worker gave the turn back. */
  | 'LOST'
  /** Its lease holds. */
  | 'RUNNING'
  /** Its worker stopped it. */
  | 'STOPPED';

/** Your verdict on a run that has ended. */
export type RunVerdictSetInput = {
  /** The run. */
  id: string | number;
  /** Your reason, in up to 2,000 characters. */
  note?: string | null | undefined;
  /** Without it, your verdict is withdrawn. */
  passed?: boolean | null | undefined;
};

/** Which text a match is in. An earlier one counts as the better match. */
export type SearchField =
  /** The first brief, or that of a resume. */
  | 'BRIEF'
  /** A `Diagnostic`, such as a command's standard error. */
  | 'DIAGNOSTIC'
  /** A run's error, or a `RunError`. */
  | 'ERROR'
  /** The paths of the files that its turn changed. */
  | 'PATH'
  /** A run's result, or its `FinalSummary`. */
  | 'RESULT'
  /** What the agent said, or a command's standard output. */
  | 'TEXT'
  /** The title, or the case's name. */
  | 'TITLE'
  /** A tool's name and input. */
  | 'TOOL_CALL'
  /** What a tool returned. */
  | 'TOOL_OUTPUT';

/** What wrote a message. */
export type SenderKind =
  /** An app in an outside chat. */
  | 'APP'
  /** Baton, to say that work has ended. */
  | 'NOTICE'
  /** A person, with a token or through a channel. */
  | 'PERSON'
  /** A run, on behalf of its requester. */
  | 'RUN';

/** What a stop did. */
export type StopOutcome =
  /** It had already ended. Nothing changed. */
  | 'ALREADY_TERMINAL'
  /** No worker had started on it, and it is ABORTED now. */
  | 'CANCELLED_PENDING'
  /** Its turn was started for another message, or holds another requester's. The work goes on. */
  | 'NOT_OWNED'
  /** Its turn had started but has no worker, and is ABORTED now. */
  | 'STOPPED'
  /**
   * Its worker was told. It stays live, with the reason STOP_REQUESTED, until the worker ends
   * it or the lease lapses.
   */
  | 'STOP_DELIVERED'
  /** It is steering that was offered. Unless the agent takes it, it is cancelled, not folded. */
  | 'WITHDRAWAL_REQUESTED';

/** Where the work goes: a new session with this agent, or a session that exists. */
export type TargetInput =
  {   /** The agent to start a session with. It needs no worker yet. */
  agent: string; sessionId?: never; }
  |  { agent?: never;   /** The session to continue. */
  sessionId: string | number; };

/** Whose tokens to revoke. */
export type TokensRevokeInput = {
  /** Idempotency key, scoped to the caller. A retry does not hit tokens issued since. */
  key?: string | null | undefined;
  /** The subject, in the caller's workspace. */
  subject: string;
};

/** Where a turn stands. COMPLETED, FAILED and ABORTED are endings, and never change. */
export type TurnState =
  /** It was stopped. */
  | 'ABORTED'
  /** Its worker reported success. */
  | 'COMPLETED'
  /** Its worker reported failure, its attempts ran out, an outage went on, or audience proof was missing. */
  | 'FAILED'
  /** No worker has claimed it yet. */
  | 'PENDING'
  /** Its worker was lost or gave it back, and it waits for another attempt. */
  | 'RECOVERING'
  /** A worker holds its lease. */
  | 'RUNNING'
  /** It waits for the answer to a question. */
  | 'WAITING';

/** The turn to stop. */
export type TurnStopInput = {
  /** The turn. */
  id: string | number;
  /** Idempotency key, scoped to the caller. A retry gets the first outcome. */
  key?: string | null | undefined;
};

/** Conditions that a run must all meet. They cover only the work whose content the caller reads. */
export type UsageFilter = {
  /** Of this agent. */
  agent?: string | null | undefined;
  /** With a label of this key, or with this `key=value`. */
  label?: string | null | undefined;
  /** Delegated by this subject. */
  person?: string | null | undefined;
};

/** What a report can be divided by. */
export type UsageKey =
  /** Its agent. */
  | 'AGENT'
  /** The day on which a run began. */
  | 'DAY'
  /** Each label of its delegation. A run with two is in two rows, and one with none in no row. */
  | 'LABEL'
  /** The model in its metadata, else in its last usage event, else the one that was asked for. */
  | 'MODEL'
  /** The requester of its delegation. */
  | 'PERSON';

/** Why a mutation was refused. */
export type UserErrorCode =
  /** Another answer came first. */
  | 'ALREADY_ANSWERED'
  /** The lease's run has been finished, or the question's turn has ended. */
  | 'ALREADY_FINISHED'
  /** There is no proof that the conversation is its requester's alone. */
  | 'AUDIENCE_UNVERIFIED'
  /** The caller's roles do not allow it. */
  | 'FORBIDDEN'
  /** An input is malformed or does not fit the others. */
  | 'INVALID_INPUT'
  /** The state of the work rules the request out. */
  | 'INVALID_TRANSITION'
  /** The key was first used with other input. */
  | 'KEY_REUSED'
  /** The lease has lapsed or is unknown. Stop working: another attempt may have begun. */
  | 'LEASE_LOST'
  /** An input is too large, or a queue is full. */
  | 'LIMIT_EXCEEDED'
  /** The id is unknown, or the caller may not know of it. */
  | 'NOT_FOUND'
  /** The round is no longer the current one, or the revision not the expected one. */
  | 'STALE_ROUND';

/** Who reads a session's content. It never changes. */
export type Visibility =
  /**
   * A private worker. Only its own runs read it. Its requester gets PROGRESS under audience
   * proof, and everyone else FACTS.
   */
  | 'INTERNAL'
  /** Its owner and its own runs. Everyone else, admins too, gets FACTS. */
  | 'PRIVATE'
  /** Every reader in the workspace. */
  | 'WORKSPACE';

/** What unfinished work needs before it goes on. */
export type Wait =
  /** A person's answer. */
  | 'ANSWER'
  /** Proof of its audience. */
  | 'AUDIENCE_PROOF'
  /** A new month, or a higher budget. */
  | 'BUDGET'
  /** That its dependencies complete. */
  | 'DEPENDENCY'
  /** The work ahead of it in its session. Steering waits for that work's agent to take it. */
  | 'EARLIER_WORK'
  /** Its `notBefore`. */
  | 'NOT_BEFORE'
  /** A free worker of its agent's, and in a batch a free slot. */
  | 'WORKER';

/** A webhook to add. An event must fit every filter that is given. */
export type WebhookCreateInput = {
  /** Only this agent's work, of that whose content you read. */
  agent?: string | null | undefined;
  /** All unless given. */
  events?: Array<WebhookEventType> | null | undefined;
  /** Only work that you requested or own. */
  onlyOwn?: boolean;
  /** Narrows STATUS events to these statuses. */
  statuses?: Array<DelegationStatus> | null | undefined;
  /** A public `https` address, or one that the server's `--webhook-allow` names. */
  url: string;
  /** Adds the content that you read, private work's too, to the bodies. */
  withContent?: boolean;
};

/** Where a delivery stands. */
export type WebhookDeliveryState =
  /** The receiver answered with a status from 200 to 299. */
  | 'DELIVERED'
  /** It is not tried any more, unless it is sent again. */
  | 'FAILED'
  /** An attempt is under way, or is to come. */
  | 'PENDING';

/** Why a webhook takes no new events. */
export type WebhookDisabledReason =
  /** 10,000 deliveries waited for it. Those are still sent. */
  | 'BACKLOG'
  /** Its receiver answered with status 410. */
  | 'GONE'
  /** Its owner has no sign-in or key here, and has lost their role or shown no token for 30 days. */
  | 'OWNER_ABSENT'
  /** The sign-in that added it has been revoked or copied, so it may be a thief's. */
  | 'SIGN_IN_REVOKED';

/** What a webhook can be told of. */
export type WebhookEventType =
  /** `archive.created`: a case has a new version. */
  | 'ARCHIVE'
  /** `batch.ended`: the last unfinished item of a batch has ended. */
  | 'BATCH_ENDED'
  /** `budget.reached`: 80% or 100% of a budget is spent. */
  | 'BUDGET'
  /** `question.asked`: an agent waits for a person. */
  | 'QUESTION'
  /** `delegation.status_changed`: a new entry in a delegation's timeline. */
  | 'STATUS'
  /** `collaboration.entry_added`: a new entry in a collaboration's timeline. */
  | 'TIMELINE_ENTRY';

/** Which webhook to act on. */
export type WebhookInput = {
  /** One of your own. */
  id: string | number;
};

/** What to send again. */
export type WebhookRedeliverInput = {
  /**
   * One of its deliveries, in any state. Without it, those that wait for a retry, and up to 5,000
   * that are FAILED.
   */
  deliveryId?: string | number | null | undefined;
  /** One of your own webhooks. */
  id: string | number;
};

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { subject: string | null, name: string | null, workspace: string, roles: Array<Role>, passId: string | null, revokedAt: string | null, actions: Array<Action> } };

export type RefusalFragment = { code: UserErrorCode, message: string };

export type NextPageFragment = { hasNextPage: boolean, endCursor: string | null };

export type CaseFragment = { id: string, name: string, visibility: Visibility, latest: { id: string, version: number, createdAt: string, run: { id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, renders: { nodes: Array<{ id: string, mediaType: string, url: string }> }, outputs: { nodes: Array<{ id: string, mediaType: string, url: string }> }, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } } } };

export type CasesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type CasesQuery = { cases: { streamCursor: string, nodes: Array<{ id: string, name: string, visibility: Visibility, latest: { id: string, version: number, createdAt: string, run: { id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, renders: { nodes: Array<{ id: string, mediaType: string, url: string }> }, outputs: { nodes: Array<{ id: string, mediaType: string, url: string }> }, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CaseChangesSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type CaseChangesSubscription = { changes: { removedIds: Array<string>, cursor: string, rows: Array<{ id: string, name: string, visibility: Visibility, latest: { id: string, version: number, createdAt: string, run: { id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, renders: { nodes: Array<{ id: string, mediaType: string, url: string }> }, outputs: { nodes: Array<{ id: string, mediaType: string, url: string }> }, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } } } }> } };

export type CaseJobQueryVariables = Exact<{
  id: string | number;
}>;


export type CaseJobQuery = { node:
    | { __typename: 'Archive' }
    | { __typename: 'Artifact' }
    | { __typename: 'Batch' }
    | { __typename: 'Case', latest: { run: { brief: string | null, delegation: { expectedRoles: Array<ArtifactRole> | null } } } }
    | { __typename: 'Collaboration' }
    | { __typename: 'Delegation' }
    | { __typename: 'Message' }
    | { __typename: 'Question' }
    | { __typename: 'Round' }
    | { __typename: 'Run' }
    | { __typename: 'Session' }
    | { __typename: 'Turn' }
   | null };

export type ListedVersionFragment = { id: string, version: number, createdAt: string, run: { id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } } };

export type VersionsQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
}>;


export type VersionsQuery = { node:
    | { __typename: 'Archive' }
    | { __typename: 'Artifact' }
    | { __typename: 'Batch' }
    | { __typename: 'Case', versions: { streamCursor: string, nodes: Array<{ id: string, version: number, createdAt: string, run: { id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } }
    | { __typename: 'Collaboration' }
    | { __typename: 'Delegation' }
    | { __typename: 'Message' }
    | { __typename: 'Question' }
    | { __typename: 'Round' }
    | { __typename: 'Run' }
    | { __typename: 'Session' }
    | { __typename: 'Turn' }
   | null };

export type VersionChangesSubscriptionVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
}>;


export type VersionChangesSubscription = { changes: { removedIds: Array<string>, cursor: string, rows: Array<{ id: string, version: number, createdAt: string, run: { id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } } }> } };

export type VersionFragment = { id: string, caseId: string, caseName: string, version: number, label: string, createdAt: string, actions: Array<Action>, run: { actions: Array<Action>, attempt: number, worker: string | null, createdAt: string, endedAt: string | null, markdown: boolean, error: string | null, id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, verdicts: Array<{ author: string, passed: boolean, note: string | null }>, session: { id: string } | null, delegation: { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null }, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null, metadata: { model: string | null, target: string | null } | null, summary: { text: string } | null, frames: { nodes: Array<{ id: string }> }, usage: { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null } | null, counts: { events: number, toolCalls: number, errors: number }, gate: { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> } | null, epochs: Array<{ number: number, goal: string | null, events: number, toolCalls: number, gate: { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> } | null }>, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } } };

export type VersionQueryVariables = Exact<{
  id: string | number;
}>;


export type VersionQuery = { archive: { id: string, caseId: string, caseName: string, version: number, label: string, createdAt: string, actions: Array<Action>, run: { actions: Array<Action>, attempt: number, worker: string | null, createdAt: string, endedAt: string | null, markdown: boolean, error: string | null, id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, verdicts: Array<{ author: string, passed: boolean, note: string | null }>, session: { id: string } | null, delegation: { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null }, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null, metadata: { model: string | null, target: string | null } | null, summary: { text: string } | null, frames: { nodes: Array<{ id: string }> }, usage: { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null } | null, counts: { events: number, toolCalls: number, errors: number }, gate: { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> } | null, epochs: Array<{ number: number, goal: string | null, events: number, toolCalls: number, gate: { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> } | null }>, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } } } | null };

export type ComparedVersionFragment = { id: string, caseId: string, caseName: string, version: number, label: string, createdAt: string, actions: Array<Action>, run: { brief: string | null, reply: string | null, actions: Array<Action>, attempt: number, worker: string | null, createdAt: string, endedAt: string | null, markdown: boolean, error: string | null, id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, verdicts: Array<{ author: string, passed: boolean, note: string | null }>, session: { id: string } | null, delegation: { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null }, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null, metadata: { model: string | null, target: string | null } | null, summary: { text: string } | null, frames: { nodes: Array<{ id: string }> }, usage: { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null } | null, counts: { events: number, toolCalls: number, errors: number }, gate: { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> } | null, epochs: Array<{ number: number, goal: string | null, events: number, toolCalls: number, gate: { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> } | null }>, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } } };

export type ComparedVersionQueryVariables = Exact<{
  id: string | number;
}>;


export type ComparedVersionQuery = { archive: { id: string, caseId: string, caseName: string, version: number, label: string, createdAt: string, actions: Array<Action>, run: { brief: string | null, reply: string | null, actions: Array<Action>, attempt: number, worker: string | null, createdAt: string, endedAt: string | null, markdown: boolean, error: string | null, id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, verdicts: Array<{ author: string, passed: boolean, note: string | null }>, session: { id: string } | null, delegation: { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null }, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null, metadata: { model: string | null, target: string | null } | null, summary: { text: string } | null, frames: { nodes: Array<{ id: string }> }, usage: { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null } | null, counts: { events: number, toolCalls: number, errors: number }, gate: { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> } | null, epochs: Array<{ number: number, goal: string | null, events: number, toolCalls: number, gate: { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> } | null }>, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } } } | null };

export type RerunMutationVariables = Exact<{
  input: ArchiveRerunInput;
}>;


export type RerunMutation = { payload: { delegation: { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null } | null, userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type DeleteVersionMutationVariables = Exact<{
  input: ArchiveDeleteInput;
}>;


export type DeleteVersionMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type WaitingFragment = { id: string, createdAt: string };

export type WaitingListQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type WaitingListQuery = { delegations: { streamCursor: string, nodes: Array<{ id: string, createdAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type WaitingChangesSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type WaitingChangesSubscription = { changes: { removedIds: Array<string>, cursor: string, rows: Array<{ id: string, createdAt: string }> } };

export type NewsFragment = { id: string, status: DelegationStatus, erasedAt: string | null, turn: { id: string, question: { id: string, open: boolean } | null } | null, parent: { id: string } | null, batch: { id: string, revision: number, ended: boolean } | null };

export type NewsStartQueryVariables = Exact<{ [key: string]: never; }>;


export type NewsStartQuery = { delegations: { streamCursor: string } };

export type OwnNewsSubscriptionVariables = Exact<{
  subject: string;
  after?: string | null | undefined;
}>;


export type OwnNewsSubscription = { delegationChanges: { cursor: string, delegations: Array<{ id: string, status: DelegationStatus, erasedAt: string | null, turn: { id: string, question: { id: string, open: boolean } | null } | null, parent: { id: string } | null, batch: { id: string, revision: number, ended: boolean } | null }> } };

export type BatchFragment = { id: string, title: string | null, agent: string | null, owner: string, visibility: Visibility, concurrency: number, createdAt: string, ended: boolean, counts: { total: number, accepted: number, running: number, waiting: number, recovering: number, completed: number, failed: number, aborted: number } };

export type BatchesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type BatchesQuery = { batches: { streamCursor: string, nodes: Array<{ id: string, title: string | null, agent: string | null, owner: string, visibility: Visibility, concurrency: number, createdAt: string, ended: boolean, counts: { total: number, accepted: number, running: number, waiting: number, recovering: number, completed: number, failed: number, aborted: number } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type BatchChangesSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type BatchChangesSubscription = { changes: { removedIds: Array<string>, cursor: string, rows: Array<{ id: string, title: string | null, agent: string | null, owner: string, visibility: Visibility, concurrency: number, createdAt: string, ended: boolean, counts: { total: number, accepted: number, running: number, waiting: number, recovering: number, completed: number, failed: number, aborted: number } }> } };

export type BatchStateSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type BatchStateSubscription = { batch: { actions: Array<Action>, id: string, title: string | null, agent: string | null, owner: string, visibility: Visibility, concurrency: number, createdAt: string, ended: boolean, items: Array<{ id: string, status: DelegationStatus, reason: Reason | null, caseName: string | null, sessionId: string | null, turn: { runs: Array<{ id: string, gateOutcome: GateOutcome, archive: { id: string, version: number } | null }> | null } | null }>, leadRun: { id: string, session: { id: string } | null, delegation: { id: string, caseName: string | null } } | null, counts: { total: number, accepted: number, running: number, waiting: number, recovering: number, completed: number, failed: number, aborted: number } } };

export type StartBatchMutationVariables = Exact<{
  input: BatchCreateInput;
}>;


export type StartBatchMutation = { payload: { batch: { id: string } | null, userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type StopBatchMutationVariables = Exact<{
  input: BatchStopInput;
}>;


export type StopBatchMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type SideFragment = { trials: number, passed: number, leftOut: number, passRate: number | null, passRateLow: number | null, passRateHigh: number | null, batch: { id: string, title: string | null, agent: string | null }, totals: { costUsd: number | null, runsWithoutCost: number, runningSeconds: number } };

export type TrialFragment = { passed: boolean | null, runId: string | null, gateOutcome: GateOutcome, score: number | null, delegation: { id: string, status: DelegationStatus, reason: Reason | null }, verdict: { author: string, passed: boolean, note: string | null } | null, totals: { costUsd: number | null, runsWithoutCost: number, runningSeconds: number } };

export type BatchComparisonQueryVariables = Exact<{
  a: string | number;
  b: string | number;
  byVerdict?: boolean | null | undefined;
}>;


export type BatchComparisonQuery = { batchComparison: { pValue: number, conclusion: ComparisonConclusion, a: { trials: number, passed: number, leftOut: number, passRate: number | null, passRateLow: number | null, passRateHigh: number | null, batch: { id: string, title: string | null, agent: string | null }, totals: { costUsd: number | null, runsWithoutCost: number, runningSeconds: number } }, b: { trials: number, passed: number, leftOut: number, passRate: number | null, passRateLow: number | null, passRateHigh: number | null, batch: { id: string, title: string | null, agent: string | null }, totals: { costUsd: number | null, runsWithoutCost: number, runningSeconds: number } }, cases: Array<{ name: string, counts: boolean, differs: boolean, a: Array<{ passed: boolean | null, runId: string | null, gateOutcome: GateOutcome, score: number | null, delegation: { id: string, status: DelegationStatus, reason: Reason | null }, verdict: { author: string, passed: boolean, note: string | null } | null, totals: { costUsd: number | null, runsWithoutCost: number, runningSeconds: number } }>, b: Array<{ passed: boolean | null, runId: string | null, gateOutcome: GateOutcome, score: number | null, delegation: { id: string, status: DelegationStatus, reason: Reason | null }, verdict: { author: string, passed: boolean, note: string | null } | null, totals: { costUsd: number | null, runsWithoutCost: number, runningSeconds: number } }> }> } | null };

export type BudgetFragment = { id: string, agent: string | null, person: string | null, costUsd: number | null, tokens: number | null, percent: number, warning: number | null, resetsAt: string, uncountedAgents: Array<string>, spent: { costUsd: number, tokens: number } };

export type BudgetsQueryVariables = Exact<{ [key: string]: never; }>;


export type BudgetsQuery = { budgets: Array<{ id: string, agent: string | null, person: string | null, costUsd: number | null, tokens: number | null, percent: number, warning: number | null, resetsAt: string, uncountedAgents: Array<string>, spent: { costUsd: number, tokens: number } }> };

export type BudgetWarningsSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type BudgetWarningsSubscription = { budgets: Array<{ id: string, agent: string | null, person: string | null, warning: number | null }> };

export type SetBudgetMutationVariables = Exact<{
  input: BudgetSetInput;
}>;


export type SetBudgetMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type LineCountsFragment = { fileCount: number, additions: number, deletions: number };

export type ChangedFileFragment = { path: string, oldPath: string | null, change: FileChange, additions: number | null, deletions: number | null };

export type DeltaFragment = { from: string, commitCount: number, fileCount: number, additions: number, deletions: number, commits: Array<{ hash: string, subject: string }>, files: Array<{ path: string, oldPath: string | null, change: FileChange, additions: number | null, deletions: number | null }>, diff: { size: number, sha256: string, url: string } | null };

export type ChangesLinkFragment = { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } };

export type ChangesFragment = { runId: string, savedAt: string, final: boolean, problem: string | null, branch: string, turn: { from: string, commitCount: number, fileCount: number, additions: number, deletions: number, commits: Array<{ hash: string, subject: string }>, files: Array<{ path: string, oldPath: string | null, change: FileChange, additions: number | null, deletions: number | null }>, diff: { size: number, sha256: string, url: string } | null }, conversation: { from: string, commitCount: number, fileCount: number, additions: number, deletions: number, commits: Array<{ hash: string, subject: string }>, files: Array<{ path: string, oldPath: string | null, change: FileChange, additions: number | null, deletions: number | null }>, diff: { size: number, sha256: string, url: string } | null } };

export type RunChangesQueryVariables = Exact<{
  id: string | number;
}>;


export type RunChangesQuery = { run: { session: { id: string, actions: Array<Action> } | null, changes: { runId: string, savedAt: string, final: boolean, problem: string | null, branch: string, turn: { from: string, commitCount: number, fileCount: number, additions: number, deletions: number, commits: Array<{ hash: string, subject: string }>, files: Array<{ path: string, oldPath: string | null, change: FileChange, additions: number | null, deletions: number | null }>, diff: { size: number, sha256: string, url: string } | null }, conversation: { from: string, commitCount: number, fileCount: number, additions: number, deletions: number, commits: Array<{ hash: string, subject: string }>, files: Array<{ path: string, oldPath: string | null, change: FileChange, additions: number | null, deletions: number | null }>, diff: { size: number, sha256: string, url: string } | null } } | null } | null };

export type CollaborationFragment = { id: string, status: CollaborationStatus, revision: number, access: Access, updatedAt: string, title: string | null, owner: string | null, visibility: Visibility | null, implementer: string | null, reviewer: string | null, createdAt: string, work: { id: string, status: DelegationStatus, reason: Reason | null } | null, round: { id: string, number: number } | null };

export type CollaborationsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type CollaborationsQuery = { collaborations: { streamCursor: string, nodes: Array<{ id: string, status: CollaborationStatus, revision: number, access: Access, updatedAt: string, title: string | null, owner: string | null, visibility: Visibility | null, implementer: string | null, reviewer: string | null, createdAt: string, work: { id: string, status: DelegationStatus, reason: Reason | null } | null, round: { id: string, number: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CollaborationChangesSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type CollaborationChangesSubscription = { changes: { removedIds: Array<string>, cursor: string, rows: Array<{ id: string, status: CollaborationStatus, revision: number, access: Access, updatedAt: string, title: string | null, owner: string | null, visibility: Visibility | null, implementer: string | null, reviewer: string | null, createdAt: string, work: { id: string, status: DelegationStatus, reason: Reason | null } | null, round: { id: string, number: number } | null }> } };

export type RoundFragment = { id: string, number: number, createdAt: string, findings: string | null, delegation: { id: string }, review: { id: string } | null };

export type CollaborationStateSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type CollaborationStateSubscription = { collaboration: { summary: string | null, actions: Array<Action>, id: string, status: CollaborationStatus, revision: number, access: Access, updatedAt: string, title: string | null, owner: string | null, visibility: Visibility | null, implementer: string | null, reviewer: string | null, createdAt: string, work: { agent: string | null, sessionId: string | null, id: string, status: DelegationStatus, reason: Reason | null, turn: { id: string, question: { actions: Array<Action>, id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } | null } | null } | null, round: { id: string, number: number, createdAt: string, findings: string | null, delegation: { id: string }, review: { id: string } | null } | null, rounds: { nodes: Array<{ id: string }> } } };

export type RoundsQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
}>;


export type RoundsQuery = { collaboration: { rounds: { nodes: Array<{ id: string, number: number, createdAt: string, findings: string | null, delegation: { id: string }, review: { id: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type TimelineSubscriptionVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
}>;


export type TimelineSubscription = { collaborationTimeline: { cursor: string, entries: Array<{ id: string, status: CollaborationStatus, party: Party | null, source: string | null, summary: string | null, createdAt: string, round: { id: string, number: number } }> } };

export type RoundWorkSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type RoundWorkSubscription = { delegation: { brief: string | null, result: string | null, markdown: boolean | null, error: string | null, id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null } };

export type CollaborateMutationVariables = Exact<{
  input: CollaborationCreateInput;
}>;


export type CollaborateMutation = { payload: { collaboration: { id: string } | null, userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type DispatchMutationVariables = Exact<{
  input: CollaborationDispatchInput;
}>;


export type DispatchMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type ReportMutationVariables = Exact<{
  input: CollaborationReportInput;
}>;


export type ReportMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type ResetMutationVariables = Exact<{
  input: CollaborationResetInput;
}>;


export type ResetMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type MessageFragment = { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } };

export type GateFragment = { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> };

export type LogEventFragment = { id: string, createdAt: string, runId: string | null, epoch: number | null, content:
    | { __typename: 'AllowanceWithdrawn', question: { id: string, answeredBy: string | null, permission: { like: string | null } | null } }
    | { __typename: 'ArtifactStored', artifact: { id: string, name: string } }
    | { __typename: 'AssistantText', text: string, markdown: boolean | null }
    | { __typename: 'AudienceChanged', audience: Audience }
    | { __typename: 'DelegationEnded', status: DelegationStatus, delegation: { id: string } }
    | { __typename: 'Diagnostic', text: string }
    | { __typename: 'EpochEnded', number: number }
    | { __typename: 'EpochStarted', number: number, goal: string | null }
    | { __typename: 'FinalSummary', text: string }
    | { __typename: 'GateVerdict', accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> }
    | { __typename: 'Grounding', source: string, detail: string | null }
    | { __typename: 'MessageAdmitted', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
    | { __typename: 'MessageTaken', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
    | { __typename: 'MessageWithdrawn', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
    | { __typename: 'Plan', steps: Array<{ title: string, state: PlanStepState }> }
    | { __typename: 'Progress', title: string, detail: string | null }
    | { __typename: 'QuestionAnswered', question: { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } }
    | { __typename: 'QuestionAsked', question: { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } }
    | { __typename: 'QuestionWithdrawn' }
    | { __typename: 'RunEnded', run: { id: string, attempt: number, lifecycle: RunLifecycle, error: string | null, result: string | null, markdown: boolean, usage: { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null } | null, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null } }
    | { __typename: 'RunError', text: string, recoverable: boolean }
    | { __typename: 'RunMetadata', model: string | null, target: string | null }
    | { __typename: 'TextAbandoned', pieces: number }
    | { __typename: 'Thinking', text: string }
    | { __typename: 'ToolCall', callId: string, tool: string, group: string | null, input: unknown }
    | { __typename: 'ToolResult', callId: string, output: unknown, failed: boolean | null }
    | { __typename: 'TurnChanged', state: TurnState, reason: Reason | null, turn: { id: string } }
    | { __typename: 'Usage' }
   };

export type LogPageFragment = { streamCursor: string, nodes: Array<{ id: string, createdAt: string, runId: string | null, epoch: number | null, content:
      | { __typename: 'AllowanceWithdrawn', question: { id: string, answeredBy: string | null, permission: { like: string | null } | null } }
      | { __typename: 'ArtifactStored', artifact: { id: string, name: string } }
      | { __typename: 'AssistantText', text: string, markdown: boolean | null }
      | { __typename: 'AudienceChanged', audience: Audience }
      | { __typename: 'DelegationEnded', status: DelegationStatus, delegation: { id: string } }
      | { __typename: 'Diagnostic', text: string }
      | { __typename: 'EpochEnded', number: number }
      | { __typename: 'EpochStarted', number: number, goal: string | null }
      | { __typename: 'FinalSummary', text: string }
      | { __typename: 'GateVerdict', accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> }
      | { __typename: 'Grounding', source: string, detail: string | null }
      | { __typename: 'MessageAdmitted', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
      | { __typename: 'MessageTaken', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
      | { __typename: 'MessageWithdrawn', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
      | { __typename: 'Plan', steps: Array<{ title: string, state: PlanStepState }> }
      | { __typename: 'Progress', title: string, detail: string | null }
      | { __typename: 'QuestionAnswered', question: { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } }
      | { __typename: 'QuestionAsked', question: { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } }
      | { __typename: 'QuestionWithdrawn' }
      | { __typename: 'RunEnded', run: { id: string, attempt: number, lifecycle: RunLifecycle, error: string | null, result: string | null, markdown: boolean, usage: { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null } | null, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null } }
      | { __typename: 'RunError', text: string, recoverable: boolean }
      | { __typename: 'RunMetadata', model: string | null, target: string | null }
      | { __typename: 'TextAbandoned', pieces: number }
      | { __typename: 'Thinking', text: string }
      | { __typename: 'ToolCall', callId: string, tool: string, group: string | null, input: unknown }
      | { __typename: 'ToolResult', callId: string, output: unknown, failed: boolean | null }
      | { __typename: 'TurnChanged', state: TurnState, reason: Reason | null, turn: { id: string } }
      | { __typename: 'Usage' }
     }>, pageInfo: { hasPreviousPage: boolean, hasNextPage: boolean, startCursor: string | null, endCursor: string | null } };

export type SessionLogQueryVariables = Exact<{
  id: string | number;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type SessionLogQuery = { source: { events: { streamCursor: string, nodes: Array<{ id: string, createdAt: string, runId: string | null, epoch: number | null, content:
          | { __typename: 'AllowanceWithdrawn', question: { id: string, answeredBy: string | null, permission: { like: string | null } | null } }
          | { __typename: 'ArtifactStored', artifact: { id: string, name: string } }
          | { __typename: 'AssistantText', text: string, markdown: boolean | null }
          | { __typename: 'AudienceChanged', audience: Audience }
          | { __typename: 'DelegationEnded', status: DelegationStatus, delegation: { id: string } }
          | { __typename: 'Diagnostic', text: string }
          | { __typename: 'EpochEnded', number: number }
          | { __typename: 'EpochStarted', number: number, goal: string | null }
          | { __typename: 'FinalSummary', text: string }
          | { __typename: 'GateVerdict', accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> }
          | { __typename: 'Grounding', source: string, detail: string | null }
          | { __typename: 'MessageAdmitted', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
          | { __typename: 'MessageTaken', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
          | { __typename: 'MessageWithdrawn', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
          | { __typename: 'Plan', steps: Array<{ title: string, state: PlanStepState }> }
          | { __typename: 'Progress', title: string, detail: string | null }
          | { __typename: 'QuestionAnswered', question: { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } }
          | { __typename: 'QuestionAsked', question: { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } }
          | { __typename: 'QuestionWithdrawn' }
          | { __typename: 'RunEnded', run: { id: string, attempt: number, lifecycle: RunLifecycle, error: string | null, result: string | null, markdown: boolean, usage: { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null } | null, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null } }
          | { __typename: 'RunError', text: string, recoverable: boolean }
          | { __typename: 'RunMetadata', model: string | null, target: string | null }
          | { __typename: 'TextAbandoned', pieces: number }
          | { __typename: 'Thinking', text: string }
          | { __typename: 'ToolCall', callId: string, tool: string, group: string | null, input: unknown }
          | { __typename: 'ToolResult', callId: string, output: unknown, failed: boolean | null }
          | { __typename: 'TurnChanged', state: TurnState, reason: Reason | null, turn: { id: string } }
          | { __typename: 'Usage' }
         }>, pageInfo: { hasPreviousPage: boolean, hasNextPage: boolean, startCursor: string | null, endCursor: string | null } } } | null };

export type RunLogQueryVariables = Exact<{
  id: string | number;
  epoch?: number | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type RunLogQuery = { source: { events: { streamCursor: string, nodes: Array<{ id: string, createdAt: string, runId: string | null, epoch: number | null, content:
          | { __typename: 'AllowanceWithdrawn', question: { id: string, answeredBy: string | null, permission: { like: string | null } | null } }
          | { __typename: 'ArtifactStored', artifact: { id: string, name: string } }
          | { __typename: 'AssistantText', text: string, markdown: boolean | null }
          | { __typename: 'AudienceChanged', audience: Audience }
          | { __typename: 'DelegationEnded', status: DelegationStatus, delegation: { id: string } }
          | { __typename: 'Diagnostic', text: string }
          | { __typename: 'EpochEnded', number: number }
          | { __typename: 'EpochStarted', number: number, goal: string | null }
          | { __typename: 'FinalSummary', text: string }
          | { __typename: 'GateVerdict', accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> }
          | { __typename: 'Grounding', source: string, detail: string | null }
          | { __typename: 'MessageAdmitted', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
          | { __typename: 'MessageTaken', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
          | { __typename: 'MessageWithdrawn', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
          | { __typename: 'Plan', steps: Array<{ title: string, state: PlanStepState }> }
          | { __typename: 'Progress', title: string, detail: string | null }
          | { __typename: 'QuestionAnswered', question: { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } }
          | { __typename: 'QuestionAsked', question: { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } }
          | { __typename: 'QuestionWithdrawn' }
          | { __typename: 'RunEnded', run: { id: string, attempt: number, lifecycle: RunLifecycle, error: string | null, result: string | null, markdown: boolean, usage: { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null } | null, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null } }
          | { __typename: 'RunError', text: string, recoverable: boolean }
          | { __typename: 'RunMetadata', model: string | null, target: string | null }
          | { __typename: 'TextAbandoned', pieces: number }
          | { __typename: 'Thinking', text: string }
          | { __typename: 'ToolCall', callId: string, tool: string, group: string | null, input: unknown }
          | { __typename: 'ToolResult', callId: string, output: unknown, failed: boolean | null }
          | { __typename: 'TurnChanged', state: TurnState, reason: Reason | null, turn: { id: string } }
          | { __typename: 'Usage' }
         }>, pageInfo: { hasPreviousPage: boolean, hasNextPage: boolean, startCursor: string | null, endCursor: string | null } } } | null };

export type TurnStartQueryVariables = Exact<{
  id: string | number;
}>;


export type TurnStartQuery = { node:
    | { __typename: 'Archive' }
    | { __typename: 'Artifact' }
    | { __typename: 'Batch' }
    | { __typename: 'Case' }
    | { __typename: 'Collaboration' }
    | { __typename: 'Delegation' }
    | { __typename: 'Message' }
    | { __typename: 'Question' }
    | { __typename: 'Round' }
    | { __typename: 'Run' }
    | { __typename: 'Session' }
    | { __typename: 'Turn', state: TurnState, startsAfter: string | null }
   | null };

export type LogEventsSubscriptionVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
}>;


export type LogEventsSubscription = { sessionEvents: { cursor: string, events: Array<{ id: string, createdAt: string, runId: string | null, epoch: number | null, content:
        | { __typename: 'AllowanceWithdrawn', question: { id: string, answeredBy: string | null, permission: { like: string | null } | null } }
        | { __typename: 'ArtifactStored', artifact: { id: string, name: string } }
        | { __typename: 'AssistantText', text: string, markdown: boolean | null }
        | { __typename: 'AudienceChanged', audience: Audience }
        | { __typename: 'DelegationEnded', status: DelegationStatus, delegation: { id: string } }
        | { __typename: 'Diagnostic', text: string }
        | { __typename: 'EpochEnded', number: number }
        | { __typename: 'EpochStarted', number: number, goal: string | null }
        | { __typename: 'FinalSummary', text: string }
        | { __typename: 'GateVerdict', accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> }
        | { __typename: 'Grounding', source: string, detail: string | null }
        | { __typename: 'MessageAdmitted', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
        | { __typename: 'MessageTaken', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
        | { __typename: 'MessageWithdrawn', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
        | { __typename: 'Plan', steps: Array<{ title: string, state: PlanStepState }> }
        | { __typename: 'Progress', title: string, detail: string | null }
        | { __typename: 'QuestionAnswered', question: { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } }
        | { __typename: 'QuestionAsked', question: { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } }
        | { __typename: 'QuestionWithdrawn' }
        | { __typename: 'RunEnded', run: { id: string, attempt: number, lifecycle: RunLifecycle, error: string | null, result: string | null, markdown: boolean, usage: { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null } | null, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null } }
        | { __typename: 'RunError', text: string, recoverable: boolean }
        | { __typename: 'RunMetadata', model: string | null, target: string | null }
        | { __typename: 'TextAbandoned', pieces: number }
        | { __typename: 'Thinking', text: string }
        | { __typename: 'ToolCall', callId: string, tool: string, group: string | null, input: unknown }
        | { __typename: 'ToolResult', callId: string, output: unknown, failed: boolean | null }
        | { __typename: 'TurnChanged', state: TurnState, reason: Reason | null, turn: { id: string } }
        | { __typename: 'Usage' }
       }> } };

export type RunFactsFragment = { id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } };

export type UsageFragment = { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null };

export type VerdictFragment = { author: string, passed: boolean, note: string | null };

export type RunDetailFragment = { actions: Array<Action>, attempt: number, worker: string | null, createdAt: string, endedAt: string | null, markdown: boolean, error: string | null, id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, verdicts: Array<{ author: string, passed: boolean, note: string | null }>, session: { id: string } | null, delegation: { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null }, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null, metadata: { model: string | null, target: string | null } | null, summary: { text: string } | null, frames: { nodes: Array<{ id: string }> }, usage: { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null } | null, counts: { events: number, toolCalls: number, errors: number }, gate: { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> } | null, epochs: Array<{ number: number, goal: string | null, events: number, toolCalls: number, gate: { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> } | null }>, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } };

export type FileFragment = { id: string, name: string, role: ArtifactRole, mediaType: string, size: number, sha256: string, url: string, cursor: string };

export type RunStateSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type RunStateSubscription = { run: { actions: Array<Action>, attempt: number, worker: string | null, createdAt: string, endedAt: string | null, markdown: boolean, error: string | null, id: string, lifecycle: RunLifecycle, gateOutcome: GateOutcome, verdicts: Array<{ author: string, passed: boolean, note: string | null }>, session: { id: string } | null, delegation: { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null }, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null, metadata: { model: string | null, target: string | null } | null, summary: { text: string } | null, frames: { nodes: Array<{ id: string }> }, usage: { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null } | null, counts: { events: number, toolCalls: number, errors: number }, gate: { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> } | null, epochs: Array<{ number: number, goal: string | null, events: number, toolCalls: number, gate: { accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> } | null }>, artifactCompleteness: { complete: boolean, missing: Array<ArtifactRole> }, evidenceCompleteness: { complete: boolean, gaps: Array<EvidenceGap> }, archival: { archived: boolean, reason: NotArchivedReason | null } } };

export type RunReplyQueryVariables = Exact<{
  id: string | number;
}>;


export type RunReplyQuery = { run: { reply: string | null } | null };

export type RunReplayQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
}>;


export type RunReplayQuery = { run: { events: { nodes: Array<{ id: string, createdAt: string, runId: string | null, epoch: number | null, frame: { id: string } | null, content:
          | { __typename: 'AllowanceWithdrawn', question: { id: string, answeredBy: string | null, permission: { like: string | null } | null } }
          | { __typename: 'ArtifactStored', artifact: { id: string, name: string } }
          | { __typename: 'AssistantText', text: string, markdown: boolean | null }
          | { __typename: 'AudienceChanged', audience: Audience }
          | { __typename: 'DelegationEnded', status: DelegationStatus, delegation: { id: string } }
          | { __typename: 'Diagnostic', text: string }
          | { __typename: 'EpochEnded', number: number }
          | { __typename: 'EpochStarted', number: number, goal: string | null }
          | { __typename: 'FinalSummary', text: string }
          | { __typename: 'GateVerdict', accepted: boolean, score: number | null, checks: Array<{ name: string, passed: boolean, score: number | null, detail: string | null }> }
          | { __typename: 'Grounding', source: string, detail: string | null }
          | { __typename: 'MessageAdmitted', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
          | { __typename: 'MessageTaken', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
          | { __typename: 'MessageWithdrawn', message: { id: string, text: string, sender: string, senderKind: SenderKind, state: MessageState, createdAt: string, attachments: Array<{ name: string }>, turn: { id: string } | null, delegation: { id: string, createdAt: string, admissionTurn: { id: string } | null } } }
          | { __typename: 'Plan', steps: Array<{ title: string, state: PlanStepState }> }
          | { __typename: 'Progress', title: string, detail: string | null }
          | { __typename: 'QuestionAnswered', question: { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } }
          | { __typename: 'QuestionAsked', question: { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } }
          | { __typename: 'QuestionWithdrawn' }
          | { __typename: 'RunEnded', run: { id: string, attempt: number, lifecycle: RunLifecycle, error: string | null, result: string | null, markdown: boolean, usage: { inputTokens: number | null, outputTokens: number | null, totalTokens: number | null, cacheReadTokens: number | null, costUsd: number | null } | null, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null } }
          | { __typename: 'RunError', text: string, recoverable: boolean }
          | { __typename: 'RunMetadata', model: string | null, target: string | null }
          | { __typename: 'TextAbandoned', pieces: number }
          | { __typename: 'Thinking', text: string }
          | { __typename: 'ToolCall', callId: string, tool: string, group: string | null, input: unknown }
          | { __typename: 'ToolResult', callId: string, output: unknown, failed: boolean | null }
          | { __typename: 'TurnChanged', state: TurnState, reason: Reason | null, turn: { id: string } }
          | { __typename: 'Usage' }
         }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type FilesAfterSubscriptionVariables = Exact<{
  id: string | number;
  role?: ArtifactRole | null | undefined;
  after?: string | null | undefined;
}>;


export type FilesAfterSubscription = { run: { artifacts: { nodes: Array<{ id: string }> } } };

export type FilesQueryVariables = Exact<{
  id: string | number;
  role?: ArtifactRole | null | undefined;
  after?: string | null | undefined;
}>;


export type FilesQuery = { run: { artifacts: { nodes: Array<{ id: string, name: string, role: ArtifactRole, mediaType: string, size: number, sha256: string, url: string, cursor: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type OneFileQueryVariables = Exact<{
  id: string | number;
}>;


export type OneFileQuery = { node:
    | { __typename: 'Archive' }
    | { __typename: 'Artifact', id: string, name: string, role: ArtifactRole, mediaType: string, size: number, sha256: string, url: string, cursor: string }
    | { __typename: 'Batch' }
    | { __typename: 'Case' }
    | { __typename: 'Collaboration' }
    | { __typename: 'Delegation' }
    | { __typename: 'Message' }
    | { __typename: 'Question' }
    | { __typename: 'Round' }
    | { __typename: 'Run' }
    | { __typename: 'Session' }
    | { __typename: 'Turn' }
   | null };

export type AttachmentsQueryVariables = Exact<{
  id: string | number;
}>;


export type AttachmentsQuery = { node:
    | { __typename: 'Archive' }
    | { __typename: 'Artifact' }
    | { __typename: 'Batch' }
    | { __typename: 'Case' }
    | { __typename: 'Collaboration' }
    | { __typename: 'Delegation' }
    | { __typename: 'Message', attachments: Array<{ name: string, mediaType: string, size: number, sha256: string, url: string }> }
    | { __typename: 'Question' }
    | { __typename: 'Round' }
    | { __typename: 'Run' }
    | { __typename: 'Session' }
    | { __typename: 'Turn' }
   | null };

export type RunVerdictsQueryVariables = Exact<{
  id: string | number;
}>;


export type RunVerdictsQuery = { run: { verdicts: Array<{ author: string, passed: boolean, note: string | null }> } | null };

export type SetVerdictMutationVariables = Exact<{
  input: RunVerdictSetInput;
}>;


export type SetVerdictMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type HitFragment = { delegation: { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null }, matches: Array<{ field: SearchField, runId: string | null, parts: Array<{ text: string, matched: boolean }>, event: { id: string, cursor: string } | null }> };

export type SearchQueryVariables = Exact<{
  text: string;
  fields?: Array<SearchField> | SearchField | null | undefined;
  filter?: DelegationFilter | null | undefined;
  after?: string | null | undefined;
}>;


export type SearchQuery = { search: { nodes: Array<{ delegation: { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null }, matches: Array<{ field: SearchField, runId: string | null, parts: Array<{ text: string, matched: boolean }>, event: { id: string, cursor: string } | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SessionQueryVariables = Exact<{
  id: string | number;
}>;


export type SessionQuery = { session: { id: string, agent: string, owner: string, visibility: Visibility, actions: Array<Action>, turn: { id: string, state: TurnState, actions: Array<Action>, question: { actions: Array<Action>, id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } | null, messages: Array<{ delegation: { id: string, actions: Array<Action> } }> | null } | null, allowances: Array<{ actions: Array<Action>, id: string, answeredBy: string | null, permission: { like: string | null } | null }>, queue: Array<{ id: string, text: string, sender: string, state: MessageState, delegation: { id: string, actions: Array<Action> } }> } | null };

export type PassFragment = { id: string, subject: string, roles: Array<Role>, agents: Array<string>, device: string | null, createdBy: string, createdAt: string, expiresAt: string | null, lastUsedAt: string | null };

export type PassesQueryVariables = Exact<{
  kind: PassKind;
  after?: string | null | undefined;
}>;


export type PassesQuery = { passes: { nodes: Array<{ id: string, subject: string, roles: Array<Role>, agents: Array<string>, device: string | null, createdBy: string, createdAt: string, expiresAt: string | null, lastUsedAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PeopleQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type PeopleQuery = { people: { nodes: Array<{ subject: string, name: string | null, roles: Array<Role>, lastSeenOn: string, revokedAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PersonNameQueryVariables = Exact<{
  subject: string;
}>;


export type PersonNameQuery = { person: { name: string | null } | null };

export type AuditRecordsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type AuditRecordsQuery = { auditRecords: { nodes: Array<{ id: string, action: AuditAction, access: Access, actor: string | null, target: string | null, createdAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type InviteMutationVariables = Exact<{
  input: InvitationCreateInput;
}>;


export type InviteMutation = { payload: { link: string | null, pass: { expiresAt: string | null } | null, userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type RevokePassMutationVariables = Exact<{
  input: PassRevokeInput;
}>;


export type RevokePassMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type RevokePersonMutationVariables = Exact<{
  input: TokensRevokeInput;
}>;


export type RevokePersonMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type ChatLinkOfferQueryVariables = Exact<{
  code: string;
}>;


export type ChatLinkOfferQuery = { chatLinkOffer: { channel: string, name: string } };

export type ConfirmChatLinkMutationVariables = Exact<{
  input: ChatLinkConfirmInput;
}>;


export type ConfirmChatLinkMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type TotalsFragment = { runs: number, completed: number, failed: number, stopped: number, lost: number, costUsd: number | null, runsWithoutCost: number, tokens: number | null, runsWithoutTokens: number, queuedSeconds: number, runningSeconds: number };

export type UsageReportQueryVariables = Exact<{
  from?: string | null | undefined;
  to?: string | null | undefined;
  timeZone?: string | null | undefined;
  by?: Array<UsageKey> | UsageKey | null | undefined;
  filter?: UsageFilter | null | undefined;
}>;


export type UsageReportQuery = { daily: { days: Array<string>, timeZone: string, rows: Array<{ day: string | null, totals: { runs: number, completed: number, failed: number, stopped: number, lost: number, costUsd: number | null, runsWithoutCost: number, tokens: number | null, runsWithoutTokens: number, queuedSeconds: number, runningSeconds: number } }> }, divided: { rows: Array<{ day: string | null, agent: string | null, person: string | null, model: string | null, label: string | null, totals: { runs: number, completed: number, failed: number, stopped: number, lost: number, costUsd: number | null, runsWithoutCost: number, tokens: number | null, runsWithoutTokens: number, queuedSeconds: number, runningSeconds: number } }>, withheld: { runs: number, completed: number, failed: number, stopped: number, lost: number, costUsd: number | null, runsWithoutCost: number, tokens: number | null, runsWithoutTokens: number, queuedSeconds: number, runningSeconds: number } | null, total: { runs: number, completed: number, failed: number, stopped: number, lost: number, costUsd: number | null, runsWithoutCost: number, tokens: number | null, runsWithoutTokens: number, queuedSeconds: number, runningSeconds: number } } };

export type WebhookFragment = { id: string, url: string, events: Array<WebhookEventType>, statuses: Array<DelegationStatus> | null, agent: string | null, onlyOwn: boolean, withContent: boolean, disabled: WebhookDisabledReason | null, backlog: number, createdAt: string };

export type WebhooksQueryVariables = Exact<{ [key: string]: never; }>;


export type WebhooksQuery = { webhooks: Array<{ id: string, url: string, events: Array<WebhookEventType>, statuses: Array<DelegationStatus> | null, agent: string | null, onlyOwn: boolean, withContent: boolean, disabled: WebhookDisabledReason | null, backlog: number, createdAt: string }> };

export type DeliveriesQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
}>;


export type DeliveriesQuery = { webhook: { deliveries: { nodes: Array<{ id: string, event: WebhookEventType, objectId: string, state: WebhookDeliveryState, attempts: number, error: string | null, nextAttemptAt: string | null, createdAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type AddWebhookMutationVariables = Exact<{
  input: WebhookCreateInput;
}>;


export type AddWebhookMutation = { payload: { secret: string | null, userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type RotateSecretMutationVariables = Exact<{
  input: WebhookInput;
}>;


export type RotateSecretMutation = { payload: { secret: string | null, userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type EnableWebhookMutationVariables = Exact<{
  input: WebhookInput;
}>;


export type EnableWebhookMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type RedeliverMutationVariables = Exact<{
  input: WebhookRedeliverInput;
}>;


export type RedeliverMutation = { payload: { count: number, userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type DeleteWebhookMutationVariables = Exact<{
  input: WebhookInput;
}>;


export type DeleteWebhookMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type WorkFragment = { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null };

export type QuestionFragment = { id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null };

export type OpenQuestionFragment = { actions: Array<Action>, id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null };

export type AllowanceFragment = { id: string, answeredBy: string | null, permission: { like: string | null } | null };

export type AttemptFragment = { id: string, attempt: number, worker: string | null, tookOverFrom: string | null, lifecycle: RunLifecycle, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null, archive: { id: string, label: string } | null };

export type WorkDetailFragment = { actions: Array<Action>, error: string | null, waitsFor: Wait | null, priority: number | null, notBefore: string | null, model: string | null, id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null, dependencies: Array<{ delegation: { id: string } }> | null, limits: { costUsd: number | null, tokens: number | null, seconds: number | null } | null, labels: Array<{ key: string, value: string }> | null, totals: { runs: number, costUsd: number | null, runsWithoutCost: number } | null, session: { worker: string | null, ref: string | null } | null, admissionTurn: { id: string } | null, turn: { id: string, state: TurnState, retryAt: string | null, question: { actions: Array<Action>, id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } | null, runs: Array<{ id: string, attempt: number, worker: string | null, tookOverFrom: string | null, lifecycle: RunLifecycle, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null, archive: { id: string, label: string } | null }> | null } | null, timeline: { nodes: Array<{ revision: number, status: DelegationStatus, reason: Reason | null, actor: string | null, createdAt: string }> }, origin: { id: string } | null, batch: { id: string } | null, round: { number: number, collaboration: { id: string } } | null, parent: { id: string } | null, supersedes: { id: string } | null, supersededBy: { id: string } | null, workProgress: { origin: { id: string } | null, supersedes: { id: string } | null, supersededBy: { id: string } | null } | null };

export type WorkListQueryVariables = Exact<{
  filter?: DelegationFilter | null | undefined;
  after?: string | null | undefined;
}>;


export type WorkListQuery = { delegations: { streamCursor: string, nodes: Array<{ id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type WorkChangesSubscriptionVariables = Exact<{
  filter?: DelegationFilter | null | undefined;
  after?: string | null | undefined;
}>;


export type WorkChangesSubscription = { changes: { removedIds: Array<string>, cursor: string, rows: Array<{ id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null }> } };

export type OneWorkQueryVariables = Exact<{
  id: string | number;
}>;


export type OneWorkQuery = { delegation: { brief: string | null, id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null, turn: { messages: Array<{ text: string, delegation: { id: string } }> | null } | null } | null };

export type WorkStateSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type WorkStateSubscription = { delegation: { actions: Array<Action>, error: string | null, waitsFor: Wait | null, priority: number | null, notBefore: string | null, model: string | null, id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null, dependencies: Array<{ delegation: { id: string } }> | null, limits: { costUsd: number | null, tokens: number | null, seconds: number | null } | null, labels: Array<{ key: string, value: string }> | null, totals: { runs: number, costUsd: number | null, runsWithoutCost: number } | null, session: { worker: string | null, ref: string | null } | null, admissionTurn: { id: string } | null, turn: { id: string, state: TurnState, retryAt: string | null, question: { actions: Array<Action>, id: string, prompt: string, takesSeveral: boolean, takesOwnWords: boolean, answer: string | null, answeredBy: string | null, automatic: boolean, options: Array<{ label: string, description: string | null }>, permission: { heading: string, command: string | null, arguments: string | null, like: string | null, edits: Array<{ path: string, diff: string }> } | null } | null, runs: Array<{ id: string, attempt: number, worker: string | null, tookOverFrom: string | null, lifecycle: RunLifecycle, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null, archive: { id: string, label: string } | null }> | null } | null, timeline: { nodes: Array<{ revision: number, status: DelegationStatus, reason: Reason | null, actor: string | null, createdAt: string }> }, origin: { id: string } | null, batch: { id: string } | null, round: { number: number, collaboration: { id: string } } | null, parent: { id: string } | null, supersedes: { id: string } | null, supersededBy: { id: string } | null, workProgress: { origin: { id: string } | null, supersedes: { id: string } | null, supersededBy: { id: string } | null } | null } };

export type AttemptStateSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type AttemptStateSubscription = { run: { id: string, attempt: number, worker: string | null, tookOverFrom: string | null, lifecycle: RunLifecycle, changes: { runId: string, problem: string | null, conversation: { fileCount: number, additions: number, deletions: number } } | null, archive: { id: string, label: string } | null } };

export type StepsSubscriptionVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
}>;


export type StepsSubscription = { workProgress: { ending: DelegationStatus | null, report: string | null, reportTruncated: boolean, reportMarkdown: boolean, cursor: string, steps: Array<{ id: string, title: string, createdAt: string, inOwnTurn: boolean }> } };

export type AgentsSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type AgentsSubscription = { agents: Array<{ name: string, served: boolean, queued: number, running: number, waiting: number, workers: Array<{ name: string, confined: boolean, fault: string | null, pausedUntil: string | null }> }> };

export type DelegateMutationVariables = Exact<{
  input: DelegationCreateInput;
}>;


export type DelegateMutation = { payload: { delegation: { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null } | null, userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type SteerMutationVariables = Exact<{
  input: DelegationSteerInput;
}>;


export type SteerMutation = { payload: { delegation: { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null } | null, userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type StopMutationVariables = Exact<{
  input: DelegationStopInput;
}>;


export type StopMutation = { payload: { outcome: StopOutcome | null, userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type StopTurnMutationVariables = Exact<{
  input: TurnStopInput;
}>;


export type StopTurnMutation = { payload: { outcome: StopOutcome | null, userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type CorrectMutationVariables = Exact<{
  input: DelegationCorrectInput;
}>;


export type CorrectMutation = { payload: { delegation: { id: string, status: DelegationStatus, reason: Reason | null, access: Access, createdAt: string, erasedAt: string | null, agent: string | null, requester: string | null, name: string | null, sessionId: string | null, visibility: Visibility | null } | null, userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type ResumeMutationVariables = Exact<{
  input: DelegationResumeInput;
}>;


export type ResumeMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type PrioritizeMutationVariables = Exact<{
  input: DelegationPrioritizeInput;
}>;


export type PrioritizeMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type AnswerMutationVariables = Exact<{
  input: QuestionAnswerInput;
}>;


export type AnswerMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type AllowancesQueryVariables = Exact<{
  id: string | number;
}>;


export type AllowancesQuery = { delegation: { turn: { allowances: Array<{ actions: Array<Action>, id: string, answeredBy: string | null, permission: { like: string | null } | null }> | null } | null } | null };

export type DisallowMutationVariables = Exact<{
  input: AllowanceWithdrawInput;
}>;


export type DisallowMutation = { payload: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const RefusalFragmentDoc = new TypedDocumentString(`
    fragment Refusal on UserError {
  code
  message
}
    `, {"fragmentName":"Refusal"}) as unknown as TypedDocumentString<RefusalFragment, unknown>;
export const NextPageFragmentDoc = new TypedDocumentString(`
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"NextPage"}) as unknown as TypedDocumentString<NextPageFragment, unknown>;
export const RunFactsFragmentDoc = new TypedDocumentString(`
    fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
    `, {"fragmentName":"RunFacts"}) as unknown as TypedDocumentString<RunFactsFragment, unknown>;
export const CaseFragmentDoc = new TypedDocumentString(`
    fragment Case on Case {
  id
  name
  visibility
  latest {
    id
    version
    createdAt
    run {
      ...RunFacts
      renders: artifacts(role: RENDER, first: 1) {
        nodes {
          id
          mediaType
          url
        }
      }
      outputs: artifacts(role: OUTPUT, first: 1) {
        nodes {
          id
          mediaType
          url
        }
      }
    }
  }
}
    fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}`, {"fragmentName":"Case"}) as unknown as TypedDocumentString<CaseFragment, unknown>;
export const ListedVersionFragmentDoc = new TypedDocumentString(`
    fragment ListedVersion on Archive {
  id
  version
  createdAt
  run {
    ...RunFacts
  }
}
    fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}`, {"fragmentName":"ListedVersion"}) as unknown as TypedDocumentString<ListedVersionFragment, unknown>;
export const VerdictFragmentDoc = new TypedDocumentString(`
    fragment Verdict on RunVerdict {
  author
  passed
  note
}
    `, {"fragmentName":"Verdict"}) as unknown as TypedDocumentString<VerdictFragment, unknown>;
export const WorkFragmentDoc = new TypedDocumentString(`
    fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}
    `, {"fragmentName":"Work"}) as unknown as TypedDocumentString<WorkFragment, unknown>;
export const LineCountsFragmentDoc = new TypedDocumentString(`
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
    `, {"fragmentName":"LineCounts"}) as unknown as TypedDocumentString<LineCountsFragment, unknown>;
export const ChangesLinkFragmentDoc = new TypedDocumentString(`
    fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}`, {"fragmentName":"ChangesLink"}) as unknown as TypedDocumentString<ChangesLinkFragment, unknown>;
export const UsageFragmentDoc = new TypedDocumentString(`
    fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
    `, {"fragmentName":"Usage"}) as unknown as TypedDocumentString<UsageFragment, unknown>;
export const GateFragmentDoc = new TypedDocumentString(`
    fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
    `, {"fragmentName":"Gate"}) as unknown as TypedDocumentString<GateFragment, unknown>;
export const RunDetailFragmentDoc = new TypedDocumentString(`
    fragment RunDetail on Run {
  ...RunFacts
  actions
  verdicts {
    ...Verdict
  }
  attempt
  worker
  createdAt
  endedAt
  markdown
  error
  session {
    id
  }
  delegation {
    ...Work
  }
  changes {
    ...ChangesLink
  }
  metadata {
    model
    target
  }
  summary {
    text
  }
  frames: artifacts(role: FRAME, first: 1) {
    nodes {
      id
    }
  }
  usage {
    ...Usage
  }
  counts {
    events
    toolCalls
    errors
  }
  gate {
    ...Gate
  }
  epochs {
    number
    goal
    events
    toolCalls
    gate {
      ...Gate
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`, {"fragmentName":"RunDetail"}) as unknown as TypedDocumentString<RunDetailFragment, unknown>;
export const VersionFragmentDoc = new TypedDocumentString(`
    fragment Version on Archive {
  id
  caseId
  caseName
  version
  label
  createdAt
  actions
  run {
    ...RunDetail
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}
fragment RunDetail on Run {
  ...RunFacts
  actions
  verdicts {
    ...Verdict
  }
  attempt
  worker
  createdAt
  endedAt
  markdown
  error
  session {
    id
  }
  delegation {
    ...Work
  }
  changes {
    ...ChangesLink
  }
  metadata {
    model
    target
  }
  summary {
    text
  }
  frames: artifacts(role: FRAME, first: 1) {
    nodes {
      id
    }
  }
  usage {
    ...Usage
  }
  counts {
    events
    toolCalls
    errors
  }
  gate {
    ...Gate
  }
  epochs {
    number
    goal
    events
    toolCalls
    gate {
      ...Gate
    }
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`, {"fragmentName":"Version"}) as unknown as TypedDocumentString<VersionFragment, unknown>;
export const ComparedVersionFragmentDoc = new TypedDocumentString(`
    fragment ComparedVersion on Archive {
  ...Version
  run {
    brief
    reply
  }
}
    fragment Version on Archive {
  id
  caseId
  caseName
  version
  label
  createdAt
  actions
  run {
    ...RunDetail
  }
}
fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}
fragment RunDetail on Run {
  ...RunFacts
  actions
  verdicts {
    ...Verdict
  }
  attempt
  worker
  createdAt
  endedAt
  markdown
  error
  session {
    id
  }
  delegation {
    ...Work
  }
  changes {
    ...ChangesLink
  }
  metadata {
    model
    target
  }
  summary {
    text
  }
  frames: artifacts(role: FRAME, first: 1) {
    nodes {
      id
    }
  }
  usage {
    ...Usage
  }
  counts {
    events
    toolCalls
    errors
  }
  gate {
    ...Gate
  }
  epochs {
    number
    goal
    events
    toolCalls
    gate {
      ...Gate
    }
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`, {"fragmentName":"ComparedVersion"}) as unknown as TypedDocumentString<ComparedVersionFragment, unknown>;
export const WaitingFragmentDoc = new TypedDocumentString(`
    fragment Waiting on Delegation {
  id
  createdAt
}
    `, {"fragmentName":"Waiting"}) as unknown as TypedDocumentString<WaitingFragment, unknown>;
export const NewsFragmentDoc = new TypedDocumentString(`
    fragment News on Delegation {
  id
  status
  erasedAt
  turn {
    id
    question {
      id
      open
    }
  }
  parent {
    id
  }
  batch {
    id
    revision
    ended
  }
}
    `, {"fragmentName":"News"}) as unknown as TypedDocumentString<NewsFragment, unknown>;
export const BatchFragmentDoc = new TypedDocumentString(`
    fragment Batch on Batch {
  id
  title
  agent
  owner
  visibility
  concurrency
  createdAt
  ended
  counts {
    total
    accepted
    running
    waiting
    recovering
    completed
    failed
    aborted
  }
}
    `, {"fragmentName":"Batch"}) as unknown as TypedDocumentString<BatchFragment, unknown>;
export const SideFragmentDoc = new TypedDocumentString(`
    fragment Side on ComparedBatch {
  batch {
    id
    title
    agent
  }
  trials
  passed
  leftOut
  passRate
  passRateLow
  passRateHigh
  totals {
    costUsd
    runsWithoutCost
    runningSeconds
  }
}
    `, {"fragmentName":"Side"}) as unknown as TypedDocumentString<SideFragment, unknown>;
export const TrialFragmentDoc = new TypedDocumentString(`
    fragment Trial on Trial {
  delegation {
    id
    status
    reason
  }
  passed
  runId
  gateOutcome
  score
  verdict {
    ...Verdict
  }
  totals {
    costUsd
    runsWithoutCost
    runningSeconds
  }
}
    fragment Verdict on RunVerdict {
  author
  passed
  note
}`, {"fragmentName":"Trial"}) as unknown as TypedDocumentString<TrialFragment, unknown>;
export const BudgetFragmentDoc = new TypedDocumentString(`
    fragment Budget on Budget {
  id
  agent
  person
  costUsd
  tokens
  spent {
    costUsd
    tokens
  }
  percent
  warning
  resetsAt
  uncountedAgents
}
    `, {"fragmentName":"Budget"}) as unknown as TypedDocumentString<BudgetFragment, unknown>;
export const ChangedFileFragmentDoc = new TypedDocumentString(`
    fragment ChangedFile on ChangedFile {
  path
  oldPath
  change
  additions
  deletions
}
    `, {"fragmentName":"ChangedFile"}) as unknown as TypedDocumentString<ChangedFileFragment, unknown>;
export const DeltaFragmentDoc = new TypedDocumentString(`
    fragment Delta on Delta {
  ...LineCounts
  from
  commits {
    hash
    subject
  }
  commitCount
  files {
    ...ChangedFile
  }
  diff {
    size
    sha256
    url
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangedFile on ChangedFile {
  path
  oldPath
  change
  additions
  deletions
}`, {"fragmentName":"Delta"}) as unknown as TypedDocumentString<DeltaFragment, unknown>;
export const ChangesFragmentDoc = new TypedDocumentString(`
    fragment Changes on Changes {
  runId
  savedAt
  final
  problem
  branch
  turn {
    ...Delta
  }
  conversation {
    ...Delta
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangedFile on ChangedFile {
  path
  oldPath
  change
  additions
  deletions
}
fragment Delta on Delta {
  ...LineCounts
  from
  commits {
    hash
    subject
  }
  commitCount
  files {
    ...ChangedFile
  }
  diff {
    size
    sha256
    url
  }
}`, {"fragmentName":"Changes"}) as unknown as TypedDocumentString<ChangesFragment, unknown>;
export const CollaborationFragmentDoc = new TypedDocumentString(`
    fragment Collaboration on Collaboration {
  id
  status
  revision
  access
  updatedAt
  title
  owner
  visibility
  implementer
  reviewer
  createdAt
  work {
    id
    status
    reason
  }
  round {
    id
    number
  }
}
    `, {"fragmentName":"Collaboration"}) as unknown as TypedDocumentString<CollaborationFragment, unknown>;
export const RoundFragmentDoc = new TypedDocumentString(`
    fragment Round on Round {
  id
  number
  createdAt
  findings
  delegation {
    id
  }
  review {
    id
  }
}
    `, {"fragmentName":"Round"}) as unknown as TypedDocumentString<RoundFragment, unknown>;
export const MessageFragmentDoc = new TypedDocumentString(`
    fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
    `, {"fragmentName":"Message"}) as unknown as TypedDocumentString<MessageFragment, unknown>;
export const QuestionFragmentDoc = new TypedDocumentString(`
    fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
    `, {"fragmentName":"Question"}) as unknown as TypedDocumentString<QuestionFragment, unknown>;
export const AllowanceFragmentDoc = new TypedDocumentString(`
    fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}
    `, {"fragmentName":"Allowance"}) as unknown as TypedDocumentString<AllowanceFragment, unknown>;
export const LogEventFragmentDoc = new TypedDocumentString(`
    fragment LogEvent on Event {
  id
  createdAt
  runId
  epoch
  content {
    __typename
    ... on AssistantText {
      text
      markdown
    }
    ... on TextAbandoned {
      pieces
    }
    ... on Thinking {
      text
    }
    ... on Diagnostic {
      text
    }
    ... on Progress {
      title
      detail
    }
    ... on Plan {
      steps {
        title
        state
      }
    }
    ... on ToolCall {
      callId
      tool
      group
      input
    }
    ... on ToolResult {
      callId
      output
      failed
    }
    ... on RunMetadata {
      model
      target
    }
    ... on Grounding {
      source
      detail
    }
    ... on EpochStarted {
      number
      goal
    }
    ... on EpochEnded {
      number
    }
    ...Gate
    ... on RunError {
      text
      recoverable
    }
    ... on FinalSummary {
      text
    }
    ... on MessageAdmitted {
      message {
        ...Message
      }
    }
    ... on MessageTaken {
      message {
        ...Message
      }
    }
    ... on MessageWithdrawn {
      message {
        ...Message
      }
    }
    ... on QuestionAnswered {
      question {
        ...Question
      }
    }
    ... on QuestionAsked {
      question {
        ...Question
      }
    }
    ... on AllowanceWithdrawn {
      question {
        ...Allowance
      }
    }
    ... on ArtifactStored {
      artifact {
        id
        name
      }
    }
    ... on RunEnded {
      run {
        id
        attempt
        lifecycle
        error
        result
        markdown
        usage {
          ...Usage
        }
        changes {
          ...ChangesLink
        }
      }
    }
    ... on TurnChanged {
      state
      reason
      turn {
        id
      }
    }
    ... on DelegationEnded {
      status
      delegation {
        id
      }
    }
    ... on AudienceChanged {
      audience
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`, {"fragmentName":"LogEvent"}) as unknown as TypedDocumentString<LogEventFragment, unknown>;
export const LogPageFragmentDoc = new TypedDocumentString(`
    fragment LogPage on EventConnection {
  nodes {
    ...LogEvent
  }
  pageInfo {
    hasPreviousPage
    hasNextPage
    startCursor
    endCursor
  }
  streamCursor
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment LogEvent on Event {
  id
  createdAt
  runId
  epoch
  content {
    __typename
    ... on AssistantText {
      text
      markdown
    }
    ... on TextAbandoned {
      pieces
    }
    ... on Thinking {
      text
    }
    ... on Diagnostic {
      text
    }
    ... on Progress {
      title
      detail
    }
    ... on Plan {
      steps {
        title
        state
      }
    }
    ... on ToolCall {
      callId
      tool
      group
      input
    }
    ... on ToolResult {
      callId
      output
      failed
    }
    ... on RunMetadata {
      model
      target
    }
    ... on Grounding {
      source
      detail
    }
    ... on EpochStarted {
      number
      goal
    }
    ... on EpochEnded {
      number
    }
    ...Gate
    ... on RunError {
      text
      recoverable
    }
    ... on FinalSummary {
      text
    }
    ... on MessageAdmitted {
      message {
        ...Message
      }
    }
    ... on MessageTaken {
      message {
        ...Message
      }
    }
    ... on MessageWithdrawn {
      message {
        ...Message
      }
    }
    ... on QuestionAnswered {
      question {
        ...Question
      }
    }
    ... on QuestionAsked {
      question {
        ...Question
      }
    }
    ... on AllowanceWithdrawn {
      question {
        ...Allowance
      }
    }
    ... on ArtifactStored {
      artifact {
        id
        name
      }
    }
    ... on RunEnded {
      run {
        id
        attempt
        lifecycle
        error
        result
        markdown
        usage {
          ...Usage
        }
        changes {
          ...ChangesLink
        }
      }
    }
    ... on TurnChanged {
      state
      reason
      turn {
        id
      }
    }
    ... on DelegationEnded {
      status
      delegation {
        id
      }
    }
    ... on AudienceChanged {
      audience
    }
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`, {"fragmentName":"LogPage"}) as unknown as TypedDocumentString<LogPageFragment, unknown>;
export const FileFragmentDoc = new TypedDocumentString(`
    fragment File on Artifact {
  id
  name
  role
  mediaType
  size
  sha256
  url
  cursor
}
    `, {"fragmentName":"File"}) as unknown as TypedDocumentString<FileFragment, unknown>;
export const HitFragmentDoc = new TypedDocumentString(`
    fragment Hit on SearchHit {
  delegation {
    ...Work
  }
  matches {
    field
    runId
    parts {
      text
      matched
    }
    event {
      id
      cursor
    }
  }
}
    fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`, {"fragmentName":"Hit"}) as unknown as TypedDocumentString<HitFragment, unknown>;
export const PassFragmentDoc = new TypedDocumentString(`
    fragment Pass on Pass {
  id
  subject
  roles
  agents
  device
  createdBy
  createdAt
  expiresAt
  lastUsedAt
}
    `, {"fragmentName":"Pass"}) as unknown as TypedDocumentString<PassFragment, unknown>;
export const TotalsFragmentDoc = new TypedDocumentString(`
    fragment Totals on Totals {
  runs
  completed
  failed
  stopped
  lost
  costUsd
  runsWithoutCost
  tokens
  runsWithoutTokens
  queuedSeconds
  runningSeconds
}
    `, {"fragmentName":"Totals"}) as unknown as TypedDocumentString<TotalsFragment, unknown>;
export const WebhookFragmentDoc = new TypedDocumentString(`
    fragment Webhook on Webhook {
  id
  url
  events
  statuses
  agent
  onlyOwn
  withContent
  disabled
  backlog
  createdAt
}
    `, {"fragmentName":"Webhook"}) as unknown as TypedDocumentString<WebhookFragment, unknown>;
export const OpenQuestionFragmentDoc = new TypedDocumentString(`
    fragment OpenQuestion on Question {
  ...Question
  actions
}
    fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}`, {"fragmentName":"OpenQuestion"}) as unknown as TypedDocumentString<OpenQuestionFragment, unknown>;
export const AttemptFragmentDoc = new TypedDocumentString(`
    fragment Attempt on Run {
  id
  attempt
  worker
  tookOverFrom
  lifecycle
  changes {
    ...ChangesLink
  }
  archive {
    id
    label
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}`, {"fragmentName":"Attempt"}) as unknown as TypedDocumentString<AttemptFragment, unknown>;
export const WorkDetailFragmentDoc = new TypedDocumentString(`
    fragment WorkDetail on Delegation {
  ...Work
  actions
  error
  waitsFor
  priority
  dependencies {
    delegation {
      id
    }
  }
  notBefore
  limits {
    costUsd
    tokens
    seconds
  }
  model
  labels {
    key
    value
  }
  totals {
    runs
    costUsd
    runsWithoutCost
  }
  session {
    worker
    ref
  }
  admissionTurn {
    id
  }
  turn {
    id
    state
    retryAt
    question {
      ...OpenQuestion
    }
    runs {
      ...Attempt
    }
  }
  timeline(first: 500) {
    nodes {
      revision
      status
      reason
      actor
      createdAt
    }
  }
  origin {
    id
  }
  batch {
    id
  }
  round {
    number
    collaboration {
      id
    }
  }
  parent {
    id
  }
  supersedes {
    id
  }
  supersededBy {
    id
  }
  workProgress {
    origin {
      id
    }
    supersedes {
      id
    }
    supersededBy {
      id
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment OpenQuestion on Question {
  ...Question
  actions
}
fragment Attempt on Run {
  id
  attempt
  worker
  tookOverFrom
  lifecycle
  changes {
    ...ChangesLink
  }
  archive {
    id
    label
  }
}`, {"fragmentName":"WorkDetail"}) as unknown as TypedDocumentString<WorkDetailFragment, unknown>;
export const ViewerDocument = new TypedDocumentString(`
    query Viewer {
  viewer {
    subject
    name
    workspace
    roles
    passId
    revokedAt
    actions
  }
}
    `) as unknown as TypedDocumentString<ViewerQuery, ViewerQueryVariables>;
export const CasesDocument = new TypedDocumentString(`
    query Cases($after: String) {
  cases(first: 24, after: $after) {
    nodes {
      ...Case
    }
    pageInfo {
      ...NextPage
    }
    streamCursor
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Case on Case {
  id
  name
  visibility
  latest {
    id
    version
    createdAt
    run {
      ...RunFacts
      renders: artifacts(role: RENDER, first: 1) {
        nodes {
          id
          mediaType
          url
        }
      }
      outputs: artifacts(role: OUTPUT, first: 1) {
        nodes {
          id
          mediaType
          url
        }
      }
    }
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}`) as unknown as TypedDocumentString<CasesQuery, CasesQueryVariables>;
export const CaseChangesDocument = new TypedDocumentString(`
    subscription CaseChanges($after: String) {
  changes: caseChanges(after: $after) {
    rows: cases {
      ...Case
    }
    removedIds
    cursor
  }
}
    fragment Case on Case {
  id
  name
  visibility
  latest {
    id
    version
    createdAt
    run {
      ...RunFacts
      renders: artifacts(role: RENDER, first: 1) {
        nodes {
          id
          mediaType
          url
        }
      }
      outputs: artifacts(role: OUTPUT, first: 1) {
        nodes {
          id
          mediaType
          url
        }
      }
    }
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}`) as unknown as TypedDocumentString<CaseChangesSubscription, CaseChangesSubscriptionVariables>;
export const CaseJobDocument = new TypedDocumentString(`
    query CaseJob($id: ID!) {
  node(id: $id) {
    __typename
    ... on Case {
      latest {
        run {
          brief
          delegation {
            expectedRoles
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<CaseJobQuery, CaseJobQueryVariables>;
export const VersionsDocument = new TypedDocumentString(`
    query Versions($id: ID!, $after: String) {
  node(id: $id) {
    __typename
    ... on Case {
      versions(newestFirst: true, first: 20, after: $after) {
        nodes {
          ...ListedVersion
        }
        pageInfo {
          ...NextPage
        }
        streamCursor
      }
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment ListedVersion on Archive {
  id
  version
  createdAt
  run {
    ...RunFacts
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}`) as unknown as TypedDocumentString<VersionsQuery, VersionsQueryVariables>;
export const VersionChangesDocument = new TypedDocumentString(`
    subscription VersionChanges($id: ID!, $after: String) {
  changes: archiveChanges(caseId: $id, after: $after) {
    rows: archives {
      ...ListedVersion
    }
    removedIds
    cursor
  }
}
    fragment ListedVersion on Archive {
  id
  version
  createdAt
  run {
    ...RunFacts
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}`) as unknown as TypedDocumentString<VersionChangesSubscription, VersionChangesSubscriptionVariables>;
export const VersionDocument = new TypedDocumentString(`
    query Version($id: ID!) {
  archive(id: $id) {
    ...Version
  }
}
    fragment Version on Archive {
  id
  caseId
  caseName
  version
  label
  createdAt
  actions
  run {
    ...RunDetail
  }
}
fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}
fragment RunDetail on Run {
  ...RunFacts
  actions
  verdicts {
    ...Verdict
  }
  attempt
  worker
  createdAt
  endedAt
  markdown
  error
  session {
    id
  }
  delegation {
    ...Work
  }
  changes {
    ...ChangesLink
  }
  metadata {
    model
    target
  }
  summary {
    text
  }
  frames: artifacts(role: FRAME, first: 1) {
    nodes {
      id
    }
  }
  usage {
    ...Usage
  }
  counts {
    events
    toolCalls
    errors
  }
  gate {
    ...Gate
  }
  epochs {
    number
    goal
    events
    toolCalls
    gate {
      ...Gate
    }
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`) as unknown as TypedDocumentString<VersionQuery, VersionQueryVariables>;
export const ComparedVersionDocument = new TypedDocumentString(`
    query ComparedVersion($id: ID!) {
  archive(id: $id) {
    ...ComparedVersion
  }
}
    fragment Version on Archive {
  id
  caseId
  caseName
  version
  label
  createdAt
  actions
  run {
    ...RunDetail
  }
}
fragment ComparedVersion on Archive {
  ...Version
  run {
    brief
    reply
  }
}
fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}
fragment RunDetail on Run {
  ...RunFacts
  actions
  verdicts {
    ...Verdict
  }
  attempt
  worker
  createdAt
  endedAt
  markdown
  error
  session {
    id
  }
  delegation {
    ...Work
  }
  changes {
    ...ChangesLink
  }
  metadata {
    model
    target
  }
  summary {
    text
  }
  frames: artifacts(role: FRAME, first: 1) {
    nodes {
      id
    }
  }
  usage {
    ...Usage
  }
  counts {
    events
    toolCalls
    errors
  }
  gate {
    ...Gate
  }
  epochs {
    number
    goal
    events
    toolCalls
    gate {
      ...Gate
    }
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`) as unknown as TypedDocumentString<ComparedVersionQuery, ComparedVersionQueryVariables>;
export const RerunDocument = new TypedDocumentString(`
    mutation Rerun($input: ArchiveRerunInput!) {
  payload: archiveRerun(input: $input) {
    delegation {
      ...Work
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`) as unknown as TypedDocumentString<RerunMutation, RerunMutationVariables>;
export const DeleteVersionDocument = new TypedDocumentString(`
    mutation DeleteVersion($input: ArchiveDeleteInput!) {
  payload: archiveDelete(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<DeleteVersionMutation, DeleteVersionMutationVariables>;
export const WaitingListDocument = new TypedDocumentString(`
    query WaitingList($after: String) {
  delegations(filter: {waitingForMe: true}, first: 99, after: $after) {
    nodes {
      ...Waiting
    }
    pageInfo {
      ...NextPage
    }
    streamCursor
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Waiting on Delegation {
  id
  createdAt
}`) as unknown as TypedDocumentString<WaitingListQuery, WaitingListQueryVariables>;
export const WaitingChangesDocument = new TypedDocumentString(`
    subscription WaitingChanges($after: String) {
  changes: delegationChanges(filter: {waitingForMe: true}, after: $after) {
    rows: delegations {
      ...Waiting
    }
    removedIds
    cursor
  }
}
    fragment Waiting on Delegation {
  id
  createdAt
}`) as unknown as TypedDocumentString<WaitingChangesSubscription, WaitingChangesSubscriptionVariables>;
export const NewsStartDocument = new TypedDocumentString(`
    query NewsStart {
  delegations(first: 1) {
    streamCursor
  }
}
    `) as unknown as TypedDocumentString<NewsStartQuery, NewsStartQueryVariables>;
export const OwnNewsDocument = new TypedDocumentString(`
    subscription OwnNews($subject: String!, $after: String) {
  delegationChanges(
    filter: {requester: $subject, statuses: [WAITING, COMPLETED, FAILED, ABORTED]}
    after: $after
  ) {
    delegations {
      ...News
    }
    cursor
  }
}
    fragment News on Delegation {
  id
  status
  erasedAt
  turn {
    id
    question {
      id
      open
    }
  }
  parent {
    id
  }
  batch {
    id
    revision
    ended
  }
}`) as unknown as TypedDocumentString<OwnNewsSubscription, OwnNewsSubscriptionVariables>;
export const BatchesDocument = new TypedDocumentString(`
    query Batches($after: String) {
  batches(after: $after) {
    nodes {
      ...Batch
    }
    pageInfo {
      ...NextPage
    }
    streamCursor
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Batch on Batch {
  id
  title
  agent
  owner
  visibility
  concurrency
  createdAt
  ended
  counts {
    total
    accepted
    running
    waiting
    recovering
    completed
    failed
    aborted
  }
}`) as unknown as TypedDocumentString<BatchesQuery, BatchesQueryVariables>;
export const BatchChangesDocument = new TypedDocumentString(`
    subscription BatchChanges($after: String) {
  changes: batchChanges(after: $after) {
    rows: batches {
      ...Batch
    }
    removedIds
    cursor
  }
}
    fragment Batch on Batch {
  id
  title
  agent
  owner
  visibility
  concurrency
  createdAt
  ended
  counts {
    total
    accepted
    running
    waiting
    recovering
    completed
    failed
    aborted
  }
}`) as unknown as TypedDocumentString<BatchChangesSubscription, BatchChangesSubscriptionVariables>;
export const BatchStateDocument = new TypedDocumentString(`
    subscription BatchState($id: ID!) {
  batch(id: $id) {
    ...Batch
    actions
    items {
      id
      status
      reason
      caseName
      sessionId
      turn {
        runs {
          id
          gateOutcome
          archive {
            id
            version
          }
        }
      }
    }
    leadRun {
      id
      session {
        id
      }
      delegation {
        id
        caseName
      }
    }
  }
}
    fragment Batch on Batch {
  id
  title
  agent
  owner
  visibility
  concurrency
  createdAt
  ended
  counts {
    total
    accepted
    running
    waiting
    recovering
    completed
    failed
    aborted
  }
}`) as unknown as TypedDocumentString<BatchStateSubscription, BatchStateSubscriptionVariables>;
export const StartBatchDocument = new TypedDocumentString(`
    mutation StartBatch($input: BatchCreateInput!) {
  payload: batchCreate(input: $input) {
    batch {
      id
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<StartBatchMutation, StartBatchMutationVariables>;
export const StopBatchDocument = new TypedDocumentString(`
    mutation StopBatch($input: BatchStopInput!) {
  payload: batchStop(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<StopBatchMutation, StopBatchMutationVariables>;
export const BatchComparisonDocument = new TypedDocumentString(`
    query BatchComparison($a: ID!, $b: ID!, $byVerdict: Boolean) {
  batchComparison(a: $a, b: $b, byVerdict: $byVerdict) {
    a {
      ...Side
    }
    b {
      ...Side
    }
    cases {
      name
      counts
      differs
      a {
        ...Trial
      }
      b {
        ...Trial
      }
    }
    pValue
    conclusion
  }
}
    fragment Side on ComparedBatch {
  batch {
    id
    title
    agent
  }
  trials
  passed
  leftOut
  passRate
  passRateLow
  passRateHigh
  totals {
    costUsd
    runsWithoutCost
    runningSeconds
  }
}
fragment Trial on Trial {
  delegation {
    id
    status
    reason
  }
  passed
  runId
  gateOutcome
  score
  verdict {
    ...Verdict
  }
  totals {
    costUsd
    runsWithoutCost
    runningSeconds
  }
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}`) as unknown as TypedDocumentString<BatchComparisonQuery, BatchComparisonQueryVariables>;
export const BudgetsDocument = new TypedDocumentString(`
    query Budgets {
  budgets {
    ...Budget
  }
}
    fragment Budget on Budget {
  id
  agent
  person
  costUsd
  tokens
  spent {
    costUsd
    tokens
  }
  percent
  warning
  resetsAt
  uncountedAgents
}`) as unknown as TypedDocumentString<BudgetsQuery, BudgetsQueryVariables>;
export const BudgetWarningsDocument = new TypedDocumentString(`
    subscription BudgetWarnings {
  budgets {
    id
    agent
    person
    warning
  }
}
    `) as unknown as TypedDocumentString<BudgetWarningsSubscription, BudgetWarningsSubscriptionVariables>;
export const SetBudgetDocument = new TypedDocumentString(`
    mutation SetBudget($input: BudgetSetInput!) {
  payload: budgetSet(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<SetBudgetMutation, SetBudgetMutationVariables>;
export const RunChangesDocument = new TypedDocumentString(`
    query RunChanges($id: ID!) {
  run(id: $id) {
    session {
      id
      actions
    }
    changes {
      ...Changes
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangedFile on ChangedFile {
  path
  oldPath
  change
  additions
  deletions
}
fragment Delta on Delta {
  ...LineCounts
  from
  commits {
    hash
    subject
  }
  commitCount
  files {
    ...ChangedFile
  }
  diff {
    size
    sha256
    url
  }
}
fragment Changes on Changes {
  runId
  savedAt
  final
  problem
  branch
  turn {
    ...Delta
  }
  conversation {
    ...Delta
  }
}`) as unknown as TypedDocumentString<RunChangesQuery, RunChangesQueryVariables>;
export const CollaborationsDocument = new TypedDocumentString(`
    query Collaborations($after: String) {
  collaborations(after: $after) {
    nodes {
      ...Collaboration
    }
    pageInfo {
      ...NextPage
    }
    streamCursor
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Collaboration on Collaboration {
  id
  status
  revision
  access
  updatedAt
  title
  owner
  visibility
  implementer
  reviewer
  createdAt
  work {
    id
    status
    reason
  }
  round {
    id
    number
  }
}`) as unknown as TypedDocumentString<CollaborationsQuery, CollaborationsQueryVariables>;
export const CollaborationChangesDocument = new TypedDocumentString(`
    subscription CollaborationChanges($after: String) {
  changes: collaborationChanges(after: $after) {
    rows: collaborations {
      ...Collaboration
    }
    removedIds
    cursor
  }
}
    fragment Collaboration on Collaboration {
  id
  status
  revision
  access
  updatedAt
  title
  owner
  visibility
  implementer
  reviewer
  createdAt
  work {
    id
    status
    reason
  }
  round {
    id
    number
  }
}`) as unknown as TypedDocumentString<CollaborationChangesSubscription, CollaborationChangesSubscriptionVariables>;
export const CollaborationStateDocument = new TypedDocumentString(`
    subscription CollaborationState($id: ID!) {
  collaboration(id: $id) {
    ...Collaboration
    summary
    actions
    work {
      agent
      sessionId
      turn {
        id
        question {
          ...OpenQuestion
        }
      }
    }
    round {
      ...Round
    }
    rounds(first: 1) {
      nodes {
        id
      }
    }
  }
}
    fragment Collaboration on Collaboration {
  id
  status
  revision
  access
  updatedAt
  title
  owner
  visibility
  implementer
  reviewer
  createdAt
  work {
    id
    status
    reason
  }
  round {
    id
    number
  }
}
fragment Round on Round {
  id
  number
  createdAt
  findings
  delegation {
    id
  }
  review {
    id
  }
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment OpenQuestion on Question {
  ...Question
  actions
}`) as unknown as TypedDocumentString<CollaborationStateSubscription, CollaborationStateSubscriptionVariables>;
export const RoundsDocument = new TypedDocumentString(`
    query Rounds($id: ID!, $after: String) {
  collaboration(id: $id) {
    rounds(after: $after) {
      nodes {
        ...Round
      }
      pageInfo {
        ...NextPage
      }
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Round on Round {
  id
  number
  createdAt
  findings
  delegation {
    id
  }
  review {
    id
  }
}`) as unknown as TypedDocumentString<RoundsQuery, RoundsQueryVariables>;
export const TimelineDocument = new TypedDocumentString(`
    subscription Timeline($id: ID!, $after: String) {
  collaborationTimeline(collaborationId: $id, after: $after) {
    entries {
      id
      status
      party
      source
      summary
      createdAt
      round {
        id
        number
      }
    }
    cursor
  }
}
    `) as unknown as TypedDocumentString<TimelineSubscription, TimelineSubscriptionVariables>;
export const RoundWorkDocument = new TypedDocumentString(`
    subscription RoundWork($id: ID!) {
  delegation(id: $id) {
    ...Work
    brief
    result
    markdown
    error
    changes {
      ...ChangesLink
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`) as unknown as TypedDocumentString<RoundWorkSubscription, RoundWorkSubscriptionVariables>;
export const CollaborateDocument = new TypedDocumentString(`
    mutation Collaborate($input: CollaborationCreateInput!) {
  payload: collaborationCreate(input: $input) {
    collaboration {
      id
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<CollaborateMutation, CollaborateMutationVariables>;
export const DispatchDocument = new TypedDocumentString(`
    mutation Dispatch($input: CollaborationDispatchInput!) {
  payload: collaborationDispatch(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<DispatchMutation, DispatchMutationVariables>;
export const ReportDocument = new TypedDocumentString(`
    mutation Report($input: CollaborationReportInput!) {
  payload: collaborationReport(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<ReportMutation, ReportMutationVariables>;
export const ResetDocument = new TypedDocumentString(`
    mutation Reset($input: CollaborationResetInput!) {
  payload: collaborationReset(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<ResetMutation, ResetMutationVariables>;
export const SessionLogDocument = new TypedDocumentString(`
    query SessionLog($id: ID!, $first: Int, $after: String, $last: Int, $before: String) {
  source: session(id: $id) {
    events(first: $first, after: $after, last: $last, before: $before) {
      ...LogPage
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment LogEvent on Event {
  id
  createdAt
  runId
  epoch
  content {
    __typename
    ... on AssistantText {
      text
      markdown
    }
    ... on TextAbandoned {
      pieces
    }
    ... on Thinking {
      text
    }
    ... on Diagnostic {
      text
    }
    ... on Progress {
      title
      detail
    }
    ... on Plan {
      steps {
        title
        state
      }
    }
    ... on ToolCall {
      callId
      tool
      group
      input
    }
    ... on ToolResult {
      callId
      output
      failed
    }
    ... on RunMetadata {
      model
      target
    }
    ... on Grounding {
      source
      detail
    }
    ... on EpochStarted {
      number
      goal
    }
    ... on EpochEnded {
      number
    }
    ...Gate
    ... on RunError {
      text
      recoverable
    }
    ... on FinalSummary {
      text
    }
    ... on MessageAdmitted {
      message {
        ...Message
      }
    }
    ... on MessageTaken {
      message {
        ...Message
      }
    }
    ... on MessageWithdrawn {
      message {
        ...Message
      }
    }
    ... on QuestionAnswered {
      question {
        ...Question
      }
    }
    ... on QuestionAsked {
      question {
        ...Question
      }
    }
    ... on AllowanceWithdrawn {
      question {
        ...Allowance
      }
    }
    ... on ArtifactStored {
      artifact {
        id
        name
      }
    }
    ... on RunEnded {
      run {
        id
        attempt
        lifecycle
        error
        result
        markdown
        usage {
          ...Usage
        }
        changes {
          ...ChangesLink
        }
      }
    }
    ... on TurnChanged {
      state
      reason
      turn {
        id
      }
    }
    ... on DelegationEnded {
      status
      delegation {
        id
      }
    }
    ... on AudienceChanged {
      audience
    }
  }
}
fragment LogPage on EventConnection {
  nodes {
    ...LogEvent
  }
  pageInfo {
    hasPreviousPage
    hasNextPage
    startCursor
    endCursor
  }
  streamCursor
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`) as unknown as TypedDocumentString<SessionLogQuery, SessionLogQueryVariables>;
export const RunLogDocument = new TypedDocumentString(`
    query RunLog($id: ID!, $epoch: Int, $first: Int, $after: String, $last: Int, $before: String) {
  source: run(id: $id) {
    events(
      epoch: $epoch
      first: $first
      after: $after
      last: $last
      before: $before
    ) {
      ...LogPage
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment LogEvent on Event {
  id
  createdAt
  runId
  epoch
  content {
    __typename
    ... on AssistantText {
      text
      markdown
    }
    ... on TextAbandoned {
      pieces
    }
    ... on Thinking {
      text
    }
    ... on Diagnostic {
      text
    }
    ... on Progress {
      title
      detail
    }
    ... on Plan {
      steps {
        title
        state
      }
    }
    ... on ToolCall {
      callId
      tool
      group
      input
    }
    ... on ToolResult {
      callId
      output
      failed
    }
    ... on RunMetadata {
      model
      target
    }
    ... on Grounding {
      source
      detail
    }
    ... on EpochStarted {
      number
      goal
    }
    ... on EpochEnded {
      number
    }
    ...Gate
    ... on RunError {
      text
      recoverable
    }
    ... on FinalSummary {
      text
    }
    ... on MessageAdmitted {
      message {
        ...Message
      }
    }
    ... on MessageTaken {
      message {
        ...Message
      }
    }
    ... on MessageWithdrawn {
      message {
        ...Message
      }
    }
    ... on QuestionAnswered {
      question {
        ...Question
      }
    }
    ... on QuestionAsked {
      question {
        ...Question
      }
    }
    ... on AllowanceWithdrawn {
      question {
        ...Allowance
      }
    }
    ... on ArtifactStored {
      artifact {
        id
        name
      }
    }
    ... on RunEnded {
      run {
        id
        attempt
        lifecycle
        error
        result
        markdown
        usage {
          ...Usage
        }
        changes {
          ...ChangesLink
        }
      }
    }
    ... on TurnChanged {
      state
      reason
      turn {
        id
      }
    }
    ... on DelegationEnded {
      status
      delegation {
        id
      }
    }
    ... on AudienceChanged {
      audience
    }
  }
}
fragment LogPage on EventConnection {
  nodes {
    ...LogEvent
  }
  pageInfo {
    hasPreviousPage
    hasNextPage
    startCursor
    endCursor
  }
  streamCursor
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`) as unknown as TypedDocumentString<RunLogQuery, RunLogQueryVariables>;
export const TurnStartDocument = new TypedDocumentString(`
    query TurnStart($id: ID!) {
  node(id: $id) {
    __typename
    ... on Turn {
      state
      startsAfter
    }
  }
}
    `) as unknown as TypedDocumentString<TurnStartQuery, TurnStartQueryVariables>;
export const LogEventsDocument = new TypedDocumentString(`
    subscription LogEvents($id: ID!, $after: String) {
  sessionEvents(sessionId: $id, after: $after) {
    events {
      ...LogEvent
    }
    cursor
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment LogEvent on Event {
  id
  createdAt
  runId
  epoch
  content {
    __typename
    ... on AssistantText {
      text
      markdown
    }
    ... on TextAbandoned {
      pieces
    }
    ... on Thinking {
      text
    }
    ... on Diagnostic {
      text
    }
    ... on Progress {
      title
      detail
    }
    ... on Plan {
      steps {
        title
        state
      }
    }
    ... on ToolCall {
      callId
      tool
      group
      input
    }
    ... on ToolResult {
      callId
      output
      failed
    }
    ... on RunMetadata {
      model
      target
    }
    ... on Grounding {
      source
      detail
    }
    ... on EpochStarted {
      number
      goal
    }
    ... on EpochEnded {
      number
    }
    ...Gate
    ... on RunError {
      text
      recoverable
    }
    ... on FinalSummary {
      text
    }
    ... on MessageAdmitted {
      message {
        ...Message
      }
    }
    ... on MessageTaken {
      message {
        ...Message
      }
    }
    ... on MessageWithdrawn {
      message {
        ...Message
      }
    }
    ... on QuestionAnswered {
      question {
        ...Question
      }
    }
    ... on QuestionAsked {
      question {
        ...Question
      }
    }
    ... on AllowanceWithdrawn {
      question {
        ...Allowance
      }
    }
    ... on ArtifactStored {
      artifact {
        id
        name
      }
    }
    ... on RunEnded {
      run {
        id
        attempt
        lifecycle
        error
        result
        markdown
        usage {
          ...Usage
        }
        changes {
          ...ChangesLink
        }
      }
    }
    ... on TurnChanged {
      state
      reason
      turn {
        id
      }
    }
    ... on DelegationEnded {
      status
      delegation {
        id
      }
    }
    ... on AudienceChanged {
      audience
    }
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`) as unknown as TypedDocumentString<LogEventsSubscription, LogEventsSubscriptionVariables>;
export const RunStateDocument = new TypedDocumentString(`
    subscription RunState($id: ID!) {
  run(id: $id) {
    ...RunDetail
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}
fragment RunDetail on Run {
  ...RunFacts
  actions
  verdicts {
    ...Verdict
  }
  attempt
  worker
  createdAt
  endedAt
  markdown
  error
  session {
    id
  }
  delegation {
    ...Work
  }
  changes {
    ...ChangesLink
  }
  metadata {
    model
    target
  }
  summary {
    text
  }
  frames: artifacts(role: FRAME, first: 1) {
    nodes {
      id
    }
  }
  usage {
    ...Usage
  }
  counts {
    events
    toolCalls
    errors
  }
  gate {
    ...Gate
  }
  epochs {
    number
    goal
    events
    toolCalls
    gate {
      ...Gate
    }
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`) as unknown as TypedDocumentString<RunStateSubscription, RunStateSubscriptionVariables>;
export const RunReplyDocument = new TypedDocumentString(`
    query RunReply($id: ID!) {
  run(id: $id) {
    reply
  }
}
    `) as unknown as TypedDocumentString<RunReplyQuery, RunReplyQueryVariables>;
export const RunReplayDocument = new TypedDocumentString(`
    query RunReplay($id: ID!, $after: String) {
  run(id: $id) {
    events(first: 500, after: $after) {
      nodes {
        ...LogEvent
        frame {
          id
        }
      }
      pageInfo {
        ...NextPage
      }
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment LogEvent on Event {
  id
  createdAt
  runId
  epoch
  content {
    __typename
    ... on AssistantText {
      text
      markdown
    }
    ... on TextAbandoned {
      pieces
    }
    ... on Thinking {
      text
    }
    ... on Diagnostic {
      text
    }
    ... on Progress {
      title
      detail
    }
    ... on Plan {
      steps {
        title
        state
      }
    }
    ... on ToolCall {
      callId
      tool
      group
      input
    }
    ... on ToolResult {
      callId
      output
      failed
    }
    ... on RunMetadata {
      model
      target
    }
    ... on Grounding {
      source
      detail
    }
    ... on EpochStarted {
      number
      goal
    }
    ... on EpochEnded {
      number
    }
    ...Gate
    ... on RunError {
      text
      recoverable
    }
    ... on FinalSummary {
      text
    }
    ... on MessageAdmitted {
      message {
        ...Message
      }
    }
    ... on MessageTaken {
      message {
        ...Message
      }
    }
    ... on MessageWithdrawn {
      message {
        ...Message
      }
    }
    ... on QuestionAnswered {
      question {
        ...Question
      }
    }
    ... on QuestionAsked {
      question {
        ...Question
      }
    }
    ... on AllowanceWithdrawn {
      question {
        ...Allowance
      }
    }
    ... on ArtifactStored {
      artifact {
        id
        name
      }
    }
    ... on RunEnded {
      run {
        id
        attempt
        lifecycle
        error
        result
        markdown
        usage {
          ...Usage
        }
        changes {
          ...ChangesLink
        }
      }
    }
    ... on TurnChanged {
      state
      reason
      turn {
        id
      }
    }
    ... on DelegationEnded {
      status
      delegation {
        id
      }
    }
    ... on AudienceChanged {
      audience
    }
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`) as unknown as TypedDocumentString<RunReplayQuery, RunReplayQueryVariables>;
export const FilesAfterDocument = new TypedDocumentString(`
    subscription FilesAfter($id: ID!, $role: ArtifactRole, $after: String) {
  run(id: $id) {
    artifacts(role: $role, first: 1, after: $after) {
      nodes {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<FilesAfterSubscription, FilesAfterSubscriptionVariables>;
export const FilesDocument = new TypedDocumentString(`
    query Files($id: ID!, $role: ArtifactRole, $after: String) {
  run(id: $id) {
    artifacts(role: $role, first: 500, after: $after) {
      nodes {
        ...File
      }
      pageInfo {
        ...NextPage
      }
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment File on Artifact {
  id
  name
  role
  mediaType
  size
  sha256
  url
  cursor
}`) as unknown as TypedDocumentString<FilesQuery, FilesQueryVariables>;
export const OneFileDocument = new TypedDocumentString(`
    query OneFile($id: ID!) {
  node(id: $id) {
    __typename
    ...File
  }
}
    fragment File on Artifact {
  id
  name
  role
  mediaType
  size
  sha256
  url
  cursor
}`) as unknown as TypedDocumentString<OneFileQuery, OneFileQueryVariables>;
export const AttachmentsDocument = new TypedDocumentString(`
    query Attachments($id: ID!) {
  node(id: $id) {
    __typename
    ... on Message {
      attachments {
        name
        mediaType
        size
        sha256
        url
      }
    }
  }
}
    `) as unknown as TypedDocumentString<AttachmentsQuery, AttachmentsQueryVariables>;
export const RunVerdictsDocument = new TypedDocumentString(`
    query RunVerdicts($id: ID!) {
  run(id: $id) {
    verdicts {
      ...Verdict
    }
  }
}
    fragment Verdict on RunVerdict {
  author
  passed
  note
}`) as unknown as TypedDocumentString<RunVerdictsQuery, RunVerdictsQueryVariables>;
export const SetVerdictDocument = new TypedDocumentString(`
    mutation SetVerdict($input: RunVerdictSetInput!) {
  payload: runVerdictSet(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<SetVerdictMutation, SetVerdictMutationVariables>;
export const SearchDocument = new TypedDocumentString(`
    query Search($text: String!, $fields: [SearchField!], $filter: DelegationFilter, $after: String) {
  search(text: $text, fields: $fields, filter: $filter, first: 20, after: $after) {
    nodes {
      ...Hit
    }
    pageInfo {
      ...NextPage
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Hit on SearchHit {
  delegation {
    ...Work
  }
  matches {
    field
    runId
    parts {
      text
      matched
    }
    event {
      id
      cursor
    }
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`) as unknown as TypedDocumentString<SearchQuery, SearchQueryVariables>;
export const SessionDocument = new TypedDocumentString(`
    query Session($id: ID!) {
  session(id: $id) {
    id
    agent
    owner
    visibility
    actions
    turn {
      id
      state
      actions
      question {
        ...OpenQuestion
      }
      messages {
        delegation {
          id
          actions
        }
      }
    }
    allowances {
      ...Allowance
      actions
    }
    queue {
      id
      text
      sender
      state
      delegation {
        id
        actions
      }
    }
  }
}
    fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment OpenQuestion on Question {
  ...Question
  actions
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`) as unknown as TypedDocumentString<SessionQuery, SessionQueryVariables>;
export const PassesDocument = new TypedDocumentString(`
    query Passes($kind: PassKind!, $after: String) {
  passes(kind: $kind, first: 100, after: $after) {
    nodes {
      ...Pass
    }
    pageInfo {
      ...NextPage
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Pass on Pass {
  id
  subject
  roles
  agents
  device
  createdBy
  createdAt
  expiresAt
  lastUsedAt
}`) as unknown as TypedDocumentString<PassesQuery, PassesQueryVariables>;
export const PeopleDocument = new TypedDocumentString(`
    query People($after: String) {
  people(first: 100, after: $after) {
    nodes {
      subject
      name
      roles
      lastSeenOn
      revokedAt
    }
    pageInfo {
      ...NextPage
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<PeopleQuery, PeopleQueryVariables>;
export const PersonNameDocument = new TypedDocumentString(`
    query PersonName($subject: String!) {
  person(subject: $subject) {
    name
  }
}
    `) as unknown as TypedDocumentString<PersonNameQuery, PersonNameQueryVariables>;
export const AuditRecordsDocument = new TypedDocumentString(`
    query AuditRecords($after: String) {
  auditRecords(first: 50, after: $after) {
    nodes {
      id
      action
      access
      actor
      target
      createdAt
    }
    pageInfo {
      ...NextPage
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<AuditRecordsQuery, AuditRecordsQueryVariables>;
export const InviteDocument = new TypedDocumentString(`
    mutation Invite($input: InvitationCreateInput!) {
  payload: invitationCreate(input: $input) {
    link
    pass {
      expiresAt
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<InviteMutation, InviteMutationVariables>;
export const RevokePassDocument = new TypedDocumentString(`
    mutation RevokePass($input: PassRevokeInput!) {
  payload: passRevoke(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<RevokePassMutation, RevokePassMutationVariables>;
export const RevokePersonDocument = new TypedDocumentString(`
    mutation RevokePerson($input: TokensRevokeInput!) {
  payload: tokensRevoke(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<RevokePersonMutation, RevokePersonMutationVariables>;
export const ChatLinkOfferDocument = new TypedDocumentString(`
    query ChatLinkOffer($code: String!) {
  chatLinkOffer(code: $code) {
    channel
    name
  }
}
    `) as unknown as TypedDocumentString<ChatLinkOfferQuery, ChatLinkOfferQueryVariables>;
export const ConfirmChatLinkDocument = new TypedDocumentString(`
    mutation ConfirmChatLink($input: ChatLinkConfirmInput!) {
  payload: chatLinkConfirm(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<ConfirmChatLinkMutation, ConfirmChatLinkMutationVariables>;
export const UsageReportDocument = new TypedDocumentString(`
    query UsageReport($from: String, $to: String, $timeZone: String, $by: [UsageKey!], $filter: UsageFilter) {
  daily: usage(
    from: $from
    to: $to
    timeZone: $timeZone
    by: DAY
    filter: $filter
  ) {
    days
    timeZone
    rows {
      day
      totals {
        ...Totals
      }
    }
  }
  divided: usage(
    from: $from
    to: $to
    timeZone: $timeZone
    by: $by
    filter: $filter
  ) {
    rows {
      day
      agent
      person
      model
      label
      totals {
        ...Totals
      }
    }
    withheld {
      ...Totals
    }
    total {
      ...Totals
    }
  }
}
    fragment Totals on Totals {
  runs
  completed
  failed
  stopped
  lost
  costUsd
  runsWithoutCost
  tokens
  runsWithoutTokens
  queuedSeconds
  runningSeconds
}`) as unknown as TypedDocumentString<UsageReportQuery, UsageReportQueryVariables>;
export const WebhooksDocument = new TypedDocumentString(`
    query Webhooks {
  webhooks {
    ...Webhook
  }
}
    fragment Webhook on Webhook {
  id
  url
  events
  statuses
  agent
  onlyOwn
  withContent
  disabled
  backlog
  createdAt
}`) as unknown as TypedDocumentString<WebhooksQuery, WebhooksQueryVariables>;
export const DeliveriesDocument = new TypedDocumentString(`
    query Deliveries($id: ID!, $after: String) {
  webhook(id: $id) {
    deliveries(after: $after) {
      nodes {
        id
        event
        objectId
        state
        attempts
        error
        nextAttemptAt
        createdAt
      }
      pageInfo {
        ...NextPage
      }
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<DeliveriesQuery, DeliveriesQueryVariables>;
export const AddWebhookDocument = new TypedDocumentString(`
    mutation AddWebhook($input: WebhookCreateInput!) {
  payload: webhookCreate(input: $input) {
    secret
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<AddWebhookMutation, AddWebhookMutationVariables>;
export const RotateSecretDocument = new TypedDocumentString(`
    mutation RotateSecret($input: WebhookInput!) {
  payload: webhookSecretRotate(input: $input) {
    secret
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<RotateSecretMutation, RotateSecretMutationVariables>;
export const EnableWebhookDocument = new TypedDocumentString(`
    mutation EnableWebhook($input: WebhookInput!) {
  payload: webhookEnable(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<EnableWebhookMutation, EnableWebhookMutationVariables>;
export const RedeliverDocument = new TypedDocumentString(`
    mutation Redeliver($input: WebhookRedeliverInput!) {
  payload: webhookRedeliver(input: $input) {
    count
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<RedeliverMutation, RedeliverMutationVariables>;
export const DeleteWebhookDocument = new TypedDocumentString(`
    mutation DeleteWebhook($input: WebhookInput!) {
  payload: webhookDelete(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<DeleteWebhookMutation, DeleteWebhookMutationVariables>;
export const WorkListDocument = new TypedDocumentString(`
    query WorkList($filter: DelegationFilter, $after: String) {
  delegations(filter: $filter, after: $after) {
    nodes {
      ...Work
    }
    pageInfo {
      ...NextPage
    }
    streamCursor
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`) as unknown as TypedDocumentString<WorkListQuery, WorkListQueryVariables>;
export const WorkChangesDocument = new TypedDocumentString(`
    subscription WorkChanges($filter: DelegationFilter, $after: String) {
  changes: delegationChanges(filter: $filter, after: $after) {
    rows: delegations {
      ...Work
    }
    removedIds
    cursor
  }
}
    fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`) as unknown as TypedDocumentString<WorkChangesSubscription, WorkChangesSubscriptionVariables>;
export const OneWorkDocument = new TypedDocumentString(`
    query OneWork($id: ID!) {
  delegation(id: $id) {
    ...Work
    brief
    turn {
      messages {
        text
        delegation {
          id
        }
      }
    }
  }
}
    fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`) as unknown as TypedDocumentString<OneWorkQuery, OneWorkQueryVariables>;
export const WorkStateDocument = new TypedDocumentString(`
    subscription WorkState($id: ID!) {
  delegation(id: $id) {
    ...WorkDetail
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment OpenQuestion on Question {
  ...Question
  actions
}
fragment Attempt on Run {
  id
  attempt
  worker
  tookOverFrom
  lifecycle
  changes {
    ...ChangesLink
  }
  archive {
    id
    label
  }
}
fragment WorkDetail on Delegation {
  ...Work
  actions
  error
  waitsFor
  priority
  dependencies {
    delegation {
      id
    }
  }
  notBefore
  limits {
    costUsd
    tokens
    seconds
  }
  model
  labels {
    key
    value
  }
  totals {
    runs
    costUsd
    runsWithoutCost
  }
  session {
    worker
    ref
  }
  admissionTurn {
    id
  }
  turn {
    id
    state
    retryAt
    question {
      ...OpenQuestion
    }
    runs {
      ...Attempt
    }
  }
  timeline(first: 500) {
    nodes {
      revision
      status
      reason
      actor
      createdAt
    }
  }
  origin {
    id
  }
  batch {
    id
  }
  round {
    number
    collaboration {
      id
    }
  }
  parent {
    id
  }
  supersedes {
    id
  }
  supersededBy {
    id
  }
  workProgress {
    origin {
      id
    }
    supersedes {
      id
    }
    supersededBy {
      id
    }
  }
}`) as unknown as TypedDocumentString<WorkStateSubscription, WorkStateSubscriptionVariables>;
export const AttemptStateDocument = new TypedDocumentString(`
    subscription AttemptState($id: ID!) {
  run(id: $id) {
    ...Attempt
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Attempt on Run {
  id
  attempt
  worker
  tookOverFrom
  lifecycle
  changes {
    ...ChangesLink
  }
  archive {
    id
    label
  }
}`) as unknown as TypedDocumentString<AttemptStateSubscription, AttemptStateSubscriptionVariables>;
export const StepsDocument = new TypedDocumentString(`
    subscription Steps($id: ID!, $after: String) {
  workProgress(delegationId: $id, after: $after) {
    steps {
      id
      title
      createdAt
      inOwnTurn
    }
    ending
    report
    reportTruncated
    reportMarkdown
    cursor
  }
}
    `) as unknown as TypedDocumentString<StepsSubscription, StepsSubscriptionVariables>;
export const AgentsDocument = new TypedDocumentString(`
    subscription Agents {
  agents {
    name
    served
    queued
    running
    waiting
    workers {
      name
      confined
      fault
      pausedUntil
    }
  }
}
    `) as unknown as TypedDocumentString<AgentsSubscription, AgentsSubscriptionVariables>;
export const DelegateDocument = new TypedDocumentString(`
    mutation Delegate($input: DelegationCreateInput!) {
  payload: delegationCreate(input: $input) {
    delegation {
      ...Work
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`) as unknown as TypedDocumentString<DelegateMutation, DelegateMutationVariables>;
export const SteerDocument = new TypedDocumentString(`
    mutation Steer($input: DelegationSteerInput!) {
  payload: delegationSteer(input: $input) {
    delegation {
      ...Work
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`) as unknown as TypedDocumentString<SteerMutation, SteerMutationVariables>;
export const StopDocument = new TypedDocumentString(`
    mutation Stop($input: DelegationStopInput!) {
  payload: delegationStop(input: $input) {
    outcome
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<StopMutation, StopMutationVariables>;
export const StopTurnDocument = new TypedDocumentString(`
    mutation StopTurn($input: TurnStopInput!) {
  payload: turnStop(input: $input) {
    outcome
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<StopTurnMutation, StopTurnMutationVariables>;
export const CorrectDocument = new TypedDocumentString(`
    mutation Correct($input: DelegationCorrectInput!) {
  payload: delegationCorrect(input: $input) {
    delegation {
      ...Work
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`) as unknown as TypedDocumentString<CorrectMutation, CorrectMutationVariables>;
export const ResumeDocument = new TypedDocumentString(`
    mutation Resume($input: DelegationResumeInput!) {
  payload: delegationResume(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<ResumeMutation, ResumeMutationVariables>;
export const PrioritizeDocument = new TypedDocumentString(`
    mutation Prioritize($input: DelegationPrioritizeInput!) {
  payload: delegationPrioritize(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<PrioritizeMutation, PrioritizeMutationVariables>;
export const AnswerDocument = new TypedDocumentString(`
    mutation Answer($input: QuestionAnswerInput!) {
  payload: questionAnswer(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<AnswerMutation, AnswerMutationVariables>;
export const AllowancesDocument = new TypedDocumentString(`
    query Allowances($id: ID!) {
  delegation(id: $id) {
    turn {
      allowances {
        ...Allowance
        actions
      }
    }
  }
}
    fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`) as unknown as TypedDocumentString<AllowancesQuery, AllowancesQueryVariables>;
export const DisallowDocument = new TypedDocumentString(`
    mutation Disallow($input: AllowanceWithdrawInput!) {
  payload: allowanceWithdraw(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`) as unknown as TypedDocumentString<DisallowMutation, DisallowMutationVariables>;