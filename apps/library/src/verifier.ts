export type {
  Finding,
  FindingKind,
  Rule,
  RuleStatus,
  Verdict,
  Verification,
  VerifyOptions,
} from "@pelman/verifier";
export { formatFinding, verify } from "@pelman/verifier";
