// `pelman/testkit`. Whatever is exported here must keep working in every later release.
export {
  type Adapter,
  type Invariant,
  type InvariantOptions,
  invariants,
  type Sizes,
} from "@pelman/testkit";
