export type {
  Code,
  Doubt,
  Finding,
  FindingKind,
  Grid,
  Rule,
  RuleStatus,
  Standing,
  Verdict,
  Verification,
  VerifyOptions,
} from "@pelman/verifier";
export { formatFinding, verify } from "@pelman/verifier";
